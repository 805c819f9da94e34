#include "assets/primitives.h"

#include <algorithm>
#include <array>

#include "assets/art/maths.h"
#include "base/geometry.h"

namespace mote::assets {
namespace {

using namespace art;

constexpr std::uint32_t kSegments = 48;

// Gives its index.
std::uint32_t add_vertex(Model& model, Vec3 position, Vec3 normal, Vec2 uv) {
  model.positions.push_back(position);
  model.normals.push_back(normal);
  model.uvs.push_back(uv);
  model.colors.push_back({1, 1, 1, 1});
  return static_cast<std::uint32_t>(model.positions.size() - 1);
}

// It leaves out one that has no area, as at a pole.
void add_triangle(Model& model, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  const std::vector<Vec3>& at = model.positions;
  if (length(cross(at[b] - at[a], at[c] - at[a])) > 1e-7f) {
    model.indices.insert(model.indices.end(), {a, b, c});
  }
}

// A point of an outline: x is its distance from the axis.
struct Ring {
  Vec2 at;
  Vec2 normal;
};

// Turns an outline about +Y. Seen from outside, u runs to the right from a seam at -Z, and v runs
// down the outline.
void add_turned(Model& model, const std::vector<Ring>& rings, std::uint32_t segments = kSegments) {
  for (std::size_t row = 0; row < rings.size(); ++row) {
    const auto [at, normal] = rings[row];
    const float v = static_cast<float>(row) / static_cast<float>(rings.size() - 1);
    for (std::uint32_t column = 0; column <= segments; ++column) {
      const float u = static_cast<float>(column) / static_cast<float>(segments);
      const Vec2 way = heading(0.75f - u);
      const std::uint32_t last = add_vertex(model, {at.x * way.x, at.y, at.x * way.y},
                                            {normal.x * way.x, normal.y, normal.x * way.y}, {u, v});
      if (row > 0 && column > 0) {
        const std::uint32_t above = last - segments - 1;
        add_triangle(model, above - 1, last - 1, last);
        add_triangle(model, above - 1, last, above);
      }
    }
  }
}

// A convex polygon, anticlockwise. A texture lies flat on it, upright, or for a level one with its
// top toward -Z.
void add_face(Model& model, const std::vector<Vec3>& corners, Vec3 normal) {
  const Vec3 right = direction_or(cross({0, 1, 0}, normal), {1, 0, 0});
  const Vec3 up = cross(normal, right);
  const auto first = static_cast<std::uint32_t>(model.positions.size());
  for (const Vec3 at : corners) {
    const Vec2 uv{saturate((1 + dot(at, right)) / 2), saturate((1 - dot(at, up)) / 2)};
    if (const std::uint32_t last = add_vertex(model, at, normal, uv); last >= first + 2) {
      add_triangle(model, first, last - 1, last);
    }
  }
}

std::vector<Vec3> square_at(Vec3 middle, Vec3 normal, float half_side) {
  const Vec3 right = direction_or(cross({0, 1, 0}, normal), {1, 0, 0}) * half_side;
  const Vec3 up = cross(normal, right);
  return {middle - right - up, middle + right - up, middle + right + up, middle - right + up};
}

void add_disc(Model& model, float height, float facing) {
  std::vector<Vec3> corners;
  for (std::uint32_t i = 0; i < kSegments; ++i) {
    const Vec2 way = heading(-facing * static_cast<float>(i) / kSegments);
    corners.push_back({way.x, height, way.y});
  }
  add_face(model, corners, {0, facing, 0});
}

// Down from the top of a circle, for so many turns.
std::vector<Ring> arc(Vec2 middle, float radius, float turns, int steps) {
  std::vector<Ring> rings;
  for (int i = 0; i <= steps; ++i) {
    const Vec2 normal = heading(0.25f - turns * static_cast<float>(i) / static_cast<float>(steps));
    rings.push_back({middle + normal * radius, normal});
  }
  return rings;
}

// With rings between its ends, so that a texture does not kink where the two differ in size.
std::vector<Ring> slope(Vec2 top, Vec2 bottom, int steps) {
  const Vec2 way = bottom - top;
  std::vector<Ring> rings;
  for (int i = 0; i <= steps; ++i) {
    rings.push_back({top + way * (static_cast<float>(i) / static_cast<float>(steps)),
                     Vec2{-way.y, way.x} * (1 / norm(way))});
  }
  return rings;
}

struct Plane {
  Vec3 normal;
  float distance;
};

std::vector<Vec3> clipped(const std::vector<Vec3>& polygon, const Plane& plane) {
  std::vector<Vec3> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3 from = polygon[i];
    const Vec3 to = polygon[(i + 1) % polygon.size()];
    const float from_height = dot(from, plane.normal) - plane.distance;
    const float to_height = dot(to, plane.normal) - plane.distance;
    if (from_height <= 0) {
      kept.push_back(from);
    }
    if ((from_height <= 0) != (to_height <= 0)) {
      kept.push_back(from + (to - from) * (from_height / (from_height - to_height)));
    }
  }
  return kept;
}

// The solid that lies behind all the planes, scaled so that its furthest corner is at 1.
void add_solid(Model& model, const std::vector<Plane>& planes) {
  std::vector<std::vector<Vec3>> faces;
  float reach = 0;
  for (const Plane& plane : planes) {
    std::vector<Vec3> face = square_at(plane.normal * plane.distance, plane.normal, 4);
    for (const Plane& other : planes) {
      face = &other == &plane ? face : clipped(face, other);
    }
    for (const Vec3 corner : face) {
      reach = std::max(reach, length(corner));
    }
    faces.push_back(std::move(face));
  }
  for (std::size_t i = 0; i < faces.size(); ++i) {
    std::ranges::for_each(faces[i], [reach](Vec3& corner) { corner = corner * (1 / reach); });
    add_face(model, faces[i], planes[i].normal);
  }
}

void box(Model& model) {
  for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
    for (const Vec3 normal : {axis, axis * -1}) {
      add_face(model, square_at(normal, normal, 1), normal);
    }
  }
}

