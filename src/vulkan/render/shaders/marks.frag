// What a post stack needs to know of the particles in a pixel. renderer.h describes the images.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "particle_fragment.glsl"

layout(location = 0) out vec4 motion;
layout(location = 1) out vec4 marks;

void main() {
  Site site = find_site();
  float depth = -site.position.z;
  // A solid particle is in the scene's depth by now, and must not hide itself.
  float slack = fwidth(depth) + 1e-4 * abs(depth) + 1e-3 * pixel_size(depth);
  uint samples = samples_in_view(site, draw.solid ? slack : 0.0);
  if (samples == 0) {
    discard;
  }
  Painted painted = paint_samples(site, samples);
  float presence = max(painted.alpha, saturate(peak(painted.color)));
  vec3 own = vec3(is_motion_blurred() ? site.motion : vec2(0), depth);
  motion = vec4(clamp(own, -6e4, 6e4), 1) * presence;
  marks = vec4(is_graded() ? 0 : 1, is_motion_blurred() ? 0 : 1, 0, 1) * presence;
}
