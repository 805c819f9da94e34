// Places a particle's quad in view space.
#ifndef QUAD_GLSL
#define QUAD_GLSL

#include "instance.glsl"
#include "space.glsl"

// The width of a streak that has no velocity to stretch it, as a share of its length.
const float kNeedleWidth = 0.25;

// Seen edge-on, a card still shows this share of its width.
const float kCardThickness = 0.04;

// The paint at uv is drawn at centre + right * uv.x * (1 + taper * uv.y) + up * uv.y.
struct Quad {
  vec3 centre;
  vec3 right;
  vec3 up;
  float taper;
  mat3 axes;         // unit vectors along its paint's right and up, and its normal, for lighting
  float elongation;  // its length over its width
  float dimming;     // its true area over its drawn area
  float lift;
};

// The least half width, in metres at this place.
float least_at(Placement placement, vec3 place) {
  return placement.least_radius * pixel_size(-place.z);
}

// Its up is the axis, and it is turned about that to the eye.
mat3 axis_axes(mat3 turn, vec3 eye) {
  vec3 right = direction_or(cross(turn[1], eye), turn[0]);
  return mat3(right, turn[1], cross(right, turn[1]));
}

mat3 axes_of(Instance instance) {
  uint facing = instance.placement.facing;
  vec3 pose = instance.particle.pose;
  if (facing == kFacesAxis || facing == kFacesVolume) {
    return axis_axes(view.from_world * instance.extra.turn, to_camera(instance.particle.position));
  }
  mat3 level = level_axes(pose.x, facing == kFacesTumbling ? pose.y : 0.0);
  if (facing == kFacesCamera) {
    return mat3(level[0].x, -level[0].z, 0, level[0].z, level[0].x, 0, 0, 0, 1);
  }
  return view.from_world * (facing == kFacesFixed ? instance.extra.turn * level : level);
}

// Mirrors it, and turns its paint anticlockwise within its outline.
void arrange_paint(inout Quad quad, vec2 size, float turns) {
  float c = cos(turns * kTurn);
  float s = sin(turns * kTurn);
  vec2 mirror = vec2(sign_of(size.x), sign_of(size.y));
  mat2 paint = mat2(vec2(c, s) * mirror, vec2(-s, c) * mirror);
  mat2x3 sides = mat2x3(quad.right, quad.up) * paint;
  mat2x3 directions = mat2x3(quad.axes) * paint;
  quad.right = sides[0];
  quad.up = sides[1];
  quad.axes = mat3(directions[0], directions[1], quad.axes[2]);
}

// The height is that of the circle in the quad, which holds still while the quad spins.
void sag(inout Quad quad, Instance instance, float true_share) {
  vec2 rise = true_share * abs(world_up() * mat2x3(quad.right, quad.up));
  float height = places(instance.placement, kPlacesSquare) ? rise.x + rise.y : length(rise);
  float stretch = sag_stretch(instance.extra.sag, height, instance.particle.radius);
  quad.centre -= 0.5 * instance.extra.sag * world_up();
  quad.right = stretched_upright(quad.right, stretch);
  quad.up = stretched_upright(quad.up, stretch);
}

// Shears a quad that is seen nearly edge-on, across the screen, until it is `least` wide there.
void open_up(inout Quad quad, float least, float thickness) {
  mat2 seen = mat2(on_screen(quad.right, quad.centre), on_screen(quad.up, quad.centre));
  // The direction in uv that is longest on the screen is an eigenvector of this.
  mat2 squares = transpose(seen) * seen;
  squares /= squares[0][0] + squares[1][1] + 1e-30;
  float lean = 0.5 * (squares[0][0] - squares[1][1]);
  float spread = length(vec2(lean, squares[0][1])) + abs(lean);
  vec2 longest = lean > 0.0 ? vec2(spread, squares[0][1]) : vec2(squares[0][1], spread);
  longest = direction_or(longest, vec2(0, 1));

  vec2 shortest = left_of(longest);
  vec2 across = left_of(direction_or(seen * longest, vec2(0, 1)));
  float width = dot(across, seen * shortest);
  float drawn = max(abs(width), least);
  vec3 shear = vec3(across * (sign_of(width) * drawn - width), 0);
  quad.right += shear * shortest.x;
  quad.up += shear * shortest.y;
  quad.dimming *= min(max(abs(width), thickness) / max(drawn, 1e-20), 1.0);
}

