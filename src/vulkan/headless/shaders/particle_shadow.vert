#version 450
#extension GL_GOOGLE_include_directive : require

#include "geometry/shaders/mesh.glsl"
#include "sun_map.glsl"

void main() {
  Instance instance = read_instance();
  vec3 from_camera = mesh_vertex_position(pose_of(instance)) * view.from_world;
  bool casts = instance.particle.visible && instance.extra.dissolve < 0.5 && view.opacity > 0.5;
  gl_Position = casts ? in_sun_map(from_camera) : kOffScreen;
}
