// What a pass over the whole view reads. Each says what its images are.
#ifndef SCREEN_GLSL
#define SCREEN_GLSL

#include "depths.glsl"

#ifndef IMAGE
#define IMAGE sampler2D
#endif

layout(set = 0, binding = 1) uniform IMAGE first_image;
layout(set = 0, binding = 2) uniform IMAGE second_image;
layout(set = 0, binding = 3) uniform IMAGE third_image;

// Each pass has its own meaning for these bits.
layout(push_constant) uniform Constants {
  uint flags;
};

layout(location = 0) out vec4 result;

ivec2 this_pixel() {
  return ivec2(gl_FragCoord.xy);
}

// At half resolution the view has this many texels: a little over half, for an odd side.
vec2 half_size() {
  return ceil(0.5 * view.size);
}

#endif
