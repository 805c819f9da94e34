// Gathers along the smear that reaches a pixel's tile, after McGuire et al. 2012, "A Reconstruction
// Filter for Plausible Motion Blur".
#version 450
#extension GL_GOOGLE_include_directive : require

#include "gather.glsl"

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  Guide centre = guide_at(guide_image, here);
  vec2 smear = guide_at(reach_image, here / post.tile).smear;
  float extent = length(smear);
  float own = length(centre.smear);

  // Taps are a pixel apart while there are enough of them, and are jittered once there are not.
  int each_way = extent > 0.5 ? min(int(ceil(extent)), post.motion_taps / 2) : -1;
  float spacing = max(extent / max(float(each_way), 1.0), 1.0);
  float jitter = (even_noise(gl_FragCoord.xy) - 0.5) * spacing * saturate(spacing - 1.0);

  Gathered sums = begin_gather(here);
  for (int index = -each_way; index <= each_way; ++index) {
    float along = float(index) * spacing + jitter;
    ivec2 pixel = in_picture(ivec2(floor(gl_FragCoord.xy + smear * (along / extent))));
    Guide tap = guide_at(guide_image, pixel);
    float reach = length(tap.smear);
    float cover = clamp(reach - abs(along) + 0.5 * spacing, 0.0, spacing) / (2.0 * reach + 1e-6);
    float inside = saturate((own - abs(along)) / spacing + 0.5);
    gather(sums, pixel, tap, centre, reach > 0.5 ? cover : 0.0, own > 0.5 ? inside : 0.0);
  }
  end_gather(sums, centre);
}
