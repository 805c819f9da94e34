#include "vulkan/game_host.h"

#include <algorithm>
#include <cstring>

#include "base/half.h"

namespace mote::vulkan {
namespace {

constexpr VkFormat kColorFormat = VK_FORMAT_R32G32B32A32_SFLOAT;

VkFormat format_read(const Shot& shot) {
  const std::pair<VkImageView Target::*, VkFormat> formats[] = {
      {&Target::color, kColorFormat},           {&Target::solid_depth, kSolidDepthFormat},
      {&Target::distortion, kDistortionFormat}, {&Target::motion, kMotionFormat},
      {&Target::marks, kMarksFormat},           {&Target::overdraw, kOverdrawFormat}};
  return std::ranges::find(formats, shot.read, [](auto pair) { return pair.first; })->second;
}

VkExtent2D whole_of(const Shot& shot) {
  return {shot.offset.x + shot.size.width, shot.offset.y + shot.size.height};
}

template <class Number>
Number number_at(const std::byte* bytes, std::size_t index) {
  Number number;
  std::memcpy(&number, bytes + index * sizeof(Number), sizeof(Number));
  return number;
}

float channel_at(const std::byte* bytes, VkFormat format, std::size_t pixel, std::size_t channel) {
  switch (format) {
    case kColorFormat:
      return number_at<float>(bytes, 4 * pixel + channel);
    case kMotionFormat:
      return from_half(number_at<Half>(bytes, 4 * pixel + channel));
    case kDistortionFormat:
      return channel < 2 ? from_half(number_at<Half>(bytes, 2 * pixel + channel)) : 0;
    case kMarksFormat:
      return static_cast<float>(number_at<std::uint8_t>(bytes, 4 * pixel + channel)) / 255;
    default:
      return channel == 0 ? number_at<float>(bytes, pixel) : 0;
  }
}

}  // namespace

void GameHost::SetUp() {
  own = take(OwnDevice::create(true));
  restart(VK_SAMPLE_COUNT_1_BIT);
  commands = take(own->begin_commands());
}

void GameHost::TearDown() {
  renderer.reset();
  if (own) {
    EXPECT_EQ(own->instance().take_validation_messages(), std::vector<std::string>());
  }
}

void GameHost::restart(VkSampleCountFlagBits samples) {
  samples_ = samples;
  renderer = take(Renderer::create(own->host(), {.color_format = kColorFormat,
                                                 .frames_in_flight = 3,
                                                 .samples = samples,
                                                 .builds_on_demand = true}));
}

void GameHost::record(const Scene& scene, const Shot& shot) {
  const Commands recording(own->device(), commands);
  const VkExtent2D whole = whole_of(shot);
  const DeviceImage& color = add_image(kColorFormat, whole, samples_);
  recording.clear(color.view.get(), whole, shot.under);
  Target target{.color = color.view.get(),
                .depth = shot.wall ? add_wall(shot) : VK_NULL_HANDLE,
                .size = shot.size,
                .offset = shot.offset,
                .depth_range = shot.depth_range};
  const VkFormat format = format_read(shot);
  const DeviceImage* read = &color;
  if (shot.read != &Target::color) {
    read = &add_image(format, whole, VK_SAMPLE_COUNT_1_BIT);
    target.*shot.read = read->view.get();
    recording.clear(read->view.get(), whole, {{7, 7, 7, 7}});  // none of this may be left
  }
  recording.barrier(kDrawnTo, kDrawnTo);

  take(renderer->draw(commands, scene.data(), target, {}, shot.options));

  if (read == &color && samples_ != VK_SAMPLE_COUNT_1_BIT) {
    read = &resolve(color);
  }
  const VkDeviceSize bytes = sizeof(float) * 4 * whole.width * whole.height;
  readbacks_.push_back({take(create_readback_buffer(own->device(), bytes)), format, whole});
  recording.read_back(*read, readbacks_.back().buffer);
}

std::vector<LinearImage> GameHost::finish() {
  take(own->run_commands());
  std::vector<LinearImage> pictures;
  for (const auto& [buffer, format, size] : readbacks_) {
    std::vector<float> pixels(std::size_t{4} * size.width * size.height);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
      pixels[index] = channel_at(buffer.bytes, format, index / 4, index % 4);
    }
    pictures.push_back({size.width, size.height, std::move(pixels)});
  }
  commands = take(own->begin_commands());
  readbacks_.clear();
  images_.clear();
  return pictures;
}

LinearImage GameHost::draw(const Scene& scene, const Shot& shot) {
  renderer->begin_frame();
  record(scene, shot);
  return finish().back();
}

const DeviceImage& GameHost::add_image(VkFormat format, VkExtent2D size,
                                       VkSampleCountFlagBits samples) {
  const DeviceImage& image =
      images_.emplace_back(take(create_attachment(own->device(), format, size, samples)));
  Commands(own->device(), commands)
      .transition(image, kDiscarded, format == kDepthFormat ? kDepthTested : kDrawnTo);
  return image;
}

VkImageView GameHost::add_wall(const Shot& shot) {
  const Commands recording(own->device(), commands);
  const VkExtent2D whole = whole_of(shot);
  const DeviceImage& depth = add_image(kDepthFormat, whole, samples_);
  recording.begin_pass({}, whole, VK_ATTACHMENT_LOAD_OP_CLEAR,
                       {.view = depth.view.get(), .cleared = shot.wall.value_or(0)});
  recording.end_pass();
  recording.transition(depth, kDepthTested, kSampled);
  return depth.view.get();
}

const DeviceImage& GameHost::resolve(const DeviceImage& image) {
  const Commands recording(own->device(), commands);
  const DeviceImage& resolved = add_image(kColorFormat, image.size, VK_SAMPLE_COUNT_1_BIT);
  const VkRenderingAttachmentInfo attachment{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                             .imageView = image.view.get(),
                                             .imageLayout = kDrawnTo.layout,
                                             .resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT,
                                             .resolveImageView = resolved.view.get(),
                                             .resolveImageLayout = kDrawnTo.layout};
  const VkRenderingInfo pass{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = {{0, 0}, image.size},
                             .layerCount = 1,
                             .colorAttachmentCount = 1,
                             .pColorAttachments = &attachment};
  recording.barrier(kDrawnTo, kDrawnTo);
  own->device().vkCmdBeginRendering(commands, &pass);
  recording.end_pass();
  return resolved;
}

}  // namespace mote::vulkan
