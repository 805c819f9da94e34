#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "assets/limits.h"
#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {
namespace {

static_assert(assets::kMaxTriangles <= ir::kMaxTableSize);

// A triangle is its first corner, the way from there to the second, and on to the third.
struct Triangles {
  std::array<std::vector<Vec3>, 3> legs;
  std::vector<float> share_before;  // of the whole area
};

// `stretch` weighs the triangles as they will be once it has been applied.
Triangles list_triangles(const assets::Model& mesh, Vec3 stretch) {
  const Vec3 faces{stretch.y * stretch.z, stretch.x * stretch.z, stretch.x * stretch.y};
  Triangles triangles;
  std::vector<double> area_before;
  double area = 0;
  for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
    const auto corner = [&](std::size_t which) {
      return mesh.positions[mesh.indices[first + which]];
    };
    const std::array legs{corner(0), corner(1) - corner(0), corner(2) - corner(1)};
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
      triangles.legs[leg].push_back(legs[leg]);
    }
    const Vec3 normal = cross(legs[1], legs[2]);
    const double x = double{normal.x} * faces.x;
    const double y = double{normal.y} * faces.y;
    const double z = double{normal.z} * faces.z;
    area_before.push_back(area);
    area += std::sqrt(x * x + y * y + z * z);
  }
  for (const double before : area_before) {
    triangles.share_before.push_back(area > 0 ? static_cast<float>(before / area) : 1);
  }
  return triangles;
}

// A size that is known only at birth, or that flattens the mesh, leaves the weights as they are.
Vec3 known_stretch(const Float3& size) {
  std::array<float, 3> parts{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    parts[axis] = ir::to_float(size[axis].value->immediate);
    if (size[axis].value->op != ir::Op::Constant || parts[axis] == 0) {
      return {1, 1, 1};
    }
  }
  return {parts[0], parts[1], parts[2]};
}

// A binary search for the last triangle that starts at or before `share`.
Float find_triangle(std::vector<float> share_before, const Float& share) {
  const std::size_t padded = std::bit_ceil(share_before.size());
  share_before.resize(padded, 1);
  const ir::Table table = std::make_shared<const std::vector<float>>(std::move(share_before));
  Float index;
  for (std::size_t stride = padded / 2; stride > 0; stride /= 2) {
    const Float further = index + static_cast<double>(stride);
    index = select(fetch(table, further) <= share, further, index);
  }
  return index;
}

Float3 sample_triangles(const Scope& birth, const Triangles& triangles) {
  const Float index = find_triangle(triangles.share_before, birth.random("from", 0));
  const auto leg = [&](std::size_t which) {
    return fetch(ir::make_table(triangles.legs[which]), index);
  };
  return leg(0) + (leg(1) + leg(2) * birth.random("from", 2)) * sqrt(birth.random("from", 1));
}

}  // namespace

Float3 sample_mesh(const Scope& birth, const description::Source& source, const Float3& size) {
  const Float3 of_file =
      source.mesh ? sample_triangles(birth, list_triangles(*source.mesh->data, known_stretch(size)))
                  : Float3{};
  return select(ir::input<Mask>(Input::HasMesh), input3(Input::MeshPoint), of_file) * size;
}

}  // namespace mote::compiler
