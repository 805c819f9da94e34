#ifndef MATHS_GLSL
#define MATHS_GLSL

const float kTurn = 6.28318531;

float saturate(float x) {
  return clamp(x, 0.0, 1.0);
}

float square(float x) {
  return x * x;
}

float peak(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// 1 at 0, falling to 0 at 1, and level at both.
float bell(float x) {
  return 1.0 - smoothstep(0.0, 1.0, x);
}

// Many bright particles can add up to infinity in a half float, and that times 0 is NaN, of which
// min() may give anything.
vec4 within_half(vec4 sums) {
  return min(mix(sums, vec4(65504), isnan(sums)), 65504.0);
}

vec3 direction_or(vec3 v, vec3 fallback) {
  float squared = dot(v, v);
  return squared > 1e-20 ? v * inversesqrt(squared) : fallback;
}

#endif
