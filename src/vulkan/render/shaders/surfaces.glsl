// Tells whether two depths, a pixel or two apart, are of one surface.
#ifndef SURFACES_GLSL
#define SURFACES_GLSL

#include "depths.glsl"

// A measure of depth that changes evenly across the picture of any plane, even up to its horizon.
float level_of(float depth) {
  return view.perspective > 0.0 ? 1.0 / depth : depth;
}

// The lesser step is the one that crosses no outline. Both cross one on a thin pole, but then they
// differ in sign.
float slope_along(sampler2D image, ivec2 pixel, ivec2 step, float level) {
  float before = level - level_of(depths_in(image, pixel - step).far);
  float after = level_of(depths_in(image, pixel + step).far) - level;
  return before * after > 0.0 ? min(abs(before), abs(after)) : 0.0;
}

// How far the level of the surface at this pixel and depth may differ at a neighbour.
float level_tolerance(sampler2D image, ivec2 pixel, float depth) {
  float level = level_of(depth);
  float slope = slope_along(image, pixel, ivec2(1, 0), level) +
                slope_along(image, pixel, ivec2(0, 1), level);
  // In perspective, the last is for the sky, which meets the ground with no slope of its own.
  float least = view.perspective > 0.0 ? pixel_size(depth) * level * (8.0 * level + 0.5) + 0.01 * level
                                       : 8.0 * pixel_size(depth);
  return least + 4.0 * slope;
}

#endif
