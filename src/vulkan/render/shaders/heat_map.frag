// Paints the counts of the first image. Each colour stands for twice as many as the one before.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "screen.glsl"

// Linear light, for 1, 2, 4 and so on to 64.
const vec3 kHeats[] = {vec3(0, 0.03, 0.5), vec3(0, 0.4, 0.6), vec3(0.02, 0.6, 0.02), vec3(0.9, 0.8, 0),
                       vec3(1, 0.25, 0),   vec3(0.8, 0, 0),   vec3(1, 1, 1)};

void main() {
  float count = texelFetch(first_image, this_pixel(), 0).r;
  float step = clamp(log2(max(count, 1.0)), 0.0, 6.0);
  int below = min(int(step), 5);
  result = vec4(mix(kHeats[below], kHeats[below + 1], step - below) * min(count, 1.0), 1);
}
