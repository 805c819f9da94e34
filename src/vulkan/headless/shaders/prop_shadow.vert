#version 450
#extension GL_GOOGLE_include_directive : require

#include "sun_map.glsl"

layout(location = 0) in vec3 mesh_position;

void main() {
  gl_Position = in_sun_map(mesh_position);
}
