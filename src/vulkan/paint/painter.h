// All that paint.glsl reads: set 1 for a view, and set 3 for a batch.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "mote/draw_list.h"
#include "mote/vulkan/lighting.h"
#include "vulkan/paint/features.h"
#include "vulkan/paint/gpu_material.h"
#include "vulkan/paint/texture_cache.h"

namespace mote::vulkan {

// The host's shadow map of the sun.
struct SunShadowImage {
  VkImageView view = VK_NULL_HANDLE;  // null for none
  VkImageLayout layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
};

// It lasts as long as its arena's frame and its DrawData, and until the next `upload`.
struct PaintedView {
  VkDescriptorSet set = VK_NULL_HANDLE;
  std::uint32_t features = 0;  // of its lamps, its sun shadow and its fog
  DrawData data{};
  BufferRange records{};
  std::uint32_t record_count = 0;
  BufferRange billow_texels{};  // null once the volume has been filled
  TextureCopies copies{};
  bool needs_survey = false;
  bool casts_shadows = false;
};

// What a draw needs. Its textures are in the order of textures.glsl, and null where it has none.
struct BatchPaint {
  std::uint32_t features = 0;
  std::array<VkImageView, kColorSlots + 4> textures{};
  const MeshPart* part = nullptr;
  const Material* custom = nullptr;  // its one material, if that has a custom shader
};

// Widens `into` to serve `next` too, if one descriptor set can.
bool merge(BatchPaint& into, const BatchPaint& next);

class Painter {
 public:
  // `view_set` is the layout of set 0.
  static Result<Painter> create(const Device& device, VkDescriptorSetLayout view_set);

  VkDescriptorSetLayout view_set_layout() const { return view_layout_.set.get(); }
  VkDescriptorSetLayout texture_set_layout() const { return texture_layout_.set.get(); }

  void begin_frame() { textures_.begin_frame(); }

  // Checks the materials and the lighting, and records nothing. `records` holds samples of device
  // layers, and then the records of `data`, whose camera and batches have been checked.
  Result<PaintedView> upload(FrameArena& arena, const DrawData& data, const BufferRange& records,
                             std::uint32_t sampled_records, const Lighting& lighting,
                             const SunShadowImage& sun_shadow);

  // Outside a pass: copies new textures, surveys the records and draws the smoke's shadow.
  void prepare(const Commands& commands, const PaintedView& view, VkDescriptorSet view_set);

  // These two are for the view that was last uploaded.
  BatchPaint paint_of(const PaintedView& view, const Batch& batch,
                      const MeshPart* part = nullptr) const;
  Result<VkDescriptorSet> describe(FrameArena& arena, const BatchPaint& paint);

 private:
  // What is known of each material of the last view.
  struct Needs {
    std::uint32_t features = 0;
    std::uint32_t slot = 0;
  };

  Result<> create_pipelines(VkDescriptorSetLayout view_set);
  Result<> create_images();
  Result<> upload_textures(FrameArena& arena, PaintedView& view);
  Result<> pack_materials(const DrawData& data);
  void draw_shadow(const Commands& commands, const PaintedView& view,
                   VkDescriptorSet view_set) const;

  const Device* device_ = nullptr;
  Layout view_layout_;
  Layout texture_layout_;
  Pipeline survey_;
  Pipeline shadow_;

  TextureCache textures_;
  DeviceImage billows_;
  DeviceImage shadow_map_;  // each view overwrites the last one's
  Owned<VkSampler> clamping_;
  Owned<VkSampler> nearest_;
  std::vector<std::uint8_t> billow_texels_;  // empty once their copy has been recorded

  // Of the last view.
  std::vector<GpuMaterial> materials_;
  std::vector<Rgba> gradients_;
  std::vector<Needs> needs_;
  std::uint32_t all_features_ = 0;
  std::map<std::pair<decltype(BatchPaint::textures), const MeshPart*>, VkDescriptorSet> sets_;
};

}  // namespace mote::vulkan
