#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "assets/model.h"
#include "mote/vectors.h"

namespace mote::importer {

// Right-handed, with anticlockwise triangles. All but `positions` and `indices` may be empty.
struct MeshDraft {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
  std::vector<std::array<float, 2>> uvs;     // v runs down from the texture's top
  std::vector<std::array<float, 4>> colors;  // linear, with straight alpha
  std::vector<std::uint32_t> indices;
};

// Its geometry, with no materials.
inline MeshDraft draft_of(const assets::Model& model) {
  MeshDraft mesh{.positions = model.positions, .normals = model.normals, .indices = model.indices};
  for (const Vec2& uv : model.uvs) {
    mesh.uvs.push_back({uv.x, uv.y});
  }
  for (const Rgba& color : model.colors) {
    mesh.colors.push_back({color.r, color.g, color.b, color.a});
  }
  return mesh;
}

}  // namespace mote::importer
