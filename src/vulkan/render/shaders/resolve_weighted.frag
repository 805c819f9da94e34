// Turns the sums that weighted.frag left in two images into one layer.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "screen.glsl"

void main() {
  vec4 weighted = finite(texelFetch(first_image, this_pixel(), 0));
  vec4 plain = finite(texelFetch(second_image, this_pixel(), 0));
  float alpha = 1.0 - exp(-plain.a);
  result = vec4(weighted.rgb / max(weighted.a, 1e-7) * alpha + plain.rgb, alpha);
}
