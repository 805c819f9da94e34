#include "import/godot/body.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "base/geometry.h"
#include "foreign/files.h"

namespace mote::importer::godot {
namespace {

constexpr float kHalfTurn = std::numbers::pi_v<float>;

// Past this, more segments do not show on a particle.
constexpr int kMostSegments = 32;

// A point of an outline: x is its distance from the Y axis.
struct Ring {
  Vec2 at;
  Vec2 normal;
};

using Outline = std::vector<Ring>;

float size_of(Object& mesh, std::string_view key) {
  return static_cast<float>(std::clamp(mesh.exact(key).number_or(1), 0.0, 1e5));
}

int segments_of(Object& mesh, std::string_view key, int least) {
  const int count = mesh.whole(key, least, 1000);
  mesh.carry(key, count > kMostSegments ? "it has 32 segments" : "");
  return std::min(count, kMostSegments);
}

// From the top of an ellipse downward, between two angles.
void add_arc(Outline& outline, Vec2 middle, Vec2 radii, Vec2 angles, int steps) {
  for (int step = 0; step <= steps; ++step) {
    const float angle =
        std::lerp(angles.x, angles.y, static_cast<float>(step) / static_cast<float>(steps));
    const Vec2 way{std::sin(angle), std::cos(angle)};
    outline.push_back({{middle.x + way.x * radii.x, middle.y + way.y * radii.y},
                       {way.x * radii.y, way.y * radii.x}});
  }
}

// `u` runs round from +Z toward +X, and `v` down the outline.
MeshDraft lathe(const Outline& outline, int segments, const Matrix& turn = {}) {
  MeshDraft draft;
  const auto columns = static_cast<std::uint32_t>(segments + 1);
  for (std::uint32_t row = 0; row < outline.size(); ++row) {
    const auto [at, normal] = outline[row];
    for (std::uint32_t column = 0; column < columns; ++column) {
      const float u = static_cast<float>(column) / static_cast<float>(segments);
      const Vec3 out{std::sin(2 * kHalfTurn * u), 0, std::cos(2 * kHalfTurn * u)};
      draft.positions.push_back(turn * (out * at.x + kY * at.y));
      draft.normals.push_back(turn * direction_or(out * normal.x + kY * normal.y, kY));
      draft.uvs.push_back({u, static_cast<float>(row) / static_cast<float>(outline.size() - 1)});
      if (const std::uint32_t last = row * columns + column; row > 0 && column > 0) {
        const std::uint32_t above = last - columns;
        draft.indices.insert(draft.indices.end(),
                             {above - 1, last - 1, last, above - 1, last, above});
      }
    }
  }
  return draft;
}

MeshDraft sphere_of(Object& mesh) {
  const Vec2 radii{size_of(mesh, "radius"), size_of(mesh, "height") / 2};
  const int steps = segments_of(mesh, "rings", 1) + 1;
  Outline outline;
  if (mesh.exact("is_hemisphere").flag_or(false)) {
    add_arc(outline, {}, {radii.x, radii.y * 2}, {0, kHalfTurn / 2}, (steps + 1) / 2);
    outline.insert(outline.end(), {{{radii.x, 0}, {0, -1}}, {{}, {0, -1}}});
  } else {
    add_arc(outline, {}, radii, {0, kHalfTurn}, steps);
  }
  return lathe(outline, segments_of(mesh, "radial_segments", 4));
}

MeshDraft cylinder_of(Object& mesh) {
  const float half = size_of(mesh, "height") / 2;
  const Vec2 top{size_of(mesh, "top_radius"), half};
  const Vec2 bottom{size_of(mesh, "bottom_radius"), -half};
  const Vec2 side{2 * half, bottom.x - top.x};
  Outline outline;
  if (mesh.exact("cap_top").flag_or(true)) {
    outline = {{{0, half}, {0, 1}}, {top, {0, 1}}};
  }
  outline.insert(outline.end(), {{top, side}, {bottom, side}});
  if (mesh.exact("cap_bottom").flag_or(true)) {
    outline.insert(outline.end(), {{bottom, {0, -1}}, {{0, -half}, {0, -1}}});
  }
  mesh.idle("rings", "they lie on its straight side");
  return lathe(outline, segments_of(mesh, "radial_segments", 4));
}

// Godot 3's lies along Z, and its height leaves out its ends.
MeshDraft capsule_of(Object& mesh, bool is_old) {
  const float radius = size_of(mesh, "radius");
  const float half = is_old ? size_of(mesh, "mid_height") / 2
                            : std::max(size_of(mesh, "height") / 2 - radius, 0.0f);
  const int steps = segments_of(mesh, "rings", 0) + 1;
  Outline outline;
  add_arc(outline, {0, half}, {radius, radius}, {0, kHalfTurn / 2}, steps);
  add_arc(outline, {0, -half}, {radius, radius}, {kHalfTurn / 2, kHalfTurn}, steps);
  return lathe(outline, segments_of(mesh, "radial_segments", 4),
               Matrix::about(kX, is_old ? kHalfTurn / 2 : 0));
}

MeshDraft torus_of(Object& mesh) {
  const float inner = size_of(mesh, "inner_radius");
  const float outer = size_of(mesh, "outer_radius");
  const float thickness = std::abs(outer - inner) / 2;
  Outline outline;
  add_arc(outline, {(inner + outer) / 2, 0}, {thickness, thickness},
          {kHalfTurn / 2, kHalfTurn * 2.5f}, segments_of(mesh, "ring_segments", 3));
  return lathe(outline, segments_of(mesh, "rings", 3));
}

MeshDraft prism_of(Object& mesh) {
  const Vec3 half = vector_of(mesh.exact("size")) * 0.5f;
  const float peak = size_of(mesh, "left_to_right") * 2 - 1;
  MeshDraft draft{
      .indices = {0, 1, 2, 3, 5, 4, 0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2, 2, 5, 3, 2, 3, 0}};
  for (const float z : {half.z, -half.z}) {
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{peak, 1}}) {
      draft.positions.push_back({corner.x * half.x, corner.y * half.y, z});
      draft.uvs.push_back({(1 + corner.x) / 2, (1 - corner.y) / 2});
    }
  }
  return draft;
}

