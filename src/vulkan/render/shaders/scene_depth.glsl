// The depth of the scene, and of the solid particles once they have been drawn.
#ifndef SCENE_DEPTH_GLSL
#define SCENE_DEPTH_GLSL

#include "depths.glsl"

layout(set = 0, binding = 3) uniform sampler2D scene_depth;

// Metres, at a pixel of the present pass.
float scene_depth_at(ivec2 pixel) {
  return depths_in(scene_depth, pixel).far;
}

#endif
