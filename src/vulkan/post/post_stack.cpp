#include "vulkan/post/post_stack.h"

namespace mote::vulkan {

Result<PostStack> PostStack::create(const Device& device) {
  PostStack post;
  const Slot image{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_SHADER_STAGE_FRAGMENT_BIT};
  MOTE_TRY_ASSIGN(post.bloom_, Bloom::create(device));
  MOTE_TRY_ASSIGN(post.layout_, create_layout(device, {image, image, image}));
  MOTE_TRY_ASSIGN(post.sampler_, create_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE));

  const auto build = [&](std::string_view shader, Encoding encoding) {
    return create_graphics_pipeline(device, post.layout_,
                                    {.fragment_shader = shader, .formats = {format_of(encoding)}});
  };
  MOTE_TRY_ASSIGN(post.srgb_, build("output_srgb.frag", Encoding::Srgb));
  MOTE_TRY_ASSIGN(post.linear_, build("output_linear.frag", Encoding::Linear));
  return post;
}

Result<> PostStack::record(const Commands& commands, FrameArena& arena, const PostImages& images,
                           Encoding encoding, bool effects) const {
  if (effects) {
    MOTE_TRY(bloom_.record(commands, arena, images.particles, images.bloom));
  }
  // Without effects the third image is not read, but it must still be a valid one.
  const DeviceImage& halo = effects ? images.bloom.front() : images.behind;
  VkDescriptorSet set = VK_NULL_HANDLE;
  MOTE_TRY_ASSIGN(set, arena.describe(layout_, {sampled(images.particles.view.get(), sampler_),
                                                sampled(images.behind.view.get(), sampler_),
                                                sampled(halo.view.get(), sampler_)}));

  commands.transition(images.output, kDiscarded, kDrawnTo);
  commands.begin_pass({images.output.view.get()}, images.output.size,
                      VK_ATTACHMENT_LOAD_OP_DONT_CARE);
  commands.bind(encoding == Encoding::Srgb ? srgb_ : linear_, layout_, set);
  commands.push(layout_, static_cast<VkBool32>(effects));
  commands.draw_fullscreen();
  commands.end_pass();
  return {};
}

}  // namespace mote::vulkan
