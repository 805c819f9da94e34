// A translucent particle or a decal, for one of the blend states.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "particle_fragment.glsl"

layout(constant_id = 2) const bool kMultiplies = false;

layout(location = 0) out vec4 result;

void main() {
  Site site = find_site();
  uint samples = samples_in_view(site, 0.0);
  if (samples == 0) {
    discard;
  }
  Painted painted = paint_samples(site, all_samples());
  result = vec4(painted.color, painted.alpha);
  if (kMultiplies) {
    vec3 factor = painted.color + 1.0 - painted.alpha;
    result = vec4(factor, saturate(1.0 - peak(factor)));
  }
  gl_SampleMask[0] = int(samples);
}
