#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

// Forces are read halfway along the move. That makes this the leapfrog method, under which a force
// that depends on position gains no energy.
Motion move(const Scope& middle, const Motion& start, const Float& dt) {
  const description::Layer& layer = middle.layer;
  const Float drag = middle.number(*layer.drag, "drag", kNotNegative);
  const Float3 air = input3(Input::Wind) + input3(Input::ZoneWind);
  const Float3 wind = air * middle.number(*layer.wind, "wind");
  const Float fields = middle.number(*layer.force_fields, "forceFields");
  Float3 push =
      gravity(middle) + (wind * drag + input3(Input::ZoneForce) * fields) + attraction(middle);
  if (layer.force) {
    push = push + middle.vector(*layer.force, "force") * middle.scale;
  }
  if (layer.field) {
    push = push + vector_field(middle, *layer.field);
  }

  const auto along = [&](std::size_t axis) {
    return integrate({start.position[axis], start.velocity[axis]}, push[axis], drag, dt);
  };
  const std::array moved{along(0), along(1), along(2)};
  const Motion pushed{ir::each_axis([&](std::size_t axis) { return moved[axis].position; }),
                      ir::each_axis([&](std::size_t axis) { return moved[axis].velocity; })};
  const auto [position, velocity] = brake(middle, start, pushed, dt);
  const Float3 carried = position + vortex(middle, position, dt) + turbulence(middle, dt) +
                         flutter(middle, dt) + drift(middle, dt);
  return limit_move(middle, start, {carried, velocity}, dt);
}

}  // namespace mote::compiler
