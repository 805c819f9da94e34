#include "import/godot/space.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/geometry.h"

namespace mote::importer::godot {

Frame Frame::operator*(const Frame& inner) const {
  return {basis * inner.basis, origin + basis * inner.origin};
}

Vec3 vector_of(foreign::Value value, Vec3 usual) {
  const std::vector<double> numbers = value.numbers();
  const auto part = [&](std::size_t index, float otherwise) {
    return index < numbers.size() ? static_cast<float>(std::clamp(numbers[index], -1e9, 1e9))
                                  : otherwise;
  };
  return {part(0, usual.x), part(1, usual.y), part(2, usual.z)};
}

Expr3 parts_of(Vec3 v) {
  const float crumb = std::max(largest_magnitude(v) * 2e-5f, 1e-6f);
  const auto part = [&](float x) { return Expr(std::abs(x) < crumb ? 0 : x); };
  return {part(v.x), part(v.y), part(v.z)};
}

}  // namespace mote::importer::godot
