#include "import/unity/space.h"

#include <algorithm>
#include <cmath>

namespace mote::importer::unity {

Matrix turn_by_quaternion(const Field& quaternion) {
  const auto [x, y, z] = quaternion.vector();
  const double w = quaternion["w"].number(1);
  const double s = 2 / std::max(x * x + y * y + z * z + w * w, 1e-30);
  return {{{{1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)},
            {s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)},
            {s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)}}}};
}

Matrix turn_by_degrees(const Vector& angles) {
  return Matrix::about(1, angles[1] * kDegree) * Matrix::about(0, angles[0] * kDegree) *
         Matrix::about(2, angles[2] * kDegree);
}

Vector sum(const Vector& a, const Vector& b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

Expr3 sum(const Expr3& a, const Expr3& b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

Expr3 scaled(const Expr3& v, const Expr& factor) {
  return {v[0] * factor, v[1] * factor, v[2] * factor};
}

Expr3 constants(const Vector& v) {
  const auto plain = [](double x) { return std::abs(x) < 1e-5 ? 0 : x; };
  return {plain(v[0]), plain(v[1]), plain(v[2])};
}

bool is_zero(const Expr3& v) {
  return v[0].is(0) && v[1].is(0) && v[2].is(0);
}

bool is_even(const Vector& v) {
  const auto [least, most] = std::minmax({std::abs(v[0]), std::abs(v[1]), std::abs(v[2])});
  return most - least <= most / 1000;
}

}  // namespace mote::importer::unity
