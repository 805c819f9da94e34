// The meshes that a system draws or is born on: Unity's own, FBX and OBJ models, and mesh assets.
#pragma once

#include <string>

#include "import/unity/project.h"
#include "import/unity/space.h"

namespace mote::importer::unity {

// In Mote's axes, at the size that it has in Unity.
struct Solid {
  Result<std::string> keep(Assets& assets, const Matrix& change) const;
  Vector extent() const;  // of its bounds, in radii

  std::string name;
  MeshDraft mesh{};
  std::string generated{};  // Mote's own that stands for it, whose `mesh` is then at hand too
  Vector unit{1, 1, 1};     // what that is multiplied by
  std::string loss{};
};

Result<Solid> read_solid(Project& project, const Field& reference);

// Unity's Quad: a square of side 1 that faces the usual camera.
Solid unit_quad();

}  // namespace mote::importer::unity
