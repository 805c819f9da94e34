// A ParticleRecord, as records.h describes it.
#ifndef PARTICLE_GLSL
#define PARTICLE_GLSL

#include "render/shaders/view.glsl"

struct Particle {
  bool visible;   // if not, the rest may hold anything but a material that does not exist
  vec3 position;  // in view space
  float radius;
  vec3 pose;
  float heat;  // unless the pose is a streak
  vec4 color;
  float form;  // 0 to 1
  uint material;
};

// A quad with every corner here draws nothing.
const vec4 kOffScreen = vec4(2, 2, 2, 1);

// A value too large for its half is as good as the largest that fits.
vec4 unpack_halves(uint first, uint second, inout bool valid) {
  const float largest = 65504.0;
  vec4 values = vec4(unpackHalf2x16(first), unpackHalf2x16(second));
  valid = valid && !any(isnan(values));
  return clamp(mix(values, vec4(0), isnan(values)), -largest, largest);
}

vec4 unpack_color(uint first, uint second, inout bool valid) {
  vec4 color = max(unpack_halves(first, second, valid), 0.0);
  return vec4(color.rgb, min(color.a, 1.0));
}

vec3 unpack_position(uvec3 bits, inout bool valid) {
  // This is false for NaN too.
  valid = valid && all(lessThan(abs(uintBitsToFloat(bits)), vec3(1e12)));
  return view.from_world * uintBitsToFloat(bits);
}

Particle unpack_particle(uvec4 front, uvec4 back) {
  uint material = back.w >> 16;
  bool valid = material < view.material_count;
  // A strip's pose holds an index, whose bits may be those of NaN.
  bool pose_is_numbers = true;
  vec4 radius_and_pose = unpack_halves(front.w, back.x, pose_is_numbers);
  valid = valid && !isnan(unpackHalf2x16(back.x).y);

  Particle particle;
  particle.material = valid ? material : 0;
  particle.position = unpack_position(front.xyz, valid);
  particle.radius = radius_and_pose.x;
  particle.pose = radius_and_pose.yzw;
  particle.heat = clamp(particle.pose.z, 0.0, 2.0);
  particle.color = unpack_color(back.y, back.z, valid);
  particle.form = float(back.w & 0xffff) / 65535.0;
  particle.visible = valid && particle.radius > 0.0 && particle.color.a > 0.0;
  return particle;
}

// The corner of a quad that this vertex of its strip makes, from -1 to 1.
vec2 corner_of(int vertex) {
  return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

#endif
