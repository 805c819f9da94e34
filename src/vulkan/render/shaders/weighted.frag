// The second pass of order-independent blending: each colour, by how much of it is likely to show.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "moments.glsl"
#include "particle_fragment.glsl"

layout(set = 0, binding = 4) uniform sampler2D total_image;
layout(set = 0, binding = 5) uniform sampler2D moments_image;

layout(location = 0) out vec4 weighted;  // colour and alpha, to be brought to the true coverage
layout(location = 1) out vec4 light;     // added as it is

// Colour past this many times its alpha is added light.
const float kBrightestBody = 16.0;

// This share of what may be at a particle's own depth is taken to hide it, up to a limit that keeps
// the weights of a dense heap within half floats. Light is dimmed only by what is surely before it.
const float kDoubt = 0.35;
const float kMostDoubted = 3.0;

void main() {
  Site site = find_site();
  uint samples = samples_in_view(site, 0.0);
  if (samples == 0) {
    discard;
  }
  Painted painted = paint_samples(site, samples);
  float total = texelFetch(total_image, ivec2(gl_FragCoord.xy), 0).r;
  vec4 means = texelFetch(moments_image, ivec2(gl_FragCoord.xy), 0) / max(total, 1e-20);
  vec2 optical = total * shares_at(spread_of(means), warped(-site.position.z));
  float others = max(total - optical_depth(painted.alpha), 0.0);
  float before = min(optical.x, others);
  float doubted = clamp(kDoubt * (optical.y - optical_depth(painted.alpha)), 0.0, kMostDoubted);

  vec3 body = min(painted.color, kBrightestBody * painted.alpha);
  weighted = vec4(body, painted.alpha) * exp(-before - doubted);
  light = vec4(painted.color - body, 0) * exp(-before);
}
