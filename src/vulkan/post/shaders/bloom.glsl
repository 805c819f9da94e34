#ifndef BLOOM_GLSL
#define BLOOM_GLSL

#include "post.glsl"

// Light beyond this stays where it is, so that no single pixel can flash across the picture.
const float kMostScattered = 24.0;

// The part of a pixel's light that bloom takes away to spread: a share of what exceeds white.
vec3 scattered(vec4 picture) {
  vec3 light = picture.rgb - backdrop_in(picture);
  float brightest = max(peak(light) * post.exposure, 1.0);
  float excess = square(brightest - 1.0) / (brightest - 0.5);
  return light * (post.bloom * min(excess, kMostScattered) / brightest);
}

// Four bilinear reads about `centre`, each `reach` texels off along both axes.
vec3 blurred(sampler2D image, vec2 centre, float reach) {
  vec2 texel = 1.0 / vec2(textureSize(image, 0));
  vec3 sum = textureLod(image, (centre + vec2(-reach, -reach)) * texel, 0.0).rgb;
  sum += textureLod(image, (centre + vec2(reach, -reach)) * texel, 0.0).rgb;
  sum += textureLod(image, (centre + vec2(-reach, reach)) * texel, 0.0).rgb;
  sum += textureLod(image, (centre + vec2(reach, reach)) * texel, 0.0).rgb;
  return 0.25 * sum;
}

#endif
