// Which places and spots a host may give. NaN is in no range.
#pragma once

#include <cmath>

#include "base/geometry.h"
#include "mote/spot.h"

namespace mote {

// In metres. It keeps every distance, and every speed, within a float.
inline constexpr double kEdgeOfTheWorld = 1e12;
// Of a spot, and of each of its axes.
inline constexpr double kGreatestScale = 1e6;

inline bool is_in_the_world(Position place) {
  return std::abs(place.x) <= kEdgeOfTheWorld && std::abs(place.y) <= kEdgeOfTheWorld &&
         std::abs(place.z) <= kEdgeOfTheWorld;
}

// Whether they are of a moderate size, and do not lie in one plane.
inline bool has_volume(const Axes& axes) {
  const auto is_moderate = [](Vec3 axis) {
    return length(axis) >= 1 / kGreatestScale && length(axis) <= kGreatestScale;
  };
  return is_moderate(axes.x) && is_moderate(axes.y) && is_moderate(axes.z) &&
         std::abs(dot(cross(direction_or(axes.x, {}), direction_or(axes.y, {})),
                      direction_or(axes.z, {}))) > 1e-4f;
}

// What is wrong with it and how to mend that, or null.
inline const char* fault_in(const Spot& spot) {
  if (!is_in_the_world(spot.position)) {
    return "the position is too far out; give one within 1e12 m of the origin";
  }
  if (!is_finite(spot.normal) || !is_finite(spot.velocity)) {
    return "'normal' or 'velocity' is not finite; give finite numbers";
  }
  if (std::isnan(spot.scale) || spot.scale <= 0 || spot.scale > kGreatestScale) {
    return "'scale' is out of range; give a number above 0 and at most 1e6";
  }
  if (!(spot.floor <= kEdgeOfTheWorld)) {
    return "'floor' is out of range; give a height of at most 1e12 m";
  }
  return spot.axes && !has_volume(*spot.axes) ? "the axes are flat; give them a volume" : nullptr;
}

inline bool is_valid(const Spot& spot) {
  return fault_in(spot) == nullptr;
}

}  // namespace mote
