// The passes of the post stack: their pipelines, and which of them one view takes.
#pragma once

#include <vector>

#include "vulkan/device/commands.h"
#include "vulkan/post/post_uniforms.h"
#include "vulkan/post/spare_images.h"

namespace mote::vulkan {

// Each draws one triangle over its targets. All have one layout: the uniforms, five images and the
// grading table.
struct PostPipelines {
  static Result<PostPipelines> create(const Device& device, VkFormat output, Encoding encoding);

  Layout layout;
  Owned<VkSampler> nearest;
  Owned<VkSampler> smooth;
  Pipeline distort;
  Pipeline blur_split;
  Pipeline blur_tiles;
  Pipeline blur_reach;
  Pipeline motion_blur;
  Pipeline depth_of_field;
  Pipeline bloom_source;
  Pipeline bloom_down;
  Pipeline bloom_up;
  Pipeline composite;
  Pipeline graded_composite;
};

// All that can fail happens in `build`, which records nothing.
class PostPlan {
 public:
  PostPlan(const PostPipelines& pipelines, FrameArena& arena, SpareImages& spares,
           const PostImages& images, const PostUniforms& values)
      : pipelines_(pipelines), arena_(arena), spares_(spares), images_(images), values_(values) {}

  // `table` is null with no grading.
  Result<> build(VkBuffer table);

  void record(const Commands& commands) const;

 private:
  using Inputs = std::initializer_list<Descriptor>;

  struct Step {
    const Pipeline* pipeline = nullptr;
    VkDescriptorSet set = VK_NULL_HANDLE;
    std::vector<const DeviceImage*> targets{};  // one or three, or none for the output
    float share = 0;                            // above 0 to blend over what the target holds

    VkImageView view(std::size_t index = 0) const { return targets[index]->view.get(); }
  };

  // Any image stands in for one that is null, which the shaders then do not read.
  Descriptor texels(VkImageView view) const;
  Descriptor smoothly(VkImageView view) const;

  Result<> add(const Pipeline& pipeline, Inputs inputs);
  Result<> add_into_new(const Pipeline& pipeline, Inputs inputs, VkExtent2D size, int targets = 1);
  Result<> add_distortion();
  Result<> add_blurs();
  Result<> add_blur(const Pipeline& pipeline, VkImageView reach);
  void take_blurred();  // from the three targets of the last step
  Result<> add_bloom();
  void record_step(const Commands& commands, const Step& step) const;

  const PostPipelines& pipelines_;
  FrameArena& arena_;
  SpareImages& spares_;
  const PostImages& images_;
  const PostUniforms& values_;
  BufferRange uniforms_{};
  BufferRange table_{};
  std::vector<Step> steps_;

  // Where the steps so far have left things.
  VkImageView picture_ = VK_NULL_HANDLE;
  VkImageView blooming_ = VK_NULL_HANDLE;
  VkImageView guides_ = VK_NULL_HANDLE;
  VkImageView halo_ = VK_NULL_HANDLE;
};

}  // namespace mote::vulkan
