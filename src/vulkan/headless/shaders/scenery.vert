// Covers the picture on one side of the horizon, so that no pixel pays for both sky and ground.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "scenery.glsl"

// The sky and the ground are two pipelines, and must agree on their border.
invariant gl_Position;

void main() {
  vec2 inward = scenery.border.xy;
  vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
  float across = mix(scenery.border.z, 1.5 * scenery.side, corner.y);
  gl_Position = vec4(inward * across + vec2(-inward.y, inward.x) * (3.0 * corner.x - 1.5), 0, 1);
}
