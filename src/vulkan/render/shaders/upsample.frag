// Enlarges the first image, whose depths are in the second, to the depths in the third. A texel
// counts as in a linear filter if it is on the pixel's surface, and hardly at all if it is not.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "screen.glsl"
#include "surfaces.glsl"

// It paints the samples of the near surfaces, and otherwise those of the far ones.
const uint kNearSamples = 1;

void main() {
  Depths depths = depths_in(third_image, this_pixel());
  bool near = flags == kNearSamples;
  if (near && depths.near_samples == 0) {
    discard;
  }
  float depth = near ? depths.near : depths.far;
  float tolerance = level_tolerance(third_image, this_pixel(), depth);

  vec2 place = (gl_FragCoord.xy - view.origin) * half_size() / view.size - 0.5;
  ivec2 last = ivec2(half_size()) - 1;
  vec4 sum = vec4(0);
  float total = 0.0;
  for (int corner = 0; corner < 4; ++corner) {
    ivec2 offset = ivec2(corner & 1, corner >> 1);
    ivec2 texel = clamp(ivec2(floor(place)) + offset, ivec2(0), last);
    vec2 nearness = mix(1.0 - fract(place), fract(place), vec2(offset));
    float other = texelFetch(second_image, texel, 0).r;
    float apart = abs(level_of(other) - level_of(depth)) / tolerance;
    float weight = (nearness.x * nearness.y + 1e-3) / (1.0 + square(square(min(apart, 1e6))));
    sum += weight * within_half(texelFetch(first_image, texel, 0));
    total += weight;
  }
  result = sum / total;
  gl_SampleMask[0] = int(near ? depths.near_samples : ~depths.near_samples);
}
