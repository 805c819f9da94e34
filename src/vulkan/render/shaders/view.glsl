// View space has +X right, +Y up and +Z toward the camera. A point's depth is -z.
#ifndef VIEW_GLSL
#define VIEW_GLSL

#include "maths.glsl"

// view_uniforms.h describes the fields.
layout(binding = 0) uniform View {
  mat3 from_world;
  mat3 sun_axes;
  vec3 sun;
  vec3 sky;
  vec3 bounce;
  vec4 depth_decode;
  vec2 half_extent;
  vec2 size;
  float perspective;
  float near_plane;
  float far_plane;
  float shadows;
  float glow;
  uint surveyed_records;
  uint material_count;
} view;

const float kShadowMapSize = 192.0;

// What survey.comp found out about the view's particles as a whole.
struct Survey {
  vec3 shadow_centre;  // along the sun's axes, of the box around all that casts a shadow
  vec3 shadow_scale;   // takes that box to -1..1
  vec3 glow_centre;
  float glow_radius_squared;
  vec3 glow_intensity;  // the light at 1 m
};

vec3 world_up() {
  return view.from_world[1];
}

vec3 to_sun() {
  return view.sun_axes[2];
}

vec3 to_camera(vec3 position) {
  return direction_or(mix(vec3(0, 0, 1), -position, view.perspective), vec3(0, 0, 1));
}

// The height of a pixel in metres.
float pixel_size(float depth) {
  float distance = view.perspective > 0.0 ? max(depth, view.near_plane) : 1.0;
  return 2.0 * view.half_extent.y / view.size.y * distance;
}

// Clip z only cuts at the two planes: there is no depth attachment.
vec4 project(vec3 position) {
  float depth = -position.z;
  float w = view.perspective > 0.0 ? depth : 1.0;
  float w_far = view.perspective > 0.0 ? view.far_plane : 1.0;
  float z = (depth - view.near_plane) / (view.far_plane - view.near_plane) * w_far;
  return vec4(position.xy / view.half_extent * vec2(1, -1), z, w);
}

float decode_depth(float stored) {
  vec4 k = view.depth_decode;
  return (k.x * stored + k.y) / max(k.z * stored + k.w, 1e-12);
}

float encode_depth(float depth) {
  vec4 k = view.depth_decode;
  return (k.y - depth * k.w) / (depth * k.z - k.x);
}

#endif
