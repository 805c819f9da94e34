#pragma once

#include <cstdint>
#include <span>

#include "base/array.h"
#include "mote/status.h"
#include "mote/vectors.h"

namespace mote::scene {

// A surface to be born on, which the host supplies for one instance.
struct HostMesh {
  explicit HostMesh(Allocator& allocator)
      : corners(allocator), corners_before(allocator), area_up_to(allocator) {}

  // A point that is uniform by area if `seed` is random. `back` is the share of the step in hand
  // that is still to come.
  Vec3 sample(std::uint32_t seed, float back) const;

  std::uint32_t owner = 0;  // the instance's index and generation
  std::uint32_t generation = 0;
  bool has_stepped = false;
  Array<Vec3> corners;         // three for each triangle
  Array<Vec3> corners_before;  // as the last step left them; empty if they have not moved since
  Array<double> area_up_to;    // the end of each triangle
};

class HostMeshes {
 public:
  explicit HostMeshes(Allocator& allocator) : meshes_(allocator) {}

  // As World::set_mesh describes it.
  Status set(std::uint32_t owner, std::uint32_t generation, std::span<const Vec3> vertices,
             std::span<const std::uint32_t> indices);

  // Null for none. No two instances of a world have one generation.
  const HostMesh* find(std::uint32_t generation) const;

  // Frees each mesh for which `is_playing(owner, generation)` is false.
  template <class IsPlaying>
  void end_step(IsPlaying is_playing) {
    meshes_.erase_if(
        [&](const HostMesh& mesh) { return !is_playing(mesh.owner, mesh.generation); });
    for (HostMesh& mesh : meshes_) {
      mesh.has_stepped = true;
      mesh.corners_before.clear();
    }
  }

  void clear() { meshes_ = Array<HostMesh>(meshes_.allocator()); }

 private:
  Array<HostMesh> meshes_;  // in order of generation
};

}  // namespace mote::scene
