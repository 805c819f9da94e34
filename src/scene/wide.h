// Vectors of doubles, for sweeps that stay exact beside a collider of any size.
#pragma once

#include <cmath>

#include "mote/vectors.h"

namespace mote::scene {

struct Wide {
  friend bool operator==(const Wide&, const Wide&) = default;

  double x = 0;
  double y = 0;
  double z = 0;
};

constexpr Wide widen(Vec3 v) {
  return {v.x, v.y, v.z};
}

constexpr Wide widen(Position p) {
  return {p.x, p.y, p.z};
}

constexpr Vec3 narrow(Wide v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

constexpr Wide operator+(Wide a, Wide b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Wide operator-(Wide a, Wide b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr Wide operator*(Wide v, double factor) {
  return {v.x * factor, v.y * factor, v.z * factor};
}

constexpr double dot(Wide a, Wide b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Wide cross(Wide a, Wide b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Wide v) {
  return std::sqrt(dot(v, v));
}

inline Wide unit(Wide v) {
  return v * (1 / length(v));
}

inline Wide abs(Wide v) {
  return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

// Rounded to a float's 24 bits (Veltkamp). A cast there and back will not do: GCC 12 drops it when
// it vectorizes.
constexpr Wide float_part(Wide v) {
  const Wide scaled = v * (0x1p29 + 1);
  return scaled - (scaled - v);
}

// A place as the sum of two floats, which SIMD code can subtract from a nearby one without loss.
struct Split {
  explicit Split(Wide place = {})
      : high(narrow(float_part(place))), low(narrow(place - float_part(place))) {}

  Vec3 high;
  Vec3 low;
};

}  // namespace mote::scene
