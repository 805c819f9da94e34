#version 450
#extension GL_GOOGLE_include_directive : require

#include "render/shaders/maths.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec3 moments;

layout(location = 0) out vec4 sums;

void main() {
  sums = vec4(moments * square(saturate(1.0 - dot(uv, uv))), 0);
}
