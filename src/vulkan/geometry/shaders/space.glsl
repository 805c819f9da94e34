// Moves and measures that quads, strips, meshes and decals share. All are in view space.
#ifndef SPACE_GLSL
#define SPACE_GLSL

#include "render/shaders/view.glsl"

float sign_of(float x) {
  return x < 0.0 ? -1.0 : 1.0;
}

// A quarter turn anticlockwise.
vec2 left_of(vec2 v) {
  return vec2(-v.y, v.x);
}

float cross_of(vec2 a, vec2 b) {
  return a.x * b.y - a.y * b.x;
}

vec2 direction_or(vec2 v, vec2 fallback) {
  return direction_or(vec3(v, 0), vec3(fallback, 0)).xy;
}

// How a short step from `place` shows on the screen, in metres at that depth.
vec2 on_screen(vec3 offset, vec3 place) {
  float depth = max(-place.z, max(view.near_plane, 1e-6));
  return offset.xy + view.perspective * place.xy * offset.z / depth;
}

// The right, up and normal of a level quad, along the world's axes. The angles are in turns.
mat3 level_axes(float rotation, float tip) {
  float c = cos(rotation * kTurn);
  float s = sin(rotation * kTurn);
  vec2 raised = vec2(cos(tip * kTurn), sin(tip * kTurn));
  return mat3(c, 0, -s, 0, 1, 0, s, 0, c) *
         mat3(1, 0, 0, 0, raised.y, -raised.x, 0, raised.x, raised.y);
}

// Brings `position` nearer along its line of sight, with a body that comes `metres` and keeps
// its picture. Its front is `reach` ahead of its centre, and stops short of the near plane.
vec3 drawn_nearer(vec3 position, vec3 centre, float reach, float metres) {
  float nearest = -centre.z - reach;
  float limit = view.near_plane + 0.5 * abs(view.near_plane) + 1e-3;
  if (view.perspective > 0.0) {
    float least_scale = limit / max(nearest, limit);
    return position * max(1.0 - metres / max(length(centre), 1e-6), least_scale);
  }
  return position + vec3(0, 0, min(metres, max(nearest - limit, 0.0)));
}

// A body that sags is stretched upright by this share, about a centre that sinks by half the sag.
// `height` is half of its own. One that is nearly level sinks whole, having no lowest side.
float sag_stretch(float sag, float height, float radius) {
  return max(0.5 * sag / max(height, 0.05 * radius + 1e-9), -1.0);
}

vec3 stretched_upright(vec3 offset, float share) {
  return offset + world_up() * (share * dot(offset, world_up()));
}

// How far a level surface may lie behind a floor and still show: the floor's depth changes fast
// from one pixel to the next. `spread` is how many pixels the surface may be drawn out of place.
float lift_of(vec3 normal, vec3 position, float spread) {
  float openness = max(abs(dot(normal, to_camera(position))), 0.05);
  float slack = (1.0 + spread) * pixel_size(-position.z) / openness + 0.002 * abs(position.z);
  return abs(dot(normal, world_up())) > 0.999 ? slack : 0.0;
}

#endif
