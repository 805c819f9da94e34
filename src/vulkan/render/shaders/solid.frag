// An opaque or a masked particle. It has each sample wholly or not at all.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "particle_fragment.glsl"

layout(location = 0) out vec4 result;

// From 0 to 1, evenly over any patch of pixels: the R2 low-discrepancy sequence.
float screen_door() {
  return fract(dot(floor(gl_FragCoord.xy), vec2(0.75487767, 0.56984029)));
}

// Alpha to coverage, done here so that the target's alpha can be 1. The edge is one pixel wide.
uint samples_covered(float cover, float cutoff) {
  float inside = saturate((cover - cutoff + 1e-6) / max(fwidth(cover), 1e-6) + 0.5);
  float count = draw.masked ? floor(inside * view.samples + 0.5) : view.samples;
  return (1u << uint(min(count * view.opacity + screen_door(), count))) - 1u;
}

void main() {
  Site site = find_site();
  Painted painted = paint(site);
  uint samples = samples_covered(painted.cover, cutoff_of(site)) & samples_in_view(site, 0.0);
  if (samples == 0) {
    discard;
  }
  result = vec4(painted.color, 1);
  gl_SampleMask[0] = int(samples);
}
