// Puts an effect's declared and baked bounds where its spot is.
#include "mote/bounds.h"

#include <cmath>

#include "world/simulation.h"

namespace mote {

// A position is the effect's own motion, which the spot transforms, plus some share of `fall` times
// gravity, which it does not. So the part of the box that gravity made is taken back and made anew.
PlacedBounds place_bounds(const BakedBounds& bounds, const Spot& spot, Vec3 gravity, Vec3 wind) {
  using world::operator*;
  const Axes axes = world::Frame::of(spot).axes(spot.scale);
  Vec3 centre = axes * ((bounds.min + bounds.max) * 0.5f);
  Vec3 half = world::upright_half_sides(axes, (bounds.max - bounds.min) * 0.5f);
  const Vec3 pull = gravity - axes * kDefaultGravity;
  for (const Vec3 sweep : {pull * bounds.fall, pull * -bounds.lift, wind * bounds.drift}) {
    centre = centre + sweep * 0.5f;
    half = half + Vec3{std::abs(sweep.x), std::abs(sweep.y), std::abs(sweep.z)} * 0.5f;
  }
  return {spot.position + (centre - half), spot.position + (centre + half),
          bounds.radius * spot.scale};
}

std::optional<Bounds> world::declared_bounds(const InstanceState& instance) {
  const std::optional<ir::FrameBox>& box = instance.program->bounds;
  if (!box) {
    return std::nullopt;
  }
  const Path& path = instance.path;
  const Spot& spot = path.has_target ? path.target : path.spot;
  const Axes axes = path.has_target ? Frame::of(spot).axes(spot.scale) : path.axes();
  const Position centre = spot.position + axes * ((box->min + box->max) * 0.5f);
  const Vec3 half = upright_half_sides(axes, (box->max - box->min) * 0.5f);
  return Bounds{centre + half * -1, centre + half};
}

}  // namespace mote
