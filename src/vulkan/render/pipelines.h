#pragma once

#include <compare>
#include <map>

#include "vulkan/device/pipeline.h"

namespace mote::vulkan {

// What a draw of particles writes.
enum class Output : std::uint8_t {
  Over,      // these four paint the target
  Screen,    //
  Multiply,  //
  Solid,     //
  Layer,     // as Over, into an image of the renderer's own
  Moments,
  Weighted,
  Offsets,
  Marks,
  Count,
};

struct ParticleKey {
  Output output;
  Geometry geometry;       // Quad stands for strips too
  std::uint32_t features;  // of the paint

  auto operator<=>(const ParticleKey&) const = default;
};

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

// Every pipeline that draws into a view's images. Each is built at the start, or on demand.
class Pipelines {
 public:
  // The layouts must outlive it.
  Pipelines(const Device& device, const RendererOptions& options, const Layout& particle_layout,
            const Layout& screen_layout);

  // After this, `find` builds no more.
  Result<> build_all();

  Result<const Pipeline*> find(ParticleKey key);
  Result<const Pipeline*> find(ScreenPass pass);

  // Counting fragments and order-independent blending need this.
  bool blends_floats() const { return blends_floats_; }

 private:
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
};

}  // namespace mote::vulkan
