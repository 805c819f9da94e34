// The depth of all that is solid, in metres.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "sample_depth.glsl"

void main() {
  result = vec4(depth_of_sample(0));
}
