#pragma once

#include <algorithm>
#include <cmath>

#include "mote/vectors.h"

namespace mote {

inline bool is_finite(Vec3 v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

inline bool is_finite(Position p) {
  return std::isfinite(p.x) && std::isfinite(p.y) && std::isfinite(p.z);
}

inline float largest_magnitude(Vec3 v) {
  return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

inline Vec3 mix(Vec3 from, Vec3 to, float share) {
  return from + (to - from) * share;
}

inline Rgba mix(const Rgba& from, const Rgba& to, float share) {
  return {from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
          from.b + (to.b - from.b) * share, from.a + (to.a - from.a) * share};
}

// The unit vector along a finite `v` of any size, or `fallback` if `v` is zero.
inline Vec3 direction_or(Vec3 v, Vec3 fallback) {
  const float largest = largest_magnitude(v);
  if (largest == 0) {
    return fallback;
  }
  const Vec3 scaled{v.x / largest, v.y / largest, v.z / largest};
  return scaled * (1 / length(scaled));
}

}  // namespace mote
