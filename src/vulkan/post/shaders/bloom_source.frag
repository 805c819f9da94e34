// The light that will be scattered, at half size.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "bloom.glsl"

layout(binding = 1) uniform sampler2D light;

layout(location = 0) out vec4 result;

vec3 scattered_at(ivec2 offset) {
  ivec2 texel = min(2 * ivec2(gl_FragCoord.xy) + offset, ivec2(post.size) - 1);
  vec4 picture = finite(texelFetch(light, texel, 0));
  return post.is_split ? picture.rgb : scattered(picture);
}

void main() {
  vec3 sum = scattered_at(ivec2(0, 0)) + scattered_at(ivec2(1, 0)) + scattered_at(ivec2(0, 1)) +
             scattered_at(ivec2(1, 1));
  result = vec4(0.25 * sum, 1);
}
