// The twelve edges of a box, as a list of lines.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "render/shaders/view.glsl"

// From the camera, along the world's axes.
layout(location = 0) in vec3 least;
layout(location = 1) in vec3 most;
layout(location = 2) in vec3 box_color;

layout(location = 0) flat out vec3 color;

void main() {
  // Four edges run along each axis.
  vec3 corner = vec3(ivec3(gl_VertexIndex) >> ivec3(0, 1, 2) & 1);
  int axis = gl_VertexIndex >> 3;
  corner = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
  gl_Position = project(view.from_world * mix(least, most, corner));
  color = box_color;
}
