#version 450
#extension GL_GOOGLE_include_directive : require

#include "prop.glsl"
#include "render/shaders/view.glsl"

layout(location = 0) in vec3 mesh_position;
layout(location = 1) in vec3 mesh_normal;
layout(location = 2) in vec2 mesh_uv;
layout(location = 3) in vec4 mesh_color;

layout(location = 0) out vec3 position;  // in view space, as is the normal
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;
layout(location = 3) out vec3 color;

void main() {
  position = view.from_world * (part.placing * vec4(mesh_position, 1));
  normal = view.from_world * direction_or(mesh_normal * inverse(mat3(part.placing)), vec3(0));
  uv = mesh_uv;
  color = mesh_color.rgb * part.color;

  // The depth is stored as a host's would be. Times w, it is linear in the position.
  gl_Position = project(position);
  bool is_reversed = encode_depth(view.near_plane) > 0.5;
  gl_Position.z = is_reversed ? gl_Position.z : gl_Position.w - gl_Position.z;
}
