// Reads the host's depth from the first image, and the solid particles' from the second.
#include "screen.glsl"

const uint kHasScene = 1;
const uint kHasSolids = 2;

float depth_of_sample(int index) {
  float depth = kNoScene;
  if ((flags & kHasScene) != 0) {
    depth = min(decode_depth(texelFetch(first_image, this_pixel(), index).r), depth);
  }
  if ((flags & kHasSolids) != 0) {
    float solid = texelFetch(second_image, this_pixel(), index).r;
    depth = solid > 0.0 ? min(unproject_depth(solid), depth) : depth;
  }
  return depth;
}
