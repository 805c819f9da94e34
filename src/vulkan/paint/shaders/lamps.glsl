// The view's point lights.
#ifndef LAMPS_GLSL
#define LAMPS_GLSL

#include "environment.glsl"

// Light that arrives at a point.
struct Beam {
  vec3 light;
  vec3 toward;  // shorter than 1 close to its source, where it comes from all round
};

// A bit for each lamp that may reach a point.
uint lamps_near(vec3 position) {
  float depth = view.perspective > 0.0 ? max(-position.z, 1e-6) : 1.0;
  vec2 place = 0.5 + 0.5 * position.xy / (view.half_extent * depth);
  uvec2 band = uvec2(clamp(place * kLampBands, 0.0, kLampBands - 1.0)) % kLampBands;  // even for NaN
  return environment.lamp_bands[band.x].x & environment.lamp_bands[band.y].y;
}

// Takes one lamp out of `near`. `blur` is the size in metres of what it shines on.
Beam next_beam(inout uint near, vec3 position, float blur) {
  Lamp lamp = environment.lamps[findLSB(near) & 31];
  near &= near - 1;
  vec3 offset = lamp.position - position;
  float squared = dot(offset, offset);
  float x_squared = squared * lamp.per_range_squared;
  return Beam(lamp.color * square(saturate(1.0 - x_squared)) / (1.0 + lamp.focus * x_squared),
              offset * inversesqrt(squared + square(blur) + 1e-8));
}

#endif
