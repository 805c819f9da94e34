#pragma once

#include <span>
#include <vector>

#include "vulkan/device/commands.h"
#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {

// A view whose data is on the device. It lasts as long as its arena's frame and its DrawData.
struct View {
  Target target;
  VkDescriptorSet set = VK_NULL_HANDLE;  // as view.glsl lays it out
  BufferRange records{};
  std::span<const Batch> batches;
  BufferRange billow_texels{};  // null once the volume has been filled
  bool needs_survey = false;
  bool casts_shadows = false;
};

// Draws a view in three steps: `upload`, `light`, then `draw`. Only the first can fail, and it
// records nothing. Between the other two, a pass may read the particles' shadow and glow.
class ParticlePasses {
 public:
  static Result<ParticlePasses> create(const Device& device, VkFormat color_format);

  Result<View> upload(FrameArena& arena, const DrawData& data, const Target& target,
                      const Lighting& lighting);
  void light(const Commands& commands, const View& view);
  void draw(const Commands& commands, const View& view, VkAttachmentLoadOp load) const;

  const Layout& view_layout() const { return layout_; }

 private:
  Result<> create_pipelines(VkFormat color_format);
  Result<> create_textures();
  Result<BufferRange> upload_materials(FrameArena& arena, std::span<const Material> materials);

  const Device* device_ = nullptr;
  Layout layout_;
  Pipeline survey_;
  Pipeline shadow_;
  Pipeline particle_;

  DeviceImage billows_;
  DeviceImage shadow_map_;  // each view overwrites the last one's
  Owned<VkSampler> tiling_;
  Owned<VkSampler> clamping_;
  Owned<VkSampler> nearest_;

  std::vector<std::uint8_t> billow_texels_;  // empty once their copy has been recorded
  std::vector<GpuMaterial> materials_;       // kept for its memory
};

}  // namespace mote::vulkan
