#include "import/matrix.h"

#include <algorithm>
#include <cmath>

#include "base/geometry.h"

namespace mote::importer {

Matrix Matrix::scaling(const Vector& factors) {
  return {{{{factors[0], 0, 0}, {0, factors[1], 0}, {0, 0, factors[2]}}}};
}

Matrix Matrix::about(std::size_t axis, double radians) {
  const std::size_t next = (axis + 1) % 3;
  const std::size_t last = (axis + 2) % 3;
  Matrix turn;
  turn.rows[next][next] = turn.rows[last][last] = std::cos(radians);
  turn.rows[last][next] = std::sin(radians);
  turn.rows[next][last] = -std::sin(radians);
  return turn;
}

Matrix Matrix::about(Vec3 unit, double radians) {
  const auto cosine = static_cast<float>(std::cos(radians));
  const auto sine = static_cast<float>(std::sin(radians));
  const auto turned = [&](Vec3 v) {
    return v * cosine + cross(unit, v) * sine + unit * (dot(unit, v) * (1 - cosine));
  };
  return from_axes(turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1}));
}

Matrix Matrix::from_axes(Vec3 x, Vec3 y, Vec3 z) {
  return {{{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}}};
}

Matrix Matrix::upright() const {
  const Vec3 y = direction_or(axes()[1], {0, 1, 0});
  const Vec3 x = direction_or(cross(y, axes()[2]), {1, 0, 0});
  return from_axes(x, y, cross(x, y));
}

Vector Matrix::column_lengths() const {
  Vector lengths{};
  for (std::size_t index = 0; index < 3; ++index) {
    lengths[index] = std::hypot(rows[0][index], rows[1][index], rows[2][index]);
  }
  return lengths;
}

Matrix Matrix::snapped() const {
  constexpr double kRounding = 1e-4;
  const Vector lengths = column_lengths();
  Matrix result = *this;
  for (Vector& row : result.rows) {
    for (std::size_t index = 0; index < 3; ++index) {
      double& value = row[index];
      const bool is_whole = std::abs(value - std::round(value)) <= kRounding * lengths[index];
      value = is_whole ? std::round(value) + 0.0 : value;
    }
  }
  return result;
}

bool Matrix::keeps_axes() const {
  const Matrix plain = snapped();
  for (std::size_t index = 0; index < 3; ++index) {
    if (std::ranges::count(plain.column(index), 0.0) < 2) {
      return false;
    }
  }
  return true;
}

Vector Matrix::angles() const {
  const auto& m = snapped().rows;
  const double y = std::asin(std::clamp(-m[2][0], -1.0, 1.0));
  if (std::abs(m[2][0]) >= 1) {
    return {std::atan2(0.0 - m[1][2], m[1][1]), y, 0};
  }
  return {std::atan2(m[2][1], m[2][2]), y, std::atan2(m[1][0], m[0][0])};
}

Matrix operator*(const Matrix& a, const Matrix& b) {
  Matrix product;
  for (std::size_t index = 0; index < 3; ++index) {
    const Vector column = a * b.column(index);
    for (std::size_t row = 0; row < 3; ++row) {
      product.rows[row][index] = column[row];
    }
  }
  return product;
}

Vector operator*(const Matrix& a, const Vector& v) {
  const auto along = [&v](const Vector& row) {
    return row[0] * v[0] + row[1] * v[1] + row[2] * v[2];
  };
  return {along(a.rows[0]), along(a.rows[1]), along(a.rows[2])};
}

Expr3 operator*(const Matrix& a, const Expr3& v) {
  const Matrix plain = a.snapped();
  Expr3 result;
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t index = 0; index < 3; ++index) {
      const double factor = plain.rows[row][index];
      if (factor != 0 && !v[index].is(0)) {
        const Expr term = v[index] * std::abs(factor);
        result[row] = factor > 0 ? result[row] + term : result[row] - term;
      }
    }
  }
  return result;
}

}  // namespace mote::importer
