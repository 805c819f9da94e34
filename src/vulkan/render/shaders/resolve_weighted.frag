// Makes one layer of weighted.frag's two sums, and of the total optical depth in the third image.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "screen.glsl"

void main() {
  vec4 weighted = within_half(texelFetch(first_image, this_pixel(), 0));
  vec4 light = within_half(texelFetch(second_image, this_pixel(), 0));
  float alpha = 1.0 - exp(-texelFetch(third_image, this_pixel(), 0).r);
  result = vec4(weighted.rgb / max(weighted.a, 1e-7) * alpha + light.rgb, alpha);
}
