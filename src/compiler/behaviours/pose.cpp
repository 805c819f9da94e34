#include "compiler/behaviours/behaviours.h"
#include "compiler/curve.h"
#include "description/defaults.h"

namespace mote::compiler {
namespace {

constexpr double kFormRange = 65536;
constexpr double kSettlingSeconds = 0.12;

bool is_set(const std::optional<description::Number>& written) {
  return written && !is_exactly(*written, 0);
}

Facing facing_of(const description::Layer& layer) {
  if (*layer.flat) {
    return Facing::Ground;
  }
  if (is_set(layer.stretch)) {
    return Facing::Velocity;
  }
  return is_set(layer.flip) || traits_of(*layer.kind).tumbles ? Facing::Tumbling : Facing::Camera;
}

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

Material material_of(const description::Layer& layer) {
  const description::KindTraits traits = traits_of(*layer.kind);
  return {.shape = *layer.shape,
          .facing = facing_of(layer),
          .blend = traits.additive ? Blend::Additive : Blend::Alpha,
          .lit = traits.lit,
          .gloss = static_cast<float>(*layer.gloss),
          .soft_radii = traits.soft,
          .fade_near = {0, traits.fade_near}};
}

Float3 pose_of(const Scope& now, const Spinning& spinning) {
  const description::Layer& layer = now.layer;
  const Facing facing = facing_of(layer);
  if (facing == Facing::Velocity) {
    // A young streak reaches back no further than where it was born.
    const Float seconds = min(now.number(*layer.stretch, "stretch", kNotNegative), now.age);
    return ir::each_axis([&](std::size_t axis) {
      return clamp(now.velocity[axis] * seconds, -ir::kMaxHalf, ir::kMaxHalf);
    });
  }
  return {wrapped(spinning.rotation * (1 / ir::kTurn)),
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
