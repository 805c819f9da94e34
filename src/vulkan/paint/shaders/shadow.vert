// Draws each lit cloud as the sun sees it.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "geometry/shaders/particle.glsl"
#include "material.glsl"
#include "survey.glsl"

layout(location = 0) in uvec4 record_front;
layout(location = 1) in uvec4 record_back;

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec3 moments;

// The optical depth through the middle of a puff whose alpha is 1.
const float kDensity = 1.6;

void main() {
  Particle particle = unpack_particle(record_front, record_back);
  vec3 centre = in_shadow_map(particle.position);
  vec3 radius = particle.radius * survey.shadow_scale;
  float share = share_in_view(particle.position, particle.radius);
  bool casts = particle.visible && share > 0.0 &&
               has(materials[particle.visible ? particle.material : 0].traits, kCastsShadow);

  // A puff smaller than a texel is spread over a few, and thinned to match.
  vec2 drawn = max(radius.xy, 3.0 / kShadowMapSize);
  float thinning = radius.x * radius.y / (drawn.x * drawn.y);
  float density = kDensity * environment.shadows * share * thinning * particle.color.a;
  density *= headcount(uint(gl_InstanceIndex), particle.pose);

  uv = corner_of(gl_VertexIndex);
  moments = density * vec3(1.0, centre.z, square(centre.z) + 0.15 * square(radius.z));
  gl_Position = casts ? vec4(centre.xy + uv * drawn, 0, 1) : kOffScreen;
}
