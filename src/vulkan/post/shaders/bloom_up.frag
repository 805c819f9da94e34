// Doubles an image, and blends it over the next finer one.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "bloom.glsl"

layout(binding = 1) uniform sampler2D coarser;

layout(push_constant) uniform Constants {
  float share;
};

layout(location = 0) out vec4 result;

void main() {
  result = share * vec4(blurred(coarser, 0.5 * gl_FragCoord.xy, 0.6), 1);
}
