#include "compiler/behaviours/behaviours.h"
#include "compiler/curve.h"

namespace mote::compiler {
namespace {

constexpr double kFormRange = 65536;
constexpr double kSettlingSeconds = 0.12;

// A record's 16-bit floats are finest near zero.
Float wrapped(const Float& turns) {
  return turns - round(turns);
}

// A tumbling card starts at any angle, and once at rest falls onto whichever face is nearer.
Float tip_of(const Scope& now, const Spinning& spinning) {
  const Float turns = spinning.flipped * (1 / ir::kTurn) + now.random("tip");
  const Float settled = saturate(spinning.rested_for * (1 / kSettlingSeconds));
  return wrapped(mix(turns, round(turns * 2) * 0.5, settled));
}

}  // namespace

Float3 streak_of(const Scope& now) {
  // A young streak reaches back no further than where it was born.
  return now.velocity * min(now.number(*now.layer.stretch, "stretch", kNotNegative), now.age);
}

Float3 pose_of(const Scope& now, const Spinning& spinning, const Float& enlargement) {
  const description::Layer& layer = now.layer;
  const Facing facing = facing_of(layer);
  if (facing == Facing::Velocity) {
    const Float3 streak = streak_of(now) * enlargement;
    return ir::each_axis(
        [&](std::size_t axis) { return clamp(streak[axis], -ir::kMaxHalf, ir::kMaxHalf); });
  }
  return {turns_as_a_whole(layer) ? 0 : wrapped(spinning.rotation * (1 / ir::kTurn)),
          facing == Facing::Tumbling ? tip_of(now, spinning) : 0,
          layer.heat_over_life ? over_life(now, *layer.heat_over_life, "heatOverLife", {0, 4}) : 0};
}

Int form_of(const Scope& now) {
  switch (*now.layer.shape) {
    case Shape::Ring:
      return to_int(now.number(*now.layer.thickness, "thickness", kShare) * (kFormRange - 1));
    case Shape::Puff:
    case Shape::Flame:
      return to_int(now.t * (kFormRange / 8) + now.random("form") * kFormRange);
    case Shape::Shard:
    case Shape::Leaf:
      return to_int(now.random("form") * kFormRange);
    default:
      return 0;
  }
}

}  // namespace mote::compiler
