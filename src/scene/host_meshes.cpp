#include "scene/host_meshes.h"

#include <algorithm>

#include "base/hash.h"
#include "scene/ranges.h"
#include "scene/wide.h"

namespace mote::scene {
namespace {

// False, and the mesh as it was, if memory ran out.
bool copy_pose(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices,
               HostMesh& mesh) {
  if (!mesh.corners.reserve(indices.size()) || !mesh.area_up_to.reserve(indices.size() / 3)) {
    return false;
  }
  if (indices.size() != mesh.corners.size()) {
    mesh.has_stepped = false;
    mesh.corners_before.clear();
  } else if (mesh.has_stepped && mesh.corners_before.empty() &&
             !mesh.corners_before.assign(mesh.corners)) {
    return false;
  }

  mesh.corners.clear();
  mesh.area_up_to.clear();
  for (const std::uint32_t index : indices) {
    mesh.corners.push_reserved(vertices[index]);
  }
  double area = 0;
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const Vec3* const corner = &mesh.corners[first];
    area += length(cross(widen(corner[1] - corner[0]), widen(corner[2] - corner[0]))) / 2;
    mesh.area_up_to.push_reserved(area);
  }
  return true;
}

}  // namespace

Vec3 HostMesh::sample(std::uint32_t seed, float back) const {
  const auto draw = [seed](std::uint32_t key) { return hash(seed, key) * 0x1p-32; };
  const std::size_t last = area_up_to.size() - 1;
  const double* const found =
      std::upper_bound(area_up_to.begin(), &area_up_to[last], draw(0) * area_up_to[last]);
  const auto first = static_cast<std::size_t>(found - area_up_to.begin()) * 3;

  const auto outward = static_cast<float>(std::sqrt(draw(1)));
  const auto across = static_cast<float>(draw(2));
  const auto point_on = [&](const Vec3* corner) {
    return corner[0] + (corner[1] - corner[0] + (corner[2] - corner[1]) * across) * outward;
  };
  const Vec3 now = point_on(&corners[first]);
  return corners_before.empty() ? now : now + (point_on(&corners_before[first]) - now) * back;
}

Status HostMeshes::set(std::uint32_t owner, std::uint32_t generation,
                       std::span<const Vec3> vertices, std::span<const std::uint32_t> indices) {
  if (!is_mesh(vertices, indices)) {
    return Status::InvalidArgument;
  }
  if (indices.empty()) {
    meshes_.erase_if([&](const HostMesh& mesh) { return mesh.generation == generation; });
    return Status::Ok;
  }
  const auto place = static_cast<std::size_t>(
      std::ranges::lower_bound(meshes_, generation, {}, &HostMesh::generation) - meshes_.begin());
  if (find(generation) != nullptr) {
    return copy_pose(vertices, indices, meshes_[place]) ? Status::Ok : Status::OutOfMemory;
  }
  HostMesh mesh(meshes_.allocator());
  mesh.owner = owner;
  mesh.generation = generation;
  if (!copy_pose(vertices, indices, mesh) || !meshes_.push(std::move(mesh))) {
    return Status::OutOfMemory;
  }
  std::rotate(meshes_.begin() + place, meshes_.end() - 1, meshes_.end());
  return Status::Ok;
}

const HostMesh* HostMeshes::find(std::uint32_t generation) const {
  const HostMesh* const found =
      std::ranges::lower_bound(meshes_, generation, {}, &HostMesh::generation);
  return found != meshes_.end() && found->generation == generation ? found : nullptr;
}

}  // namespace mote::scene
