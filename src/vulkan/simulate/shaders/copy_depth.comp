#version 450
#extension GL_GOOGLE_include_directive : require

layout(binding = 0) uniform sampler2D image;

int sample_count() {
  return 1;
}

#include "copy_depth.glsl"
