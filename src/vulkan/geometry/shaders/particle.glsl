// A ParticleRecord and its Material, as draw_list.h describes them.
#ifndef PARTICLE_GLSL
#define PARTICLE_GLSL

#include "paint/shaders/traits.glsl"
#include "render/shaders/view.glsl"

struct Material {
  uint traits;
  float gloss;
  float soft;
  float fade_near;
};

layout(binding = 4) readonly buffer Materials {
  Material materials[];
};

struct Particle {
  bool visible;   // if not, the rest may hold anything
  vec3 position;  // in view space
  float radius;
  vec3 pose;
  float heat;
  vec4 color;
  float form;  // 0 to 1
  Material material;
};

const float kLargestHalf = 65504.0;

// A value too large for its half is as good as the largest that fits.
vec4 unpack_halves(uint first, uint second, inout bool valid) {
  vec4 values = vec4(unpackHalf2x16(first), unpackHalf2x16(second));
  valid = valid && !any(isnan(values));
  return clamp(values, -kLargestHalf, kLargestHalf);
}

Particle unpack_particle(uvec4 front, uvec4 back) {
  // This is false for NaN too.
  bool valid = all(lessThan(abs(uintBitsToFloat(front.xyz)), vec3(1e12)));
  vec4 radius_and_pose = unpack_halves(front.w, back.x, valid);
  vec4 color = max(unpack_halves(back.y, back.z, valid), 0.0);
  uint material = back.w >> 16;
  valid = valid && material < view.material_count;

  Particle particle;
  particle.material = materials[valid ? material : 0];
  particle.position = view.from_world * uintBitsToFloat(front.xyz);
  particle.radius = radius_and_pose.x;
  particle.pose = radius_and_pose.yzw;
  bool has_heat = facing_of(particle.material.traits) != kVelocity;
  particle.heat = has_heat ? clamp(particle.pose.z, 0.0, 2.0) : 0.0;
  particle.color = vec4(color.rgb, min(color.a, 1.0));
  particle.form = float(back.w & 0xffff) / 65535.0;
  particle.visible = valid && particle.radius > 0.0 && color.a > 0.0;
  return particle;
}

bool casts_shadow(Particle particle) {
  uint traits = particle.material.traits;
  return particle.visible && shape_of(traits) == kPuff && is_lit(traits) && !is_additive(traits);
}

// The corner of a quad that this vertex of its strip makes, from -1 to 1.
vec2 corner_of(int vertex) {
  return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

// A quad with every corner here draws nothing.
const vec4 kOffScreen = vec4(2, 2, 2, 1);

#endif
