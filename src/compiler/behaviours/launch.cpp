#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {
namespace {

Float3 inherited_velocity(const Scope& birth) {
  const Float own = birth.number(*birth.layer.inherit, "inherit");
  const Float share = own * input(Input::OwnInherit) + input(Input::EventInherit);
  return ir::each_axis([&](std::size_t axis) {
    return birth.interpolated(Input::SpotVelocity + axis, Input::SpotVelocityRate + axis) * share;
  });
}

Float3 added_velocity(const Scope& birth, const description::VelocityRange& range) {
  Float3 low = birth.vector(*range.min, "velocity.min");
  if (range.min == range.max) {
    return low;
  }
  const Float3 high = birth.vector(*range.max, "velocity.max");
  return ir::each_axis([&](std::size_t axis) {
    return mix(low[axis], high[axis], birth.random("velocity", static_cast<std::uint32_t>(axis)));
  });
}

Float3 fanned(const Scope& birth, const description::Fan& fan, const Float3& direction) {
  const auto radians_within = [&](const description::Number& most, std::string_view key) {
    return birth.number(most, key, {0, 180}) * (birth.random(key, 1) * 2 - 1) * (ir::kTurn / 360);
  };
  const Float3 axis = fan.axis ? normalize(birth.vector(*fan.axis, "fan.axis")) : Float3{0, 0, 1};
  Float3 turned = ir::rotated(direction, ir::about(axis, radians_within(*fan.angle, "fan.angle")));
  if (!fan.tilt) {
    return turned;
  }
  const Float3 across = normalize(cross(turned, axis));
  return ir::rotated(turned, ir::about(across, radians_within(*fan.tilt, "fan.tilt")));
}

}  // namespace

Float3 launch_velocity(const Scope& birth) {
  const description::Layer& layer = birth.layer;
  Float3 direction{0, 1, 0};
  if (!is_exactly(*layer.spread, 0)) {
    const Float spread = birth.number(*layer.spread, "spread", {0, 180});
    direction = sample_direction(birth, "direction", sin_cos(spread / 360).cos);
  }
  if (layer.direction) {
    const Float3 axis = normalize(birth.vector(*layer.direction, "direction"));
    direction = ir::rotated(direction, ir::toward(axis));
  }
  if (layer.fan) {
    direction = fanned(birth, *layer.fan, direction);
  }
  const Float3 spray = direction * birth.number(*layer.speed, "speed");
  const Float3 added = layer.velocity ? added_velocity(birth, *layer.velocity) : Float3{};
  Float3 own = *layer.up ? spray * Float3{Scope::handedness(), 1, 1} + birth.turned(added)
                         : birth.turned(spray + added);
  if (layer.outward) {
    const Float3 away = normalize(birth_offset(birth) - birth_centre(birth));
    own = own + away * birth.number(*layer.outward, "outward");
  }
  return limit_velocity(birth, own * birth.scale + inherited_velocity(birth));
}

}  // namespace mote::compiler
