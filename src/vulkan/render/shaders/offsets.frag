// How far a particle shifts the picture behind it. The shifts of particles add up.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "particle_fragment.glsl"

layout(location = 0) out vec2 offset;

void main() {
  Site site = find_site();
  uint samples = samples_in_view(site, 0.0);
  if (samples == 0) {
    discard;
  }
  offset = distortion(site) * view.opacity * share_of(samples);
}
