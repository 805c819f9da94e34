#include "flat/quad.h"

namespace mote::flat {
namespace {

// The width of a streak that has no velocity to stretch it, as a share of its length.
constexpr float kNeedleWidth = 0.25f;

// Seen edge-on, a card still shows this share of its width.
constexpr float kCardThickness = 0.04f;

// The least half width, in metres at this place.
float least_at(const Particle& particle, const Lens& lens, Vec3 place) {
  return std::max(0.5f * particle.material->min_pixels * lens.pixel_at(place), 1e-12f);
}

// Its up is the axis, and it is turned about that to the eye.
Axes turned_to_eye(const Axes& turn, Vec3 eye) {
  const Vec3 right = direction_or(cross(turn.y, eye), turn.x);
  return {right, turn.y, cross(right, turn.y)};
}

Axes facing_axes(const Particle& particle, const Lens& lens, Facing facing) {
  if (facing == Facing::Axis || facing == Facing::Volume) {
    return turned_to_eye(compose(lens.from_world(), particle.turn),
                         lens.to_camera(particle.position));
  }
  const float c = std::cos(particle.pose.x * kTurn);
  const float s = std::sin(particle.pose.x * kTurn);
  if (facing == Facing::Camera) {
    return {{c, s, 0}, {-s, c, 0}, {0, 0, 1}};
  }
  const float tip = facing == Facing::Tumbling ? particle.pose.y * kTurn : 0;
  const Axes tipped{
      {1, 0, 0}, {0, std::sin(tip), -std::cos(tip)}, {0, std::cos(tip), std::sin(tip)}};
  const Axes level = compose({{c, 0, -s}, {0, 1, 0}, {s, 0, c}}, tipped);
  return compose(lens.from_world(),
                 facing == Facing::Fixed ? compose(particle.turn, level) : level);
}

// Mirrors it, and turns its paint anticlockwise within its outline.
void arrange_paint(Quad& quad, Vec3 size, float turns) {
  const float c = turns == 0 ? 1 : std::cos(turns * kTurn);
  const float s = turns == 0 ? 0 : std::sin(turns * kTurn);
  const auto arrange = [&](Vec3& right, Vec3& up) {
    const Vec3 across = right * sign_of(size.x);
    const Vec3 along = up * sign_of(size.y);
    right = across * c + along * s;
    up = along * c - across * s;
  };
  arrange(quad.right, quad.up);
  arrange(quad.axes.x, quad.axes.y);
}

// The height is that of the circle in the quad, which holds still while the quad spins.
void let_sag(Quad& quad, const Particle& particle, const Lens& lens, float true_share) {
  if (particle.sag == 0) {
    return;
  }
  const float right = true_share * std::abs(dot(lens.world_up(), quad.right));
  const float up = true_share * std::abs(dot(lens.world_up(), quad.up));
  const bool is_square = particle.material->shape == Shape::Square;
  const float height = is_square ? right + up : length({right, up, 0});
  const float stretch = sag_stretch(particle.sag, height, particle.radius);
  quad.centre = quad.centre - lens.world_up() * (0.5f * particle.sag);
  quad.right = lens.stretched_upright(quad.right, stretch);
  quad.up = lens.stretched_upright(quad.up, stretch);
}

// Shears a quad that is seen nearly edge-on, across the screen, until it is `least` wide there.
void open_up(Quad& quad, const Lens& lens, float least, float thickness) {
  const Axes seen{lens.on_screen(quad.right, quad.centre), lens.on_screen(quad.up, quad.centre)};
  // The direction in the paint that is longest on the screen is an eigenvector.
  const float trace = dot(seen.x, seen.x) + dot(seen.y, seen.y) + 1e-30f;
  const float lean = 0.5f * (dot(seen.x, seen.x) - dot(seen.y, seen.y)) / trace;
  const float skew = dot(seen.x, seen.y) / trace;
  const float spread = length({lean, skew, 0}) + std::abs(lean);
  const Vec3 longest =
      direction_or(lean > 0 ? Vec3{spread, skew, 0} : Vec3{skew, spread, 0}, {0, 1, 0});

  const Vec3 shortest = left_of(longest);
  const Vec3 across = left_of(direction_or(transform(seen, longest), {0, 1, 0}));
  const float width = dot(across, transform(seen, shortest));
  const float drawn = std::max(std::abs(width), least);
  const Vec3 shear = across * (sign_of(width) * drawn - width);
  quad.right = quad.right + shear * shortest.x;
  quad.up = quad.up + shear * shortest.y;
  quad.dimming *= std::min(std::max(std::abs(width), thickness) / drawn, 1.0f);
}

Quad card_quad(const Particle& particle, const Lens& lens) {
  const Material& material = *particle.material;
  const Vec3 size = Vec3{particle.size.x, particle.size.y, 1} * particle.radius;
  const float width = std::abs(size.x) * (material.shape == Shape::Streak ? kNeedleWidth : 1);
  float height = std::abs(size.y);

  Quad quad{.axes = facing_axes(particle, lens, material.facing)};
  const Vec3 pivot = times(material.pivot, size);
  quad.centre = particle.position - transform(quad.axes, {pivot.x, pivot.y, 0});
  if (material.facing == Facing::Volume) {
    const Vec3 eye = lens.to_camera(quad.centre);
    const Vec3 right = turned_to_eye(quad.axes, eye).x;
    height = std::sqrt(mix(square(height), square(width), saturate(square(dot(quad.axes.y, eye)))));
    quad.axes = {right, cross(eye, right), eye};
  }
  quad.centre = quad.centre - quad.axes.z * pivot.z;

  const float least = least_at(particle, lens, quad.centre);
  const Vec2 drawn{std::max(width, least), std::max(height, least)};
  quad.right = quad.axes.x * drawn.x;
  quad.up = quad.axes.y * drawn.y;
  quad.elongation = std::max(drawn.y / drawn.x, 1.0f);
  quad.dimming = width / drawn.x * (height / drawn.y);

  const bool on_axis = material.facing == Facing::Axis || material.facing == Facing::Volume;
  const bool can_lie = !on_axis && material.facing != Facing::Camera;
  quad.lift = can_lie ? lens.lift_of(quad.axes.z, quad.centre) : 0;
  arrange_paint(quad, size, on_axis ? particle.pose.x : 0);
  let_sag(quad, particle, lens, std::max(width / drawn.x, height / drawn.y));
  if (material.facing != Facing::Camera || particle.sag != 0) {
    // Seen along its axis a quad swings round at the least move, so there it must show nothing.
    open_up(quad, lens, least, on_axis ? 0 : kCardThickness * std::min(drawn.x, drawn.y));
  }
  return quad;
}

// Each end faces the camera at its own depth, so a streak seen end-on is a dot.
Quad streak_quad(const Particle& particle, const Lens& lens) {
  const Vec3 half_streak = lens.in_view(particle.pose) * 0.5f;
  const Vec3 middle = particle.position - half_streak;
  const Vec3 seen = lens.on_screen(half_streak, middle);
  const Vec3 up = direction_or(seen, {0, 1, 0});

  const Vec3 size = Vec3{particle.size.x, particle.size.y, 1} * particle.radius;
  const auto widened = [&](Vec3 place) {
    const float least = least_at(particle, lens, place);
    return Vec3{std::max(std::abs(size.x), least), std::max(std::abs(size.y), least), 0};
  };
  const Vec3 at_tail = widened(middle - half_streak);
  const Vec3 flare = (widened(particle.position) - at_tail) * 0.5f;
  const Vec3 drawn = at_tail + flare;
  const float true_share = (length(seen) + std::abs(size.y)) / (length(seen) + drawn.y);

  Quad quad{.axes = {{up.y, -up.x, 0}, up, {0, 0, 1}}};
  quad.centre = middle + up * flare.y - transform(quad.axes, times(particle.material->pivot, size));
  quad.right = quad.axes.x * drawn.x;
  quad.up = half_streak + up * drawn.y;
  quad.taper = flare.x / drawn.x * sign_of(size.y);
  quad.elongation = std::max((length(seen) + drawn.y) / drawn.x, 1.0f);
  quad.dimming = std::abs(size.x) / drawn.x * true_share;
  arrange_paint(quad, size, 0);
  let_sag(quad, particle, lens, true_share);
  return quad;
}

Quad decal_quad(const Particle& particle, const Lens& lens) {
  const Axes axes = facing_axes(particle, lens, Facing::Fixed);
  return {.centre = particle.position,
          .right = axes.x * (particle.radius * particle.size.x),
          .up = axes.y * (particle.radius * particle.size.z),
          .axes = axes,
          .lift = lens.pixel_at(particle.position)};
}

}  // namespace

Quad quad_of(const Particle& particle, const Lens& lens) {
  if (particle.material->geometry == Geometry::Decal) {
    return decal_quad(particle, lens);
  }
  return particle.material->facing == Facing::Velocity ? streak_quad(particle, lens)
                                                       : card_quad(particle, lens);
}

}  // namespace mote::flat
