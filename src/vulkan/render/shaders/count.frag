// Adds 1 for every fragment, even one that the scene hides or that paints nothing.
#version 450
#extension GL_GOOGLE_include_directive : require

// Only so that all that the vertices give is taken.
#include "particle_fragment.glsl"

layout(location = 0) out float count;

void main() {
  count = 1.0;
}
