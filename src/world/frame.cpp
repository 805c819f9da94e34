#include "world/frame.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/geometry.h"

namespace mote::world {
namespace {

// The shortest turn from +Y.
Quaternion turn_toward(Vec3 normal) {
  const Vec3 unit = direction_or(normal, {0, 1, 0});
  const float level = unit.x * unit.x + unit.z * unit.z;
  // Both are 1 + y, but the second keeps its digits when the normal points down.
  const float w = unit.y >= 0 ? 1 + unit.y : level / (1 - unit.y);
  const Vec3 parts = direction_or({unit.z, -unit.x, w}, {1, 0, 0});
  return {parts.x, 0, parts.y, parts.z};
}

// Shepperd's method: each row is the quaternion times one of its parts, and the largest is taken.
Quaternion turn_of(const Axes& m) {
  const std::array<Quaternion, 4> rows{{
      {1 + m.x.x - m.y.y - m.z.z, m.x.y + m.y.x, m.z.x + m.x.z, m.y.z - m.z.y},
      {m.x.y + m.y.x, 1 - m.x.x + m.y.y - m.z.z, m.y.z + m.z.y, m.z.x - m.x.z},
      {m.z.x + m.x.z, m.y.z + m.z.y, 1 - m.x.x - m.y.y + m.z.z, m.x.y - m.y.x},
      {m.y.z - m.z.y, m.z.x - m.x.z, m.x.y - m.y.x, 1 + m.x.x + m.y.y + m.z.z},
  }};
  std::size_t best = 0;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    best = rows[row][row] > rows[best][best] ? row : best;
  }
  Quaternion turn = rows[best];
  const float size = std::sqrt(std::inner_product(turn.begin(), turn.end(), turn.begin(), 0.0f));
  for (float& part : turn) {
    part /= size;
  }
  return turn;
}

}  // namespace

// Gram-Schmidt, with any mirroring left in X.
Frame Frame::of(const Spot& spot) {
  if (!spot.axes) {
    return {turn_toward(spot.normal)};
  }
  const auto& [x, y, z] = *spot.axes;
  Axes turn;
  turn.x = direction_or(x, {}) * (dot(cross(x, y), z) < 0 ? -1.0f : 1.0f);
  turn.z = direction_or(cross(turn.x, y), {});
  turn.y = cross(turn.z, turn.x);
  return {turn_of(turn),
          {dot(turn.x, x), dot(turn.x, y), dot(turn.x, z), dot(turn.y, y), dot(turn.y, z),
           dot(turn.z, z)}};
}

Axes Frame::axes(float scale) const {
  const auto turned = [&](Vec3 v) {
    const Vec3 axis{turn[0], turn[1], turn[2]};
    const Vec3 swing = cross(axis, v) * 2;
    return (v + swing * turn[3] + cross(axis, swing)) * scale;
  };
  return {turned({stretch[0], 0, 0}), turned({stretch[1], stretch[3], 0}),
          turned({stretch[2], stretch[4], stretch[5]})};
}

Axes change_between(const Axes& from, const Axes& to) {
  // Scaled first, so that the determinant stays within a float.
  const float unit = 1 / std::max({largest_magnitude(from.x), largest_magnitude(from.y),
                                   largest_magnitude(from.z)});
  const Axes m{from.x * unit, from.y * unit, from.z * unit};
  const float factor = unit / dot(cross(m.x, m.y), m.z);
  const Vec3 first = cross(m.y, m.z) * factor;
  const Vec3 second = cross(m.z, m.x) * factor;
  const Vec3 third = cross(m.x, m.y) * factor;
  const Axes change{to * Vec3{first.x, second.x, third.x}, to * Vec3{first.y, second.y, third.y},
                    to * Vec3{first.z, second.z, third.z}};
  return is_finite(change.x) && is_finite(change.y) && is_finite(change.z) ? change : Axes{};
}

}  // namespace mote::world