Quad card_quad(Instance instance) {
  Particle particle = instance.particle;
  Placement placement = instance.placement;
  vec2 signed_size = particle.radius * instance.extra.size.xy;
  vec2 size = abs(signed_size) * vec2(places(placement, kPlacesNeedle) ? kNeedleWidth : 1.0, 1.0);

  Quad quad;
  quad.axes = axes_of(instance);
  vec3 pivot = placement.pivot * vec3(signed_size, particle.radius);
  quad.centre = particle.position - quad.axes * vec3(pivot.xy, 0);
  if (placement.facing == kFacesVolume) {
    vec3 axis = quad.axes[1];
    vec3 eye = to_camera(quad.centre);
    vec3 right = axis_axes(quad.axes, eye)[0];
    quad.axes = mat3(right, cross(eye, right), eye);
    size.y = sqrt(mix(square(size.y), square(size.x), saturate(square(dot(axis, eye)))));
  }
  quad.centre -= quad.axes[2] * pivot.z;

  float least = least_at(placement, quad.centre);
  vec2 drawn = max(size, max(least, 1e-12));
  vec2 true_share = size / drawn;
  quad.right = quad.axes[0] * drawn.x;
  quad.up = quad.axes[1] * drawn.y;
  quad.taper = 0.0;
  quad.elongation = max(drawn.y / drawn.x, 1.0);
  quad.dimming = true_share.x * true_share.y;

  bool on_axis = placement.facing >= kFacesAxis;
  bool can_lie = !on_axis && placement.facing != kFacesCamera;
  quad.lift = can_lie ? lift_of(quad.axes[2], quad.centre, max(placement.least_radius, 1.5)) : 0.0;
  arrange_paint(quad, signed_size, on_axis ? particle.pose.x : 0.0);
  sag(quad, instance, max(true_share.x, true_share.y));
  // Seen along its axis a quad swings round at the least move, so there it must show nothing.
  open_up(quad, least, on_axis ? 0.0 : kCardThickness * min(drawn.x, drawn.y));
  return quad;
}

// Each end faces the camera at its own depth, so a streak seen end-on is a dot.
Quad streak_quad(Instance instance) {
  Placement placement = instance.placement;
  vec3 head = instance.particle.position;
  vec3 half_streak = 0.5 * (view.from_world * instance.particle.pose);
  vec3 middle = head - half_streak;
  vec2 seen = on_screen(half_streak, middle);
  vec3 up = vec3(direction_or(seen, vec2(0, 1)), 0);

  vec2 signed_size = instance.particle.radius * instance.extra.size.xy;
  vec2 size = abs(signed_size);
  vec2 at_head = max(size, max(least_at(placement, head), 1e-12));
  vec2 at_tail = max(size, max(least_at(placement, middle - half_streak), 1e-12));
  vec2 drawn = 0.5 * (at_head + at_tail);
  vec2 flare = 0.5 * (at_head - at_tail);

  Quad quad;
  quad.axes = mat3(vec3(up.y, -up.x, 0), up, vec3(0, 0, 1));
  vec3 pivot = placement.pivot * vec3(signed_size, instance.particle.radius);
  quad.centre = middle + up * flare.y - quad.axes * pivot;
  quad.right = quad.axes[0] * drawn.x;
  quad.up = half_streak + up * drawn.y;
  quad.taper = flare.x / drawn.x * sign_of(signed_size.y);
  quad.elongation = max((length(seen) + drawn.y) / drawn.x, 1.0);
  quad.dimming = size.x / drawn.x * (length(seen) + size.y) / (length(seen) + drawn.y);
  quad.lift = 0.0;
  arrange_paint(quad, signed_size, 0.0);
  sag(quad, instance, (length(seen) + size.y) / (length(seen) + drawn.y));
  return quad;
}

// The most that a pixel spans of u and of v, anywhere on the quad.
vec2 pixel_on(Quad quad) {
  vec2 right = on_screen(quad.right, quad.centre);
  vec2 up = on_screen(quad.up, quad.centre);
  float pixel = pixel_size(-quad.centre.z);
  // On a slope, a pixel's reach grows as the square of its depth.
  float farthest = pixel_size(abs(quad.right.z) + abs(quad.up.z) - quad.centre.z);
  pixel *= min(square(farthest / pixel), 4.0);
  return pixel * vec2(length(up), length(right)) / max(abs(cross_of(right, up)), 1e-30);
}

#endif
