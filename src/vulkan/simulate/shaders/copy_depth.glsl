// Turns the host's depth image into metres along the line of sight, for depth.glsl. The includer
// declares `image`, of which it reads the first level or the first sample.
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

void main() {
  uint pixel = thread_index();
  if (pixel < size.x * size.y) {
    float stored = texelFetch(image, ivec2(pixel % size.x, pixel / size.x), 0).r;
    vec2 parts = decode.xz * stored + decode.yw;
    depths[first_pixel + pixel] = stored != cleared && parts.y > 0.0 ? parts.x / parts.y : 1e30;
  }
}
