// Turns the host's depth image into metres along the line of sight, for depth.glsl. The includer
// declares `image` and `sample_count`.
#include "ledger.glsl"

layout(local_size_x = kGroupSize) in;

layout(binding = 1) writeonly buffer Depot {
  float depths[];
};
layout(binding = 2) uniform Decoding {
  vec4 decode;  // as depth_decode gives it
  uvec2 size;
  uint first_pixel;
  float cleared;
};

float metres_of(float stored) {
  vec2 parts = decode.xz * stored + decode.yw;
  return stored != cleared && parts.y > 0.0 ? parts.x / parts.y : 1e30;
}

// On a plane, the mean of a pixel's samples is what its centre would store. On an outline it would
// be a surface in mid-air, so there the first sample stands for them all.
void main() {
  const float kOutline = 0.05;
  uint index = thread_index();
  if (index >= size.x * size.y) {
    return;
  }
  ivec2 pixel = ivec2(index % size.x, index / size.x);
  float sum = 0.0;
  for (int number = 0; number < sample_count(); ++number) {
    sum += texelFetch(image, pixel, number).r;
  }
  float first = metres_of(texelFetch(image, pixel, 0).r);
  float mean = metres_of(sum / float(sample_count()));
  depths[first_pixel + index] = abs(mean - first) < kOutline * abs(first) ? mean : first;
}
