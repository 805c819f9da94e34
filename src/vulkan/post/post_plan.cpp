#include "vulkan/post/post_plan.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {
namespace {

constexpr std::size_t kImageSlots = 5;

// Stopping at a size, not at a count, makes the halo the same share of any picture.
constexpr std::uint32_t kSmallestBloomSide = 12;

// How much of the light at one scale goes on to the next wider one.
constexpr float kBloomFalloff = 0.8f;

std::vector<Slot> post_slots() {
  const VkShaderStageFlags stage = VK_SHADER_STAGE_FRAGMENT_BIT;
  std::vector<Slot> slots(kImageSlots + 2, {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, stage});
  slots.front().type = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
  slots.back().type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  return slots;
}

VkExtent2D divided(VkExtent2D size, std::uint32_t by) {
  return {(size.width + by - 1) / by, (size.height + by - 1) / by};
}

}  // namespace

Result<PostPipelines> PostPipelines::create(const Device& device, VkFormat output,
                                            Encoding encoding) {
  PostPipelines made;
  const VkSamplerAddressMode clamp = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  MOTE_TRY_ASSIGN(made.layout, create_layout(device, post_slots()));
  MOTE_TRY_ASSIGN(made.nearest, create_sampler(device, clamp, VK_FILTER_NEAREST));
  MOTE_TRY_ASSIGN(made.smooth, create_sampler(device, clamp));

  const auto pass = [](std::string_view shader, std::size_t targets = 1,
                       Blending blending = Blending::Replace) {
    return GraphicsOptions{.fragment_shader = shader,
                           .formats = std::vector(targets, kSpareFormat),
                           .blending = blending};
  };
  const auto composite = [&](VkBool32 grades) {
    return GraphicsOptions{.fragment_shader = "composite.frag",
                           .formats = {output},
                           .constants = {encoding.levels > 0 ? VK_TRUE : VK_FALSE, grades}};
  };
  const std::pair<Pipeline*, GraphicsOptions> passes[] = {
      {&made.distort, pass("distort.frag")},
      {&made.blur_split, pass("blur_split.frag", 3)},
      {&made.blur_tiles, pass("blur_tiles.frag")},
      {&made.blur_reach, pass("blur_reach.frag")},
      {&made.motion_blur, pass("motion_blur.frag", 3)},
      {&made.depth_of_field, pass("depth_of_field.frag", 3)},
      {&made.bloom_source, pass("bloom_source.frag")},
      {&made.bloom_down, pass("bloom_down.frag")},
      {&made.bloom_up, pass("bloom_up.frag", 1, Blending::Over)},
      {&made.composite, composite(VK_FALSE)},
      {&made.graded_composite, composite(VK_TRUE)}};
  for (const auto& [pipeline, options] : passes) {
    MOTE_TRY_ASSIGN(*pipeline, create_graphics_pipeline(device, made.layout, options));
  }
  return made;
}

Result<> PostPlan::build(VkBuffer table) {
  const bool grades = table != VK_NULL_HANDLE;
  MOTE_TRY_ASSIGN(uniforms_, arena_.upload_one(values_));
  table_ = grades ? BufferRange{table, 0, VK_WHOLE_SIZE} : uniforms_;
  spares_.begin_view();
  picture_ = images_.color;

  // The later passes take the picture to start at the corner of its image.
  if (values_.has_distortion != VK_FALSE || images_.offset.x != 0 || images_.offset.y != 0) {
    MOTE_TRY(add_distortion());
  }
  if (values_.is_split != VK_FALSE) {
    MOTE_TRY(add_blurs());
  }
  if (values_.bloom > 0) {
    MOTE_TRY(add_bloom());
  }
  return add(
      grades ? pipelines_.graded_composite : pipelines_.composite,
      {texels(picture_), smoothly(halo_), texels(images_.distortion), texels(images_.marks)});
}

Descriptor PostPlan::texels(VkImageView view) const {
  return sampled(view != VK_NULL_HANDLE ? view : images_.color, pipelines_.nearest);
}

Descriptor PostPlan::smoothly(VkImageView view) const {
  return view != VK_NULL_HANDLE ? sampled(view, pipelines_.smooth) : texels(view);
}

Result<> PostPlan::add(const Pipeline& pipeline, Inputs inputs) {
  std::array<Descriptor, kImageSlots + 2> descriptors;
  descriptors.fill(texels(VK_NULL_HANDLE));
  descriptors.front() = uniforms_;
  descriptors.back() = table_;
  std::ranges::copy(inputs, descriptors.begin() + 1);
  Step step{.pipeline = &pipeline};
  MOTE_TRY_ASSIGN(step.set, arena_.describe(pipelines_.layout, descriptors));
  steps_.push_back(std::move(step));
  return {};
}

