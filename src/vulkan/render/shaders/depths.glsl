// What the renderer keeps of the solid things in a pixel. With several samples, a pixel on an
// outline has two surfaces: `near` in some of its samples, and `far` in the rest.
#ifndef DEPTHS_GLSL
#define DEPTHS_GLSL

#include "view.glsl"

struct Depths {
  float far;  // metres
  float near;
  uint near_samples;  // a bit for each
};

// The samples take the place of the lowest 8 bits of `near`, which must then not be a denormal.
vec2 pack_depths(Depths depths) {
  float near = abs(depths.near) < 1e-6 ? 1e-6 : depths.near;
  return vec2(depths.far, uintBitsToFloat(floatBitsToUint(near) & ~0xffu | depths.near_samples));
}

// An image for one sample has no second channel, which reads as 0: no samples are near.
Depths unpack_depths(vec2 texel) {
  uint near_samples = floatBitsToUint(texel.y) & 0xffu;
  return Depths(texel.x, near_samples == 0 ? texel.x : texel.y, near_samples);
}

Depths depths_in(sampler2D image, ivec2 pixel) {
  return unpack_depths(texelFetch(image, inside_view(pixel), 0).xy);
}

#endif
