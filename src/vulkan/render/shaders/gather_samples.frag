// Sorts the samples of a pixel into a near surface and a far one.
#version 450
#extension GL_GOOGLE_include_directive : require

#define IMAGE sampler2DMS
#include "sample_depth.glsl"

const int kMostSamples = 8;

void main() {
  float samples[kMostSamples];
  Depths depths = Depths(-kNoScene, kNoScene, 0);
  for (int index = 0; index < view.samples; ++index) {
    samples[index] = depth_of_sample(index);
    depths.far = max(depths.far, samples[index]);
    depths.near = min(depths.near, samples[index]);
  }
  for (int index = 0; index < view.samples; ++index) {
    bool is_near = samples[index] - depths.near < depths.far - samples[index];
    depths.near_samples |= is_near ? 1u << index : 0u;
  }
  result = vec4(pack_depths(depths), 0, 0);
}
