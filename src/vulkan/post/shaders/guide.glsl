// How a pixel is to be blurred.
#ifndef GUIDE_GLSL
#define GUIDE_GLSL

struct Guide {
  vec2 smear;    // pixels that it moves in half of the time that the shutter is open
  float radius;  // pixels, of its disc of confusion
  float level;   // log2 of its depth in metres
};

Guide guide_at(sampler2D guides, ivec2 pixel) {
  vec4 texel = texelFetch(guides, pixel, 0);
  return Guide(texel.xy, texel.z, texel.w);
}

vec4 packed(Guide guide) {
  return vec4(guide.smear, guide.radius, guide.level);
}

#endif
