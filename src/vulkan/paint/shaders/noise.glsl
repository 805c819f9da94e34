// Smooth noise with no texture, so it is as sharp on a large mesh as on a small quad.
#ifndef NOISE_GLSL
#define NOISE_GLSL

#include "render/shaders/maths.glsl"

// A direction for each point of a lattice, with each component from -1 to 1.
vec3 lattice_slope(vec3 point) {
  uvec3 cell = uvec3(ivec3(point)) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  uint bits = cell.x ^ cell.y ^ cell.z;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  return vec3(ivec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u)) / 511.5 - 1.0;
}

vec4 simplex_corner(vec3 cell, vec3 from_cell, vec3 corner) {
  vec3 offset = from_cell - corner + dot(corner, vec3(1.0 / 6.0));
  vec3 slope = lattice_slope(cell + corner);
  float near = max(0.5 - dot(offset, offset), 0.0);
  float height = dot(slope, offset);
  return near * near * vec4(near * slope - 6.0 * height * offset, near * height);
}

// Perlin's simplex noise. `waves` counts waves. w is the value, with a mean of 0 and a standard
// deviation of 1, and xyz is its slope.
vec4 noise_at(vec3 waves) {
  vec3 place = 1.2 * waves;
  vec3 cell = floor(place + dot(place, vec3(1.0 / 3.0)));
  vec3 from_cell = place - cell + dot(cell, vec3(1.0 / 6.0));
  vec3 greater = vec3(from_cell.x >= from_cell.y, from_cell.y >= from_cell.z,
                      from_cell.z > from_cell.x);
  vec3 lesser = 1.0 - greater.zxy;
  return 104.0 * vec4(vec3(1.2), 1) * (simplex_corner(cell, from_cell, vec3(0)) +
                  simplex_corner(cell, from_cell, min(greater, lesser)) +
                  simplex_corner(cell, from_cell, max(greater, lesser)) +
                  simplex_corner(cell, from_cell, vec3(1)));
}

// Each particle reads the noise somewhere else.
vec3 own_place(float random) {
  return 64.0 * fract(random * vec3(1.0, 37.31, 613.7));
}

// Ragged noise. w is spread evenly from 0 to 1, and xyz is its slope. `blur` is the size of a
// pixel, in waves.
vec4 even_noise(vec3 waves, float blur) {
  vec3 weights =
      normalize(vec3(1.0, 0.4 * saturate(2.0 - 6.0 * blur), 0.13 * saturate(2.0 - 15.0 * blur)));
  vec4 sum = weights.x * noise_at(waves) +
             weights.y * noise_at(waves * 2.3 + 17.0) * vec4(vec3(2.3), 1) +
             weights.z * noise_at(waves * 5.7 + 41.0) * vec4(vec3(5.7), 1);
  // The logistic function is close to the integral of the sum's bell curve.
  float even = 1.0 / (1.0 + exp(-1.65 * sum.w));
  return vec4(sum.xyz * 1.65 * even * (1.0 - even), even);
}

// A swirling offset no longer than 1. `ripple` is a Ripple, and `place` is in radii.
vec2 ripple_at(vec3 ripple, vec3 place, float age, float random) {
  float passed = ripple.z * age;
  vec3 waves = 0.5 * ripple.y * place - vec3(0, passed, 0.3 * passed) + own_place(random);
  vec2 slope = 0.17 * noise_at(0.9 * waves).xy;
  return vec2(-slope.y, slope.x) * inversesqrt(1.0 + dot(slope, slope));
}

#endif
