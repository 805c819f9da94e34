// Vectors and common functions, built from the instruction set.
#pragma once

#include <array>
#include <numbers>
#include <span>

#include "ir/value.h"
#include "mote/vectors.h"

namespace mote::ir {

inline constexpr double kTurn = 2 * std::numbers::pi;  // in radians
// Keeps a divisor from zero. Its square is still a normal float.
inline constexpr double kTiny = 1e-18;

// NaN gives `low`.
Float clamp(const Float& x, const Float& low, const Float& high);
Float saturate(const Float& x);
Float mix(const Float& from, const Float& to, const Float& share);
Float round(const Float& x);
Float fract(const Float& x);
Float smoothstep(const Float& low, const Float& high, const Float& x);
// A negative base gives a result only for a whole exponent, and NaN otherwise.
Float pow(const Float& base, const Float& exponent);
Float atan2(const Float& y, const Float& x);

struct Float3 {
  const Float& operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

  Float x;
  Float y;
  Float z;
};

// The vector whose components are `component(0)`, `component(1)` and `component(2)`.
template <class Function>
Float3 each_axis(Function component) {
  return {component(std::size_t{0}), component(std::size_t{1}), component(std::size_t{2})};
}

Float3 input3(Input first);
Float3 load3(std::uint32_t first_column);

inline Float3 kept(const Float3& at_birth) {
  return {kept(at_birth.x), kept(at_birth.y), kept(at_birth.z)};
}

Float3 operator+(const Float3& a, const Float3& b);
Float3 operator-(const Float3& a, const Float3& b);
Float3 operator*(const Float3& a, const Float3& b);
Float3 operator*(const Float3& v, const Float& factor);
Float dot(const Float3& a, const Float3& b);
Float3 cross(const Float3& a, const Float3& b);
Float length(const Float3& v);
// Zero stays zero.
Float3 normalize(const Float3& v);
Float3 mix(const Float3& from, const Float3& to, const Float& share);
Float3 select(const Mask& mask, const Float3& if_set, const Float3& if_clear);

// A table for each component.
using VectorTable = std::array<Table, 3>;
VectorTable make_table(std::span<const Vec3> vectors);
Float3 fetch(const VectorTable& table, const Float& index);

}  // namespace mote::ir
