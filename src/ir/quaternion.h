// Turns in space, built from the instruction set.
#pragma once

#include "ir/functions.h"

namespace mote::ir {

// Of any length but zero. As it starts, it turns nothing.
struct Quaternion {
  Float3 vector;
  Float w = 1;
};

// `b`, and then `a`.
inline Quaternion operator*(const Quaternion& a, const Quaternion& b) {
  return {b.vector * a.w + a.vector * b.w + cross(a.vector, b.vector),
          a.w * b.w - dot(a.vector, b.vector)};
}

// About a unit vector, anticlockwise when that points at the viewer.
inline Quaternion about(const Float3& axis, const Float& radians) {
  const auto [sine, cosine] = sin_cos(radians * (0.5 / kTurn));
  return {axis * sine, cosine};
}

// A `turn` is its axis times its angle in radians.
inline Quaternion quaternion_of(const Float3& turn) {
  return about(normalize(turn), length(turn));
}

// By the shorter way round, which is the more precise.
inline Float3 turn_of(const Quaternion& q) {
  return normalize(q.vector) * (atan2(length(q.vector), abs(q.w)) * select(q.w < 0, -2, 2));
}

// By a turn of length 1.
inline Float3 rotated(const Float3& v, const Quaternion& q) {
  const Float3 swing = cross(q.vector, v) * 2;
  return v + swing * q.w + cross(q.vector, swing);
}

// The shortest turn from +Y to a unit vector, or none for a zero.
inline Quaternion toward(const Float3& direction) {
  const Mask is_down = direction.y < -0.999999;
  const Float3 axis{select(is_down, 1, direction.z), 0, -direction.x};
  const Float w = max(direction.y + 1, 0);
  const Float scale = 1 / sqrt(dot(axis, axis) + w * w);
  return {axis * scale, w * scale};
}

}  // namespace mote::ir
