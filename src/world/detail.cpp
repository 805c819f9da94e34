// How much of an effect is worth playing: by the world's quality, and by what the viewers see of
// it.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "draw/frustum.h"
#include "world/simulation.h"

namespace mote::world {
namespace {

// A layer that plays at all keeps at least this share of its births as detail falls.
constexpr float kLeastShare = 0.25f;

float ramp(const std::optional<ir::DetailRange>& range, float value) {
  if (!range) {
    return 1;
  }
  const float share = (value - range->least) / (range->full - range->least);
  return share > 0 ? std::min(share, 1.0f) : 0;
}

// Each quarter of the detail is a tier, and none leaves only the core.
Quality tier_of(float detail) {
  const int quarters = detail > 0.75f ? 4 : static_cast<int>(std::ceil(detail * 4));
  return static_cast<Quality>(static_cast<int>(Quality::Potato) + quarters);
}

}  // namespace

double Population::wanted_share(const InstanceState& instance, const ir::EffectProgram& effect,
                                const ir::LayerProgram& layer) const {
  // A device asks on behalf of the effects that the instance's events play, which nothing nests.
  const bool is_own = instance.program.get() == &effect;
  const Quality needed = is_own ? std::max(layer.quality, instance.least_quality) : layer.quality;
  const bool shows_fallback = effect.has_fallback && instance.detail == 0;
  const Quality tier = layer.is_fallback ? quality : std::min(quality, tier_of(instance.detail));
  if (tier < needed || layer.is_fallback != shows_fallback) {
    return 0;
  }
  return needed <= Quality::Potato || layer.is_fallback
             ? 1
             : density * std::max(instance.detail, kLeastShare);
}

Status Simulation::set_viewers(std::span<const Camera> cameras) {
  if (!std::ranges::all_of(cameras, [](const Camera& camera) { return draw::is_valid(camera); })) {
    return Status::InvalidArgument;
  }
  if (!viewers_.reserve(cameras.size())) {
    return Status::OutOfMemory;
  }
  viewers_.clear();
  for (const Camera& camera : cameras) {
    viewers_.push_reserved({camera.position, draw::frustum_of(camera), camera.ortho_height,
                            2 * draw::slope_of(camera)});
  }
  return Status::Ok;
}

void Simulation::review_detail() {
  // With no viewers every instance has full detail, as a new one does.
  if (!std::exchange(may_lack_detail_, !viewers_.empty()) && viewers_.empty()) {
    return;
  }
  for (const std::uint32_t index : instances().playing()) {
    InstanceState& instance = instances()[index];
    const ir::EffectProgram& effect = *instance.program;
    bool is_seen =
        viewers_.empty() || !(effect.sleeps || effect.detail_distance || effect.detail_size);
    float detail = is_seen ? 1 : 0;
    if (!is_seen) {
      const Position spot =
          instance.path.has_target ? instance.path.target.position : instance.path.spot.position;
      const Bounds bounds = declared_bounds(instance).value_or(Bounds{spot, spot});
      for (const Viewer& viewer : viewers_) {
        const float distance = length(spot - viewer.position);
        const float size = length(bounds.max - bounds.min) / std::numbers::sqrt3_v<float> /
                           std::max(viewer.height + viewer.height_per_metre * distance, 1e-6f);
        detail = std::max(
            detail, std::min(ramp(effect.detail_distance, distance / instance.path.spot.scale),
                             ramp(effect.detail_size, size)));
        is_seen |= draw::overlaps(viewer.frustum,
                                  {bounds.min - viewer.position, bounds.max - viewer.position});
      }
    }
    if (instance.is_root()) {
      instance.detail = detail;
      instance.is_asleep = effect.sleeps && !is_seen && instance.runs_until_stopped &&
                           !instance.is_stopped && instance.effect.looping();
      instance.is_emptied &= instance.is_asleep;
    } else {
      instance.detail = std::min(detail, instances()[instance.parent].detail);
    }
  }
}

}  // namespace mote::world
