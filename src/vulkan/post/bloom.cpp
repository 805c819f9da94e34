#include "vulkan/post/bloom.h"

#include <algorithm>

namespace mote::vulkan {
namespace {

constexpr VkFormat kFormat = VK_FORMAT_R16G16B16A16_SFLOAT;

// Stopping at a size, not at a count, makes the halo the same share of any picture.
constexpr std::uint32_t kSmallestSide = 12;

// How much of the light at one scale goes on to the next wider one.
constexpr float kFalloff = 0.8f;

void fill(const Commands& commands, const DeviceImage& texture, Use before,
          VkAttachmentLoadOp load) {
  commands.transition(texture, before, kDrawnTo);
  commands.begin_pass({texture.view.get()}, texture.size, load);
  commands.draw_fullscreen();
  commands.end_pass();
  commands.transition(texture, kDrawnTo, kSampled);
}

}  // namespace

Result<BloomChain> create_bloom_chain(const Device& device, VkExtent2D picture) {
  BloomChain chain;
  VkExtent2D size = picture;
  do {
    size = {(size.width + 1) / 2, (size.height + 1) / 2};
    MOTE_TRY_ASSIGN(chain.emplace_back(), create_attachment(device, kFormat, size));
  } while (std::min(size.width, size.height) > kSmallestSide);
  return chain;
}

Result<Bloom> Bloom::create(const Device& device) {
  Bloom bloom;
  const Slot image{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_SHADER_STAGE_FRAGMENT_BIT};
  MOTE_TRY_ASSIGN(bloom.layout_, create_layout(device, {image}));
  MOTE_TRY_ASSIGN(bloom.sampler_, create_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE));

  const auto build = [&](std::string_view shader, Blending blending) {
    return create_graphics_pipeline(
        device, bloom.layout_,
        {.fragment_shader = shader, .formats = {kFormat}, .blending = blending});
  };
  MOTE_TRY_ASSIGN(bloom.source_, build("bloom_source.frag", Blending::Replace));
  MOTE_TRY_ASSIGN(bloom.down_, build("bloom_down.frag", Blending::Replace));
  MOTE_TRY_ASSIGN(bloom.up_, build("bloom_up.frag", Blending::Over));
  return bloom;
}

Result<> Bloom::bind(const Commands& commands, FrameArena& arena, const Pipeline& pipeline,
                     const DeviceImage& from) const {
  VkDescriptorSet set = VK_NULL_HANDLE;
  MOTE_TRY_ASSIGN(set, arena.describe(layout_, {sampled(from.view.get(), sampler_)}));
  commands.bind(pipeline, layout_, set);
  return {};
}

Result<> Bloom::record(const Commands& commands, FrameArena& arena, const DeviceImage& light,
                       const BloomChain& chain) const {
  MOTE_TRY(bind(commands, arena, source_, light));
  fill(commands, chain.front(), kDiscarded, VK_ATTACHMENT_LOAD_OP_DONT_CARE);
  for (std::size_t level = 1; level < chain.size(); ++level) {
    MOTE_TRY(bind(commands, arena, down_, chain[level - 1]));
    fill(commands, chain[level], kDiscarded, VK_ATTACHMENT_LOAD_OP_DONT_CARE);
  }

  // Each level becomes the weighted mean of itself and all wider ones.
  float wider_weight = 0;
  for (std::size_t level = chain.size() - 1; level > 0; --level) {
    wider_weight = (wider_weight + 1) * kFalloff;
    MOTE_TRY(bind(commands, arena, up_, chain[level]));
    commands.push(layout_, wider_weight / (wider_weight + 1));
    fill(commands, chain[level - 1], kSampled, VK_ATTACHMENT_LOAD_OP_LOAD);
  }
  return {};
}

}  // namespace mote::vulkan
