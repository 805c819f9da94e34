#include "flat/figures.h"

#include <algorithm>

#include "flat/quad.h"

namespace mote::flat {
namespace {

// Corners come in pairs, and two triangles join each pair to the next.
template <std::uint32_t Rungs, std::uint32_t Corners>
constexpr std::array<std::uint32_t, 6 * Rungs> ladder() {
  constexpr std::uint32_t kRung[] = {0, 1, 2, 2, 1, 3};
  std::array<std::uint32_t, 6 * Rungs> indices{};
  for (std::uint32_t index = 0; index < indices.size(); ++index) {
    indices[index] = (index / 6 * 2 + kRung[index % 6]) % Corners;
  }
  return indices;
}

constexpr std::array kQuadIndices = ladder<1, 4>();

// How far a cloud's normal leans out at the edges of its quad or strip.
constexpr float kRoundness = 0.6f;

Rgba dimmed(Rgba color, float share) {
  color.a *= share;
  return color;
}

// A StripPoint in view space, widened to the material's least width.
struct Joint {
  Vec3 position;
  Vec3 side;
  float dimming = 1;
};

// As strip.glsl has it, a joint depends on what lies at and beside it alone, so pieces that meet
// leave no crack. `other` is the piece's other end.
Joint joint_of(const Material& material, std::span<const StripPoint> points, std::uint32_t index,
               std::uint32_t other, const Lens& lens) {
  const StripPoint& point = points[index];
  const float along = from_half(point.along);
  const bool is_end = along <= 0 || along >= 1 || index == 0 || index + 1 == points.size();
  const Vec3 heading = is_end ? points[other].position - point.position
                              : points[index + 1].position - points[index - 1].position;
  const Vec3 centre = lens.in_view(point.position);
  const Vec3 side = lens.in_view(unpack_vector(point.side));
  const Vec3 seen = lens.on_screen(side, centre);
  Vec3 across = direction_or(left_of(lens.on_screen(lens.in_view(heading), centre)),
                             direction_or(seen, {1, 0, 0}));
  const float width = std::abs(dot(seen, across));
  const Vec3 other_side = lens.on_screen(lens.in_view(unpack_vector(points[other].side)), centre);
  across = across * sign_of(dot(width != 0 ? seen : other_side, across));

  // A side that shows well grows along itself, which keeps the strip in its plane.
  const float drawn = std::max({width, 0.5f * material.min_pixels * lens.pixel_at(centre), 1e-12f});
  const float radius = length(side);
  const float shows = smoothstep(0.1f, 0.3f, width / std::max(radius, 1e-12f));
  const Vec3 outward = mix(across, side * (1 / std::max(width, 1e-12f)), shows);
  const Vec3 normal = direction_or(cross(side, lens.in_view(heading)), {});
  const float nearer = material.toward_camera * radius + lens.lift_of(normal, centre);
  const Vec3 position = lens.drawn_nearer(centre, centre, radius, nearer);
  const Vec3 edge = centre + side + outward * (drawn - width);
  return {position, lens.drawn_nearer(edge, centre, radius, nearer) - position, width / drawn};
}

// As mesh.glsl has it, a vertex lies at origin + axes * its position.
struct MeshPose {
  Vec3 origin;
  Axes axes;
  Vec3 centre;
  float reach = 0;  // from its centre toward the camera
};

MeshPose pose_of(const Particle& particle, const Lens& lens) {
  const Material& material = *particle.material;
  Vec3 least = material.mesh->vertices[0].position;
  Vec3 most = least;
  // Only these two depend on the mesh's box.
  if (particle.sag != 0 || material.toward_camera != 0) {
    for (const MeshVertex& vertex : material.mesh->vertices) {
      const Vec3 at = vertex.position;
      least = {std::min(least.x, at.x), std::min(least.y, at.y), std::min(least.z, at.z)};
      most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
    }
  }
  const Vec3 middle = mix(least, most, 0.5f);
  const Vec3 half = most - middle;

  const Vec3 size = particle.size * particle.radius;
  const Axes turn =
      material.facing == Facing::Camera ? particle.turn : compose(lens.from_world(), particle.turn);
  Axes axes{turn.x * size.x, turn.y * size.y, turn.z * size.z};
  const Vec3 up = lens.world_up();
  const Vec3 centre =
      particle.position + transform(axes, middle - material.pivot) - up * (0.5f * particle.sag);
  const float height = length(times({dot(up, axes.x), dot(up, axes.y), dot(up, axes.z)}, half));
  const float stretch = sag_stretch(particle.sag, height, particle.radius);
  for (Vec3* axis : {&axes.x, &axes.y, &axes.z}) {
    *axis = lens.stretched_upright(*axis, stretch);
  }
  const float reach = dot({std::abs(axes.x.z), std::abs(axes.y.z), std::abs(axes.z.z)}, half);
  return {centre - transform(axes, middle), axes, centre, reach};
}

}  // namespace

Figure Figures::quad(const Particle& particle, const Lens& lens) {
  const Material& material = *particle.material;
  const Quad quad = quad_of(particle, lens);
  if (quad.dimming <= 0) {
    return {};
  }
  const float reach = std::abs(quad.right.z) + std::abs(quad.up.z);
  const float nearer = material.toward_camera * particle.radius + quad.lift;
  const Vec3 front = quad.axes.z * sign_of(dot(quad.axes.z, lens.to_camera(quad.centre)));
  const bool is_round = material.geometry == Geometry::Quad && quad.lift == 0 &&
                        material.facing != Facing::Tumbling && material.facing != Facing::Fixed;
  const auto corner_at = [&](float u, float v, Vec2 place, float dimming) {
    const Vec3 position = quad.centre + quad.right * (u * (1 + quad.taper * v)) + quad.up * v;
    const Vec3 lean = transform(quad.axes, {u, v, 0}) * (is_round ? kRoundness : 0);
    return Corner{lens.drawn_nearer(position, quad.centre, reach, nearer), place,
                  direction_or(front + lean, front), dimmed(particle.color, dimming)};
  };

  if (is_band(material)) {
    static constexpr std::array kBandIndices = ladder<kBandSides, 2 * kBandSides>();
    // A band too thin for the pixels is widened, and dimmed to match.
    const float least = material.min_pixels * lens.pixel_at(quad.centre) / length(quad.right);
    const float thickness = std::clamp(least, std::max(particle.form, 1e-3f), 1.0f);
    const float dimming = quad.dimming * std::max(particle.form, 1e-3f) / thickness;
    for (std::uint32_t side = 0; side < kBandSides; ++side) {
      const float u = std::cos(kTurn * static_cast<float>(side) / kBandSides);
      const float v = std::sin(kTurn * static_cast<float>(side) / kBandSides);
      few_corners_[2 * side] =
          corner_at(u * (1 - thickness), v * (1 - thickness), {0, 0.5f}, dimming);
      few_corners_[2 * side + 1] = corner_at(u, v, {1, 0.5f}, dimming);
    }
    return {few_corners_, kBandIndices};
  }
  for (std::uint32_t index = 0; index < 4; ++index) {
    const Vec2 place{static_cast<float>(index & 1), index < 2 ? 1.0f : 0.0f};
    few_corners_[index] = corner_at(2 * place.x - 1, 1 - 2 * place.y, place, quad.dimming);
  }
  return {std::span(few_corners_).first(4), kQuadIndices, quad.elongation};
}

Figure Figures::strip(const Particle& particle, std::span<const StripPoint> points,
                      std::uint32_t first, const Lens& lens) {
  if (points.size() < 2 || first >= points.size() - 1) {
    return {};
  }
  for (std::uint32_t end = 0; end < 2; ++end) {
    const StripPoint& point = points[first + end];
    const Joint joint = joint_of(*particle.material, points, first + end, first + 1 - end, lens);
    if (!std::isfinite(point.u)) {
      return {};
    }
    const Vec3 eye = lens.to_camera(joint.position);
    const Vec3 lean = direction_or(joint.side, {}) * kRoundness;
    const Rgba color = dimmed(unpack_color(point.color), joint.dimming);
    few_corners_[2 * end] = {
        joint.position - joint.side, {point.u, 0}, direction_or(eye - lean, eye), color};
    few_corners_[2 * end + 1] = {
        joint.position + joint.side, {point.u, 1}, direction_or(eye + lean, eye), color};
  }
  return {std::span(few_corners_).first(4), kQuadIndices};
}

std::optional<Figure> Figures::mesh(const Particle& particle, const MeshPart& part,
                                    const Lens& lens) {
  const Material& material = *particle.material;
  const std::span indices = material.mesh->indices.subspan(part.first_index, part.index_count);
  if (indices.empty()) {
    return Figure{};
  }
  const auto [lowest, highest] = std::ranges::minmax(indices);
  indices_.clear();
  if (!corners_.resize_for_overwrite(highest - lowest + 1) || !indices_.reserve(indices.size())) {
    return std::nullopt;
  }

  // The cofactors turn normals as the inverse transpose does, and survive a size of 0.
  const MeshPose pose = pose_of(particle, lens);
  const auto [x, y, z] = pose.axes;
  const Axes cofactors{cross(y, z), cross(z, x), cross(x, y)};
  const float handedness = sign_of(dot(cofactors.x, x));
  for (std::size_t index = 0; index < corners_.size(); ++index) {
    const MeshVertex& vertex = material.mesh->vertices[lowest + index];
    const auto channel = [&](int which) { return static_cast<float>(vertex.color[which]) / 255; };
    const Vec3 position = pose.origin + transform(pose.axes, vertex.position);
    const Vec3 normal = direction_or(transform(cofactors, vertex.normal) * handedness, {0, 0, 1});
    // One that faces well away is seen from its back, and not at the outline of a smooth front.
    const float side = sign_of(dot(normal, lens.to_camera(position)) + 0.3f);
    corners_[index] = {
        lens.drawn_nearer(position, pose.centre, pose.reach,
                          material.toward_camera * particle.radius),
        vertex.uv, normal * side,
        times(times(particle.color, part.color), {channel(0), channel(1), channel(2), channel(3)})};
  }

  for (const bool wants_front : {false, true}) {
    for (std::size_t first = 0; first + 3 <= indices.size(); first += 3) {
      const auto at = [&](std::size_t turn) {
        return corners_[indices[first + turn] - lowest].position;
      };
      const float facing = dot(cross(at(1) - at(0), at(2) - at(0)), lens.to_camera(at(0)));
      if ((facing * handedness > 0) == wants_front) {
        for (const std::uint32_t index : indices.subspan(first, 3)) {
          indices_.push_reserved(index - lowest);
        }
      }
    }
  }
  return Figure{.corners = corners_, .indices = indices_, .emission = part.emission};
}

}  // namespace mote::flat
