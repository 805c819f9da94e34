// Weighted blended transparency (McGuire and Bavoil, 2013), with added light kept out of the mean.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "particle_fragment.glsl"

layout(location = 0) out vec4 weighted;  // colour and alpha, times the weight
layout(location = 1) out vec4 plain;     // added light, and optical depth

// Colour past this many times its alpha is added light. With the weight's limits, it keeps the
// sums within half floats.
const float kBrightestBody = 16.0;

float weight_at(float depth) {
  return clamp(square(20.0 / max(depth, 1e-3)), 0.02, 64.0);
}

void main() {
  Site site = find_site();
  uint samples = samples_in_view(site, 0.0);
  if (samples == 0) {
    discard;
  }
  Painted painted = paint_samples(site, samples);
  vec3 body = min(painted.color, kBrightestBody * painted.alpha);
  weighted = vec4(body, painted.alpha) * weight_at(-site.position.z);
  plain = vec4(painted.color - body, -log(max(1.0 - painted.alpha, 1e-4)));
}
