// What a particle is drawn as: a quad, a solid or a trail.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "import/godot/emitter.h"

namespace mote::importer::godot {

struct Body {
  enum class Form { None, Quad, Solid, Trail };

  Form form = Form::None;
  Vec3 half_size{1, 1, 1};  // metres; a quad's right and up, or what multiplies the mesh
  Vec3 centre{};
  Matrix lie;        // turns a quad that faces +Z
  std::string mesh;  // for `mesh`
  Object* material = nullptr;
  std::optional<Curve> width;  // along a trail
};

// Of the mesh that a 3D node names by `key`.
Body read_body(const Emitter& emitter, std::string_view key);

// array_mesh.cpp: the triangles that the file itself holds, and the first surface's material.
Body read_array_mesh(const Emitter& emitter, Object& mesh);

}  // namespace mote::importer::godot
