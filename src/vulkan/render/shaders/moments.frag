// The first pass of order-independent blending: how much each particle hides, and where.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "moments.glsl"
#include "particle_fragment.glsl"

layout(location = 0) out float total;
layout(location = 1) out vec4 moments;

void main() {
  Site site = find_site();
  uint samples = samples_in_view(site, 0.0);
  if (samples == 0) {
    discard;
  }
  float place = warped(-site.position.z);
  total = optical_depth(paint_samples(site, samples).alpha);
  moments = total * place * vec4(1, place, square(place), place * square(place));
}
