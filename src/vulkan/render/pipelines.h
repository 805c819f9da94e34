#pragma once

#include <map>

#include "vulkan/device/pipeline.h"
#include "vulkan/render/custom_pipelines.h"

namespace mote::vulkan {

// A pass over the whole view.
enum class ScreenPass : std::uint8_t {
  GatherDepth,
  ExportDepth,
  HalveDepth,
  Upsample,
  ResolveWeighted,
  SpreadCount,
  HeatMap,
};

// Every pipeline that draws into a view's images. Each is built at the start, by `prepare`, or on
// demand.
class Pipelines {
 public:
  // The layouts must outlive it.
  Pipelines(const Device& device, const RendererOptions& options, const Layout& particle_layout,
            const Layout& screen_layout);

  // After this, `find` builds no more.
  Result<> build_all();

  // For the custom shaders of an effect and of all that it plays. Any thread may call it.
  Result<> prepare(const Effect& effect);
  void begin_frame() { customs_.begin_frame(); }

  // `custom` is the draw's material, if that has a custom shader. One that has not been prepared
  // gets the common pipeline.
  Result<const Pipeline*> find(ParticleKey key, const Material* custom = nullptr);
  Result<const Pipeline*> find(ScreenPass pass);

  // Counting fragments and order-independent blending need this.
  bool blends_floats() const { return blends_floats_; }

 private:
  Result<> prepare(const Shared<ir::EffectProgram>& program, const ir::Appearance& appearance);
  Output output_for(Output output) const;
  ParticleKey nearest_built(ParticleKey key) const;
  GraphicsOptions options_of(ParticleKey key) const;
  GraphicsOptions options_of(ScreenPass pass) const;

  template <class Key>
  Result<const Pipeline*> find_in(std::map<Key, Pipeline>& built, Key key, const Layout& layout);

  const Device& device_;
  RendererOptions options_;
  const Layout& particle_layout_;
  const Layout& screen_layout_;
  bool blends_floats_;
  std::map<ParticleKey, Pipeline> particles_;
  std::map<ScreenPass, Pipeline> screens_;
  CustomPipelines customs_;
};

}  // namespace mote::vulkan
