// Halves an image with the weights 1, 3, 3, 1 along each axis.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "bloom.glsl"

layout(binding = 1) uniform sampler2D finer;

layout(location = 0) out vec4 result;

void main() {
  result = vec4(blurred(finer, 2.0 * gl_FragCoord.xy, 0.75), 1);
}
