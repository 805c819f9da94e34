// The ranges of what a host may place. NaN is in none of them.
#pragma once

#include <cmath>

#include "base/geometry.h"
#include "ir/limits.h"

namespace mote::scene {

// In metres, as for a spot.
inline constexpr double kFarthestPlace = 1e12;

inline bool is_place(Position p) {
  return std::abs(p.x) <= kFarthestPlace && std::abs(p.y) <= kFarthestPlace &&
         std::abs(p.z) <= kFarthestPlace;
}

inline bool is_moderate(double number) {
  return std::abs(number) <= ir::kMaxMagnitude;
}

inline bool is_length(double metres) {
  return metres > 0 && is_moderate(metres);
}

inline bool is_direction(Vec3 v) {
  return is_finite(v) && v != Vec3{};
}

}  // namespace mote::scene
