#ifndef SHADOW_GLSL
#define SHADOW_GLSL

#include "survey.glsl"

// For each ray of the sun, the sums of density, of density times z, and of density times z squared.
// They give the mean and the spread of the smoke along the ray, in any order of drawing.
layout(set = 1, binding = 7) uniform sampler2D shadow_map;

// The optical depth between a point and the sun.
float smoke_toward_sun(vec3 position) {
  vec3 place = in_shadow_map(position);
  vec3 sums = clamp(textureLod(shadow_map, place.xy * 0.5 + 0.5, 0.0).xyz, -6e4, 6e4);
  vec2 means = sums.yz / max(sums.x, 1e-4);
  // The least spread is what half floats can resolve.
  float spread = sqrt(max(means.y - square(means.x), 0.002));
  return sums.x * smoothstep(-1.3, 2.2, (means.x - place.z) / spread);
}

#endif