std::optional<MeshDraft> primitive_of(Object& mesh, bool is_old) {
  const std::string_view type = mesh.type;
  return type == "SphereMesh"     ? sphere_of(mesh)
         : type == "CylinderMesh" ? cylinder_of(mesh)
         : type == "CapsuleMesh"  ? capsule_of(mesh, is_old)
         : type == "TorusMesh"    ? torus_of(mesh)
         : type == "PrismMesh"    ? std::optional(prism_of(mesh))
                                  : std::nullopt;
}

Body quad_of(Object& mesh) {
  const std::array lies{Matrix::about(kY, kHalfTurn / 2), Matrix::about(kX, -kHalfTurn / 2),
                        Matrix()};
  mesh.exact("orientation");
  const Matrix& lie = lies[static_cast<std::size_t>(mesh.whole("orientation", 0, 2))];
  return {Body::Form::Quad, vector_of(mesh.exact("size")) * 0.5f,
          vector_of(mesh.exact("center_offset")), lie};
}

// With no trail to bend it, it is a straight rod.
Body trail_of(const Emitter& emitter, Object& mesh) {
  mesh.approximate("*", "it is a flat strip that faces the camera, or a plain rod");
  const float radius =
      mesh.type == "TubeTrailMesh" ? size_of(mesh, "radius") : size_of(mesh, "size") / 2;
  if (emitter.node.flag("trail_enabled")) {
    return {.form = Body::Form::Trail,
            .half_size = Vec3{1, 1, 1} * radius,
            .width = Curve::read(mesh, "curve")};
  }
  const float half = size_of(mesh, "sections") * size_of(mesh, "section_length") / 2;
  return {.form = Body::Form::Solid, .half_size = {radius, half, radius}, .mesh = "cylinder"};
}

Result<Body> body_of(const Emitter& emitter, Object& mesh) {
  Assets& assets = emitter.project.job.assets;
  if (!mesh.error.empty()) {
    return Error{mesh.error};
  }
  if (!mesh.file.empty() && foreign::extension_of(mesh.file) != ".tres") {
    const Result<std::string> name = assets.mesh(mesh.file);
    return name ? Result<Body>(Body{.form = Body::Form::Solid, .mesh = *name}) : name.error();
  }
  if (mesh.type == "QuadMesh" || mesh.type == "PlaneMesh") {
    return quad_of(mesh);
  }
  if (mesh.type.ends_with("TrailMesh")) {
    return trail_of(emitter, mesh);
  }
  if (mesh.type == "BoxMesh" || mesh.type == "CubeMesh") {
    return Body{.form = Body::Form::Solid,
                .half_size = vector_of(mesh.exact("size")) * 0.5f,
                .mesh = "box"};
  }
  Body body = mesh.type == "ArrayMesh" ? read_array_mesh(emitter, mesh) : Body();
  if (const std::optional<MeshDraft> draft = primitive_of(mesh, emitter.is_old)) {
    if (const Result<std::string> name = assets.add_mesh(mesh.type, *draft)) {
      body = {.form = Body::Form::Solid, .mesh = *name};
    }
  }
  if (body.form == Body::Form::None) {
    return Error{fmt::format("this {} has no triangles that can be read", mesh.type)};
  }
  return body;
}

Body stand_in_for(const Object& mesh) {
  if (mesh.type == "PointMesh") {
    return {Body::Form::Quad, {0.005f, 0.005f, 0}};
  }
  return {.form = Body::Form::Solid, .half_size = {0.5f, 0.5f, 0.5f}, .mesh = "sphere"};
}

}  // namespace

Body read_body(const Emitter& emitter, std::string_view key) {
  Object& mesh = emitter.node.follow(key);
  if (!mesh) {
    return {};
  }
  mesh.account(emitter.place.name);
  mesh.structure("material");
  mesh.idle("subdivide_*", "they do not change its shape");
  mesh.approximate("custom_aabb", "each particle is culled by itself");
  const Result<Body> read = body_of(emitter, mesh);
  read ? emitter.node.exact(key) : emitter.node.unsupported(key, read.error().message);
  Body body = read ? *read : stand_in_for(mesh);
  if (body.material == nullptr) {
    body.material = &mesh.follow("material");
  }
  return body;
}

}  // namespace mote::importer::godot
