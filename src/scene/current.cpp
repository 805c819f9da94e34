#include "scene/current.h"

#include <algorithm>

#include "scene/ranges.h"

namespace mote::scene {
namespace {

// Less than these make no difference that a float can hold, and could overflow one.
constexpr float kLeastFalloff = 1e-12f;
constexpr double kLeastSize = 1e-6;
constexpr double kLeastDuration = 1e-9;

}  // namespace

std::optional<Current> current_of(const Zone& zone) {
  const std::optional<Form> form =
      std::visit([](const auto& volume) { return form_of(volume); }, zone.volume);
  const bool is_in_range = zone.kind <= Zone::Kind::Force && zone.flow <= Zone::Flow::Vortex &&
                           is_direction(zone.direction) && is_moderate(zone.strength) &&
                           zone.falloff >= 0 && zone.falloff <= 1 && zone.duration > 0;
  if (!form || !is_in_range) {
    return std::nullopt;
  }
  Current current{.extent = extent_of(*form),
                  .kind = zone.kind,
                  .flow = zone.flow,
                  .is_round = std::holds_alternative<Sphere>(zone.volume),
                  .direction = narrow(unit(widen(zone.direction))),
                  .strength = zone.strength,
                  .sharpness = 1 / std::max(zone.falloff, kLeastFalloff),
                  .duration = std::max<double>(zone.duration, kLeastDuration)};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const double size = std::max(form->box.half_size[axis] + form->box.rounding, kLeastSize);
    current.to_unit[axis] = narrow(form->box.axes[axis] * (1 / size));
  }
  return current;
}

}  // namespace mote::scene
