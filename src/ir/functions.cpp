#include "ir/functions.h"

#include <limits>

namespace mote::ir {

Float clamp(const Float& x, const Float& low, const Float& high) {
  return min(max(x, low), high);
}

Float saturate(const Float& x) {
  return clamp(x, 0, 1);
}

Float mix(const Float& from, const Float& to, const Float& share) {
  return (to - from) * share + from;
}

Float round(const Float& x) {
  return floor(x + 0.5);
}

Float fract(const Float& x) {
  return x - floor(x);
}

Float smoothstep(const Float& low, const Float& high, const Float& x) {
  const Float share = saturate((x - low) / (high - low));
  return share * share * (share * -2 + 3);
}

Float pow(const Float& base, const Float& exponent) {
  const Float size = exp2(log2(abs(base)) * exponent);
  const Float parity = fract(exponent * 0.5);
  const Float of_negative =
      select(equal(parity, 0), size,
             select(equal(parity, 0.5), -size, std::numeric_limits<double>::quiet_NaN()));
  return select(equal(base, 0) & (exponent > 0), 0, select(base < 0, of_negative, size));
}

Float atan2(const Float& y, const Float& x) {
  // Halving the angle twice leaves so little of it that five terms of the series are enough.
  Float slope = min(abs(x), abs(y)) / max(max(abs(x), abs(y)), kTiny);
  for (int halving = 0; halving < 2; ++halving) {
    slope = slope / (sqrt(slope * slope + 1) + 1);
  }
  const Float square = slope * slope;
  Float series = 1.0 / 9;
  for (const double term : {-1.0 / 7, 1.0 / 5, -1.0 / 3, 1.0}) {
    series = series * square + term;
  }
  Float angle = series * slope * 4;
  angle = select(abs(x) < abs(y), kTurn / 4 - angle, angle);
  angle = select(x < 0, kTurn / 2 - angle, angle);
  return select(y < 0, -angle, angle);
}

Float3 input3(Input first) {
  return each_axis([&](std::size_t axis) { return input(first + axis); });
}

Float3 load3(std::uint32_t first_column) {
  return {load(first_column), load(first_column + 1), load(first_column + 2)};
}

Float3 operator+(const Float3& a, const Float3& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

Float3 operator-(const Float3& a, const Float3& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

Float3 operator*(const Float3& a, const Float3& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

Float3 operator*(const Float3& v, const Float& factor) {
  return {v.x * factor, v.y * factor, v.z * factor};
}

Float dot(const Float3& a, const Float3& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

Float3 cross(const Float3& a, const Float3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Float length(const Float3& v) {
  return sqrt(dot(v, v));
}

Float3 normalize(const Float3& v) {
  return v * (1 / max(length(v), kTiny));
}

Float3 mix(const Float3& from, const Float3& to, const Float& share) {
  return (to - from) * share + from;
}

Float3 select(const Mask& mask, const Float3& if_set, const Float3& if_clear) {
  return each_axis([&](std::size_t axis) { return select(mask, if_set[axis], if_clear[axis]); });
}

VectorTable make_table(std::span<const Vec3> vectors) {
  const auto component = [&](float Vec3::*part) {
    std::vector<float> entries;
    entries.reserve(vectors.size());
    for (const Vec3& v : vectors) {
      entries.push_back(v.*part);
    }
    return std::make_shared<const std::vector<float>>(std::move(entries));
  };
  return {component(&Vec3::x), component(&Vec3::y), component(&Vec3::z)};
}

Float3 fetch(const VectorTable& table, const Float& index) {
  return each_axis([&](std::size_t axis) { return fetch(table[axis], index); });
}

}  // namespace mote::ir
