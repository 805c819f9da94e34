// Copies the depth in the first image: that of the surface which has most of a pixel.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "screen.glsl"

void main() {
  Depths depths = depths_in(first_image, this_pixel());
  result = vec4(2 * bitCount(depths.near_samples) >= view.samples ? depths.near : depths.far);
}
