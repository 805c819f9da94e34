// A spot's frame as a matrix, and as a turn and a stretch, which can be interpolated.
#pragma once

#include <array>

#include "mote/spot.h"

namespace mote::world {

using Quaternion = std::array<float, 4>;  // x y z w

struct Frame {
  static Frame of(const Spot& spot);

  Axes axes(float scale) const;

  Quaternion turn{0, 0, 0, 1};
  // As Input::Stretch. The first is negative in a mirror image.
  std::array<float, 6> stretch{1, 0, 0, 1, 0, 1};
};

constexpr Vec3 operator*(const Axes& axes, Vec3 v) {
  return axes.x * v.x + axes.y * v.y + axes.z * v.z;
}

// The half sides of the upright box around one with these half sides in the frame `axes`.
inline Vec3 upright_half_sides(const Axes& axes, Vec3 half) {
  const auto absolute = [](Vec3 v) { return Vec3{std::abs(v.x), std::abs(v.y), std::abs(v.z)}; };
  return Axes{absolute(axes.x), absolute(axes.y), absolute(axes.z)} * half;
}

// What takes a point that is fixed in the frame `from` to the same point of `to`.
Axes change_between(const Axes& from, const Axes& to);

}  // namespace mote::world
