#include "vulkan/headless/canvas.h"

#include <algorithm>
#include <string>

namespace mote::vulkan {
namespace {

constexpr VkDeviceSize kLightPixelBytes = 8;

// 8192 x 8192, whose images take 2 to 4 GB together. A software driver grants more memory than
// the machine has, and is killed when it comes to use it.
constexpr VkDeviceSize kMostPixels = VkDeviceSize{1} << 26;

// The blurs need about this many times the memory of a plain picture.
constexpr VkDeviceSize kBlurCost = 4;

void resolve(const Commands& commands, const DeviceImage& from, const DeviceImage& to) {
  const VkRenderingAttachmentInfo color{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                        .imageView = from.view.get(),
                                        .imageLayout = kDrawnTo.layout,
                                        .resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT,
                                        .resolveImageView = to.view.get(),
                                        .resolveImageLayout = kDrawnTo.layout,
                                        .loadOp = VK_ATTACHMENT_LOAD_OP_LOAD,
                                        .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
  const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = {{0, 0}, from.size},
                             .layerCount = 1,
                             .colorAttachmentCount = 1,
                             .pColorAttachments = &color};
  commands.barrier(kDrawnTo, kDrawnTo);
  commands.device().vkCmdBeginRendering(commands.handle(), &info);
  commands.end_pass();
}

void transition_all(const Commands& commands, std::initializer_list<const DeviceImage*> images,
                    Use before, Use after) {
  for (const DeviceImage* image : images) {
    if (image->image.get() != VK_NULL_HANDLE) {
      commands.transition(*image, before, after);
    }
  }
}

}  // namespace

void Canvas::begin(const Commands& commands) const {
  transition_all(commands, {&resolved, &distortion, &solid_depth, &motion, &marks, &output},
                 kDiscarded, kDrawnTo);
}

void Canvas::end(const Commands& commands) const {
  if (needs.samples > 1) {
    resolve(commands, color, resolved);
  }
  transition_all(commands, {&picture(), &distortion, &solid_depth, &motion, &marks}, kDrawnTo,
                 kSampled);
}

Result<Canvas> create_canvas(const Device& device, const CanvasNeeds& needs) {
  const VkDeviceSize pixels = VkDeviceSize{needs.width} * needs.height;
  const VkDeviceSize output_bytes = needs.product == Product::Linear ? 4 * sizeof(float) : 4;
  const VkDeviceSize cost = std::max<VkDeviceSize>(needs.samples, needs.blurs ? kBlurCost : 1);
  const VkDeviceSize most =
      std::min(kMostPixels / cost,
               device.max_allocation / std::max(output_bytes, kLightPixelBytes * needs.samples));
  if (pixels > most) {
    return Error{"cannot draw an image of " + std::to_string(needs.width) + "x" +
                 std::to_string(needs.height) + ": it may have at most " + std::to_string(most) +
                 (cost > 1 ? " pixels with these samples and blurs" : " pixels")};
  }

  Canvas canvas{.needs = needs};
  const struct {
    bool needed;
    DeviceImage& image;
    VkFormat format;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
  } images[] = {{true, canvas.color, kLightFormat, needs.samples},
                {true, canvas.depth, kDepthFormat, needs.samples},
                {needs.samples > 1, canvas.resolved, kLightFormat},
                {needs.distorts, canvas.distortion, kDistortionFormat},
                {needs.blurs, canvas.solid_depth, kSolidDepthFormat},
                {needs.blurs, canvas.motion, kMotionFormat},
                {needs.blurs || needs.grades, canvas.marks, kMarksFormat},
                {true, canvas.output, format_of(needs.product)}};
  for (const auto& [needed, image, format, samples] : images) {
    if (needed) {
      MOTE_TRY_ASSIGN(image,
                      create_attachment(device, format, {needs.width, needs.height}, samples));
    }
  }
  MOTE_TRY_ASSIGN(canvas.pixels, create_readback_buffer(device, pixels * output_bytes));
  return canvas;
}

}  // namespace mote::vulkan
