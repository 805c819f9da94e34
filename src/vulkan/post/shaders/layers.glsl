// What both output shaders read. Each layer is premultiplied.
#ifndef LAYERS_GLSL
#define LAYERS_GLSL

#include "bloom.glsl"

layout(binding = 0) uniform sampler2D particle_image;
layout(binding = 1) uniform sampler2D behind_image;
layout(binding = 2) uniform sampler2D halo_image;

layout(push_constant) uniform Constants {
  bool effects;
};

vec4 particle_layer() {
  vec4 particles = finite_texel(particle_image, ivec2(gl_FragCoord.xy));
  if (effects) {
    vec2 place = 0.5 * gl_FragCoord.xy / vec2(textureSize(halo_image, 0));
    particles.rgb += textureLod(halo_image, place, 0.0).rgb - scattered(particles.rgb);
  }
  return particles;
}

vec4 behind_layer() {
  return finite_texel(behind_image, ivec2(gl_FragCoord.xy));
}

vec4 over(vec4 front, vec4 back) {
  return front + (1.0 - front.a) * back;
}

#endif
