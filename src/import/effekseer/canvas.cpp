#include "import/effekseer/canvas.h"

#include <algorithm>
#include <cmath>

#include "import/color.h"

namespace mote::importer::effekseer {

using When = Scribe::When;

Billboard Canvas::billboard(const std::string& path, Billboard otherwise) const {
  return static_cast<Billboard>(
      sheet().choose(path, static_cast<int>(otherwise), {"", "", "", "", ""}));
}

void Canvas::face(Billboard billboard, const std::string& path, bool as_mesh) {
  is_mesh = as_mesh;
  Term turn = frame.turn;
  if (is_mesh && billboard == Billboard::Axis) {
    sheet().approximate(path,
                        "a mesh cannot turn about an axis to the camera, so an upright one "
                        "faces it, and a tilted one stays as it is turned");
    billboard = turn.is(0) ? Billboard::Camera : Billboard::Fixed;
  }
  if (billboard == Billboard::Camera || billboard == Billboard::Directional) {
    if (!actor.role->has_children) {
      sheet().idle("RotationValues", "this billboard is not turned by it");
    }
    turn = 0;
  } else if (billboard == Billboard::Rolled && !(turn[0].is(0) && turn[1].is(0))) {
    turn = vec(0, 0,
               calculate("atan2", {rotate(vec(1, 0, 0), turn)[1], rotate(vec(0, 1, 0), turn)[1]}));
  } else if (billboard == Billboard::Fixed && !is_mesh) {
    // Mote's quad lies level, and Effekseer's stands in the XY plane.
    const Term upright = vec(90 * kDegree, 0, 0);
    if (turn.triple()) {
      turn = turns(turn, upright);
    } else {
      layer.vector(layer["orientation"], upright, When::Life);
    }
  }
  mirrors = billboard == Billboard::Fixed;
  if (billboard == Billboard::Directional) {
    sheet().approximate(path, "it points along its velocity, and stays round when seen end-on");
  }
  constexpr const char* kModes[] = {"camera", "axis", "normal", "camera", "velocity"};
  const std::string_view mode = kModes[static_cast<std::size_t>(billboard)];
  if (mode != (is_mesh ? "normal" : "camera")) {
    layer["facing"] = mode;
  }
  if (billboard == Billboard::Rolled && !turn.has(Term::kVaries)) {
    layer.number(layer["rotation"], turn[2], When::Birth);
  } else if (!turn.is(0)) {
    layer.vector(layer["turn"], turn, When::Life);
  }
}

void Canvas::set_size(const Term& size) {
  if (mirrors && (size->is_vector || size.span().high < 0)) {
    layer["radius"] = 1;
    layer.vector(layer["proportions"], size, When::Life);
    return;
  }
  const Term whole = calculate("abs", {size});
  typical_radius = std::max(whole.span().middle(), 1e-3);
  if (!size->is_vector && !size.has(Term::kVaries)) {
    layer.number(layer["radius"], whole, When::Birth);
    return;
  }
  layer["radius"] = 1;
  if (size->is_vector) {
    typical_radius = 1;
    layer.vector(layer["proportions"], whole, When::Life);
  } else {
    layer.formula(layer["sizeOverLife"], whole, When::Life);
  }
}

void Canvas::set_mesh(std::string_view name, const MeshDraft& mesh) {
  const Result<std::string> file = job.assets.add_mesh(name, mesh);
  is_blank = !file;
  if (file) {
    layer["mesh"] = *file;
  }
}

Term surface(const char* name, bool is_vector) {
  return Term::name(name, {-kEndless, kEndless}, Term::kOfSurface, is_vector);
}

void join_grid(MeshDraft& mesh, std::uint32_t columns, std::uint32_t rows) {
  for (std::uint32_t row = 0; row + 1 < rows; ++row) {
    for (std::uint32_t column = 0; column + 1 < columns; ++column) {
      const std::uint32_t a = row * columns + column;
      const std::uint32_t b = a + columns;
      mesh.indices.insert(mesh.indices.end(), {a, a + 1, b, b, a + 1, b + 1});
    }
  }
}

Vec3 to_vec3(const Term& constant) {
  const auto part = [&](std::size_t axis) {
    return static_cast<float>(constant[axis].span().middle());
  };
  return {part(0), part(1), part(2)};
}

std::array<float, 4> vertex_color(const Paint& paint) {
  const Vec3 rgb = to_vec3(paint.rgb);
  const Color light = Color::from_srgb(rgb.x, rgb.y, rgb.z, paint.alpha.span().middle());
  return {static_cast<float>(light.r), static_cast<float>(light.g), static_cast<float>(light.b),
          static_cast<float>(light.a)};
}

}  // namespace mote::importer::effekseer