void tube(Model& model) {
  add_turned(model, slope({1, 1}, {1, -1}, 1));
}

void cylinder(Model& model) {
  tube(model);
  add_disc(model, 1, 1);
  add_disc(model, -1, -1);
}

void cone(Model& model) {
  add_turned(model, slope({0, 1}, {1, -1}, 8));
  add_disc(model, -1, -1);
}

// An ellipsoid with flakes struck off it, at places spread by the golden angle.
void rock(Model& model) {
  constexpr int kFaces = 22;
  Dice dice(11);
  std::vector<Plane> planes;
  for (int i = 0; i < kFaces; ++i) {
    const float y = 1 - static_cast<float>(2 * i + 1) / kFaces;
    const Vec2 way = heading(0.381966f * static_cast<float>(i)) * std::sqrt(1 - y * y);
    const Vec3 stray{dice.roll(-1, 1), dice.roll(-1, 1), dice.roll(-1, 1)};
    const Vec3 normal = direction_or(Vec3{way.x, y, way.y} + stray * 0.3f, {});
    const float reach = length({normal.x, normal.y * 0.68f, normal.z * 0.82f});
    planes.push_back({normal, reach * dice.roll(0.78f, 1)});
  }
  add_solid(model, planes);
}

// Six uneven sides that taper downward, with a point at each end.
void crystal(Model& model) {
  Dice dice(3);
  std::vector<Plane> planes;
  for (int side = 0; side < 6; ++side) {
    const Vec2 way = heading((static_cast<float>(side) + dice.roll(-0.15f, 0.15f)) / 6);
    for (const Vec2 cut : {Vec2{-0.07f, 0.24f}, Vec2{0.55f, 0.52f}, Vec2{-0.36f, 0.37f}}) {
      planes.push_back({direction_or({way.x, cut.x, way.y}, {}), cut.y * dice.roll(0.93f, 1.07f)});
    }
  }
  add_solid(model, planes);
}

struct Primitive {
  std::string_view name;
  void (*build)(Model&);
};

constexpr Primitive kPrimitives[] = {
    {"box", box},
    {"sphere", [](Model& model) { add_turned(model, arc({}, 1, 0.5f, 24)); }},
    {"hemisphere", [](Model& model) { add_turned(model, arc({}, 1, 0.25f, 12)); }},
    {"cylinder", cylinder},
    {"tube", tube},
    {"cone", cone},
    {"torus",
     [](Model& model) {
       add_turned(model, arc({0.75f, 0}, 0.25f, 1, 16));
     }},
    {"plane",
     [](Model& model) {
       add_face(model, square_at({}, {0, 1, 0}, 1), {0, 1, 0});
     }},
    {"disc", [](Model& model) { add_disc(model, 0, 1); }},
    {"rock", rock},
    {"crystal", crystal},
};

constexpr auto kPrimitiveNames = [] {
  std::array<std::string_view, std::size(kPrimitives)> names;
  std::ranges::transform(kPrimitives, names.begin(), &Primitive::name);
  return names;
}();

}  // namespace

std::span<const std::string_view> primitive_names() {
  return kPrimitiveNames;
}

std::shared_ptr<const Model> primitive(std::string_view name) {
  static const Memo made;
  const Primitive* found = std::ranges::find(kPrimitives, name, &Primitive::name);
  if (found == std::end(kPrimitives)) {
    return nullptr;
  }
  return made.get(found - kPrimitives, [found] {
    Model model;
    found->build(model);
    end_part(model, {});
    return std::make_shared<const Model>(std::move(model));
  });
}

}  // namespace mote::assets
