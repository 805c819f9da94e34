#pragma once

#include <map>
#include <optional>

#include "vulkan/headless/canvas.h"
#include "vulkan/headless/props.h"
#include "vulkan/headless/scenery.h"
#include "vulkan/render/particle_passes.h"

namespace mote::vulkan {

// The stage of one picture, ready to be recorded. A null pipeline has nothing to draw.
struct StageView {
  Scenery scenery{};
  Rgb background{};
  float far_depth = 0;
  std::vector<PropPart> props{};
  std::optional<Affine> to_sun_map{};
  BufferRange boxes{};
  std::uint32_t box_count = 0;

  const Pipeline* prop_shadows = nullptr;
  const Pipeline* particle_shadows = nullptr;
  const Pipeline* sky = nullptr;
  const Pipeline* ground = nullptr;
  const Pipeline* prop = nullptr;
  const Pipeline* wire_box = nullptr;
};

// Draws what a game would draw about its particles: a shadow map, a sky, the ground and props, in
// the particles' own shadow and glow. Each pipeline is built when it is first needed.
class StagePass {
 public:
  // Both must outlive it.
  static Result<std::unique_ptr<StagePass>> create(const Device& device,
                                                   const ParticlePasses& particles);

  void begin_frame() { props_.begin_frame(); }

  // Records nothing. `data` must have been checked.
  Result<StageView> upload(FrameArena& arena, const DrawData& data, const ImageOptions& options,
                           const CanvasNeeds& canvas);

  // Of a view that has one.
  VkImageView sun_map() const { return sun_map_.view.get(); }

  // After `ParticlePasses::light`. It leaves the canvas's depth to be sampled, and its colour to be
  // drawn over.
  void record(const Commands& commands, const StageView& stage, const View& view,
              const Canvas& canvas);

  // Over the canvas's output.
  void record_boxes(const Commands& commands, const StageView& stage, const View& view,
                    const Canvas& canvas) const;

 private:
  // All that varies among the pipelines of one pair of shaders.
  using PipelineKey =
      std::tuple<std::string_view, std::string_view, std::vector<std::uint32_t>, VkCompareOp>;

  explicit StagePass(const Device& device) : device_(device) {}

  Result<const Pipeline*> find(const Layout& layout, const GraphicsOptions& options);
  Result<> prepare_shadows(StageView& stage, const DrawData& data, const ImageOptions& options);
  Result<> prepare_surfaces(StageView& stage, const ImageOptions& options,
                            VkSampleCountFlagBits samples, std::uint32_t features);
  Result<> prepare_boxes(StageView& stage, FrameArena& arena, const Camera& camera,
                         std::span<const WireBox> boxes, Product product);
  void record_shadows(const Commands& commands, const StageView& stage, const View& view) const;

  const Device& device_;
  Props props_;
  Layout surface_layout_;  // the view, its light, and a prop's texture
  Layout caster_layout_;   // the view, its light, and its geometry
  DeviceImage sun_map_;    // null until one is needed
  std::map<PipelineKey, Pipeline> pipelines_;
};

}  // namespace mote::vulkan
