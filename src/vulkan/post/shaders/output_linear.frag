#version 450
#extension GL_GOOGLE_include_directive : require

#include "layers.glsl"

layout(location = 0) out vec4 result;

void main() {
  result = over(particle_layer(), behind_layer());
}
