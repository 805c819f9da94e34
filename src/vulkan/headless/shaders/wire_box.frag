#version 450
#extension GL_GOOGLE_include_directive : require

#include "post/shaders/srgb.glsl"

layout(constant_id = 0) const bool kEncodes = true;

layout(location = 0) flat in vec3 color;

layout(location = 0) out vec4 result;

void main() {
  result = vec4(kEncodes ? encode_srgb(color) : color, 1);
}
