// Godot's vectors and transforms in Mote's space. In 2D, Y is turned to point up.
#pragma once

#include "foreign/tree.h"
#include "import/expr.h"
#include "import/matrix.h"
#include "mote/vectors.h"

namespace mote::importer::godot {

// As in Godot's own physics, whose gravity is 980.
inline constexpr double kPixelsPerMetre = 100;

inline constexpr Vec3 kX{1, 0, 0};
inline constexpr Vec3 kY{0, 1, 0};
inline constexpr Vec3 kZ{0, 0, 1};

struct Frame {
  Frame operator*(const Frame& inner) const;

  Matrix basis;
  Vec3 origin{};  // metres
};

// Of a Vector2 or a Vector3, as it is written.
Vec3 vector_of(foreign::Value value, Vec3 usual = {});

// Without the crumbs that a turn leaves beside a large component.
Expr3 parts_of(Vec3 v);

}  // namespace mote::importer::godot
