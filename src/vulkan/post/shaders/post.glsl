// What every pass of the post stack knows. Pixels count from the top left.
#ifndef POST_GLSL
#define POST_GLSL

#include "render/shaders/maths.glsl"

// post_uniforms.h describes the fields.
layout(binding = 0) uniform Post {
  mat4 to_earlier;
  vec3 backdrop;
  float exposure;
  vec3 domain_min;
  int table_size;
  vec3 domain_max;
  bool table_is_cube;
  vec2 size;
  ivec2 origin;
  vec2 half_extent;
  float perspective;
  float bloom;
  float shutter;
  float intervals_open;
  float longest_smear;
  float focus;
  float blur_at_infinity;
  float widest_blur;
  int tile;
  int motion_taps;
  int focus_taps;
  float levels;
  float dither;
  bool tone_map;
  bool transparent;
  bool encodes;
  bool has_distortion;
  bool has_depth;
  bool has_motion;
  bool has_marks;
  bool is_split;
} post;

ivec2 in_picture(ivec2 pixel) {
  return clamp(pixel, ivec2(0), ivec2(post.size) - 1);
}

ivec2 in_host_image(vec2 place) {
  return post.origin + ivec2(place);
}

vec4 finite(vec4 picture) {
  picture = within_half(picture);
  return vec4(picture.rgb, min(picture.a, 1.0));
}

// The part of a pixel's light that is the backdrop's.
vec3 backdrop_in(vec4 picture) {
  return min((1.0 - picture.a) * post.backdrop, picture.rgb);
}

// From 0 to 1, with no low frequencies and the same in every frame: the R2 low-discrepancy
// sequence, in 32-bit fixed point.
float even_noise(vec2 pixel) {
  uint phase = uint(pixel.x) * 3242174889u + uint(pixel.y) * 2447445414u;
  return float(phase >> 8) / 16777216.0;
}

// The place, in pixels, whose light distortion brings to `place`.
vec2 distorted(sampler2D distortion, vec2 place) {
  vec2 shift = post.has_distortion ? texelFetch(distortion, in_host_image(place), 0).xy : vec2(0);
  shift = mix(shift, vec2(0), isnan(shift));
  return clamp(place + shift * post.size, vec2(0.5), post.size - 0.5);
}

#endif
