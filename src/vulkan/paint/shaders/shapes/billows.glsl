// Lumps upon lumps, for smoke and fire.
#ifndef BILLOWS_GLSL
#define BILLOWS_GLSL

#include "surface.glsl"

layout(set = 1, binding = 6) uniform sampler3D billow_volume;

const float kLumpsPerTile = 5.0;

// Our +Z runs aslant through the tiling volume, and meets its start again after three tiles.
const mat3 kSlant = mat3(2, 1, -2, -2, 2, -1, 1, 2, 2) / 3.0;
const float kBillowLoop = 3.0 * kLumpsPerTile;

// In each, xyz points uphill and w is the height, from about -0.5 in a crease to 0.5.
struct Billows {
  vec4 large;
  vec4 medium;
  vec4 small;
  vec4 fine;
};

vec4 lumps_at(vec3 place) {
  vec4 texel = textureLod(billow_volume, kSlant * place / kLumpsPerTile, 0.0);
  return vec4((texel.xyz * 2.0 - 1.0) * kSlant, texel.w - 0.55);
}

// `place` is in large lumps, and repeats every kBillowLoop along z. Lumps too small for the
// pixels fade out, where they would otherwise crawl.
Billows billows_at(vec3 place, vec2 pixel) {
  float blur = max(pixel.x, pixel.y);
  Billows billows;
  billows.large = lumps_at(place);
  // Each size is pushed about by the one above, which hides the tiling.
  vec3 medium_shift = vec3(1.7, 3.1, 0) + billows.large.w * vec3(0.5, -0.3, 0.5);
  billows.medium = lumps_at(place * vec3(2.3, 2.3, 2) + medium_shift);
  vec3 small_shift = vec3(4.3, 0.9, 0) + billows.medium.yxw * vec3(-0.6, 0.6, 0.6);
  billows.small = lumps_at(place * vec3(5.3, 5.3, 4) + small_shift);
  vec3 fine_shift = vec3(2.9, 1.3, 0) + billows.small.zxy * 0.6;
  billows.fine = lumps_at(place * vec3(11.3, 11.3, 6) + fine_shift);
  billows.large *= saturate(2.0 - 3.0 * blur);
  billows.medium *= saturate(2.0 - 8.0 * blur);
  billows.small *= saturate(2.0 - 20.0 * blur);
  billows.fine *= saturate(1.6 - 30.0 * blur);
  return billows;
}

#endif
