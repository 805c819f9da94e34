#version 450
#extension GL_GOOGLE_include_directive : require

layout(binding = 0) uniform sampler2DMS image;

int sample_count() {
  return textureSamples(image);
}

#include "copy_depth.glsl"
