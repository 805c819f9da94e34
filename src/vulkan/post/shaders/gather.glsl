// What both blurs do. Each pixel spreads its light evenly over a kernel of its own, and a pixel
// gathers from the kernels that reach it. Those from its own depth or nearer cover it. What is left
// shows the mean of the farther pixels inside its own kernel, which stand for what it hid.
#ifndef GATHER_GLSL
#define GATHER_GLSL

#include "guide.glsl"
#include "post.glsl"

layout(binding = 1) uniform sampler2D kept_image;
layout(binding = 2) uniform sampler2D blooming_image;
layout(binding = 3) uniform sampler2D guide_image;
layout(binding = 4) uniform sampler2D reach_image;

layout(location = 0) out vec4 kept;
layout(location = 1) out vec4 blooming;
layout(location = 2) out vec4 guide;

// Depths whose log2 are this close count as the same.
const float kSameLevel = 0.03;

// Weighted sums.
struct Gathered {
  mat2x4 over;
  float cover;
  vec2 over_focus;  // of the radius and the level
  mat2x4 under;
  float under_weight;
};

mat2x4 light_at(ivec2 pixel) {
  return mat2x4(texelFetch(kept_image, pixel, 0), texelFetch(blooming_image, pixel, 0));
}

// The pixel itself shows only where nothing else is found to lie under it.
Gathered begin_gather(ivec2 pixel) {
  const float kLeast = 1e-4;
  return Gathered(mat2x4(0), 0.0, vec2(0), kLeast * light_at(pixel), kLeast);
}

// `cover` is the share of the centre that the tap's kernel paints, and `inside` is the weight of a
// tap that lies in the centre's kernel.
void gather(inout Gathered sums, ivec2 pixel, Guide tap, Guide centre, float cover, float inside) {
  bool is_farther = tap.level > centre.level + kSameLevel;
  float over = is_farther ? 0.0 : cover;
  bool is_passed_over = cover == 0.0 && tap.level > centre.level - kSameLevel;
  float under = is_farther || is_passed_over ? inside : 0.0;
  mat2x4 light = light_at(pixel);
  sums.over += over * light;
  sums.cover += over;
  sums.over_focus += over * vec2(tap.radius, tap.level);
  sums.under += under * light;
  sums.under_weight += under;
}

void end_gather(Gathered sums, Guide centre) {
  mat2x4 light = sums.over / max(sums.cover, 1.0) +
                 sums.under * (max(1.0 - sums.cover, 0.0) / sums.under_weight);
  kept = light[0];
  blooming = light[1];

  // A streak has the focus of what made it.
  vec2 focus = sums.over_focus / max(sums.cover, 1e-6);
  guide = packed(centre);
  guide.zw = mix(guide.zw, focus, smoothstep(0.0, 0.06, sums.cover));
}

#endif
