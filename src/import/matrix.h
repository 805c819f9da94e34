// Turns and scales.
#pragma once

#include <array>
#include <cstddef>

#include "import/angles.h"
#include "import/expr.h"
#include "mote/vectors.h"

namespace mote::importer {

using Vector = std::array<double, 3>;

inline Vec3 to_floats(const Vector& v) {
  return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}

struct Matrix {
  static Matrix scaling(const Vector& factors);
  static Matrix from_axes(Vec3 x, Vec3 y, Vec3 z);
  static Matrix about(std::size_t axis, double radians);
  static Matrix about(Vec3 unit, double radians);

  // Where it takes X, Y or Z.
  Vector column(std::size_t index) const {
    return {rows[0][index], rows[1][index], rows[2][index]};
  }
  std::array<Vec3, 3> axes() const {
    return {to_floats(column(0)), to_floats(column(1)), to_floats(column(2))};
  }
  Vector column_lengths() const;
  bool keeps_axes() const;  // each axis goes onto an axis

  // What is within rounding of a whole number, or of no part of its column, is taken to be so.
  Matrix snapped() const;

  // Its turn alone.
  Matrix upright() const;

  // Of a turn: about X, then Y, then Z, as `orientation` takes them.
  Vector angles() const;

  friend Matrix operator*(const Matrix& a, const Matrix& b);
  friend Vector operator*(const Matrix& a, const Vector& v);
  friend Vec3 operator*(const Matrix& a, Vec3 v) { return to_floats(a * Vector{v.x, v.y, v.z}); }
  friend Expr3 operator*(const Matrix& a, const Expr3& v);

  std::array<Vector, 3> rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

}  // namespace mote::importer
