// The ranges of what a host may place. NaN is in none of them.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "base/geometry.h"
#include "base/spot_rules.h"
#include "ir/limits.h"

namespace mote::scene {

inline bool is_moderate(double number) {
  return std::abs(number) <= ir::kMaxMagnitude;
}

inline bool is_length(double metres) {
  return metres > 0 && is_moderate(metres);
}

inline bool is_direction(Vec3 v) {
  return is_finite(v) && v != Vec3{};
}

inline bool is_mesh(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices) {
  return indices.size() % 3 == 0 && std::ranges::all_of(indices, [&](std::uint32_t index) {
           return index < vertices.size() && is_finite(vertices[index]) &&
                  is_moderate(largest_magnitude(vertices[index]));
         });
}

}  // namespace mote::scene