Result<> PostPlan::add_into_new(const Pipeline& pipeline, Inputs inputs, VkExtent2D size,
                                int targets) {
  MOTE_TRY(add(pipeline, inputs));
  for (int target = 0; target < targets; ++target) {
    MOTE_TRY_ASSIGN(steps_.back().targets.emplace_back(), spares_.take(size));
  }
  return {};
}

Result<> PostPlan::add_distortion() {
  MOTE_TRY(add_into_new(pipelines_.distort, {smoothly(picture_), texels(images_.distortion)},
                        images_.size));
  picture_ = steps_.back().view();
  return {};
}

Result<> PostPlan::add_blurs() {
  MOTE_TRY(add_into_new(pipelines_.blur_split,
                        {texels(picture_), texels(images_.distortion), texels(images_.solid_depth),
                         texels(images_.motion), texels(images_.marks)},
                        images_.size, 3));
  take_blurred();

  const VkExtent2D tiles = divided(images_.size, values_.tile);
  MOTE_TRY(add_into_new(pipelines_.blur_tiles, {texels(guides_)}, tiles));
  MOTE_TRY(add_into_new(pipelines_.blur_reach, {texels(steps_.back().view())}, tiles));
  VkImageView reach = steps_.back().view();
  if (values_.longest_smear > 0) {
    MOTE_TRY(add_blur(pipelines_.motion_blur, reach));
  }
  return values_.widest_blur > 0 ? add_blur(pipelines_.depth_of_field, reach) : Result<>{};
}

Result<> PostPlan::add_blur(const Pipeline& pipeline, VkImageView reach) {
  MOTE_TRY(add_into_new(pipeline,
                        {texels(picture_), texels(blooming_), texels(guides_), texels(reach)},
                        images_.size, 3));
  take_blurred();
  return {};
}

void PostPlan::take_blurred() {
  const Step& last = steps_.back();
  spares_.give_back(std::exchange(picture_, last.view(0)));
  spares_.give_back(std::exchange(blooming_, last.view(1)));
  spares_.give_back(std::exchange(guides_, last.view(2)));
}

Result<> PostPlan::add_bloom() {
  VkExtent2D size = divided(images_.size, 2);
  VkImageView source = blooming_ != VK_NULL_HANDLE ? blooming_ : picture_;
  MOTE_TRY(add_into_new(pipelines_.bloom_source, {texels(source)}, size));
  halo_ = steps_.back().view();
  std::vector<const DeviceImage*> chain = steps_.back().targets;
  while (std::min(size.width, size.height) > kSmallestBloomSide) {
    size = divided(size, 2);
    MOTE_TRY(add_into_new(pipelines_.bloom_down, {smoothly(steps_.back().view())}, size));
    chain.push_back(steps_.back().targets[0]);
  }

  // Each level becomes the weighted mean of itself and all wider ones.
  float wider_weight = 0;
  for (std::size_t level = chain.size() - 1; level > 0; --level) {
    wider_weight = (wider_weight + 1) * kBloomFalloff;
    MOTE_TRY(add(pipelines_.bloom_up, {smoothly(chain[level]->view.get())}));
    steps_.back().targets = {chain[level - 1]};
    steps_.back().share = wider_weight / (wider_weight + 1);
  }
  return {};
}

void PostPlan::record(const Commands& commands) const {
  for (const Step& step : steps_) {
    record_step(commands, step);
  }
}

void PostPlan::record_step(const Commands& commands, const Step& step) const {
  const bool blends = step.share > 0;
  const auto load = blends ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_DONT_CARE;
  for (const DeviceImage* target : step.targets) {
    commands.transition(*target, blends ? kSampled : kDiscarded, kDrawnTo);
  }
  if (step.targets.empty()) {
    commands.barrier(kDrawnTo, kDrawnTo);  // for another view of the same image
    commands.begin_pass({images_.output}, images_.size, load, {}, images_.offset);
  } else if (step.targets.size() == 1) {
    commands.begin_pass({step.view()}, step.targets[0]->size, load);
  } else {
    commands.begin_pass({step.view(0), step.view(1), step.view(2)}, images_.size, load);
  }
  commands.bind(*step.pipeline, pipelines_.layout, step.set);
  commands.push(pipelines_.layout, step.share);
  commands.draw_fullscreen();
  commands.end_pass();
  for (const DeviceImage* target : step.targets) {
    commands.transition(*target, kDrawnTo, kSampled);
  }
}

}  // namespace mote::vulkan
