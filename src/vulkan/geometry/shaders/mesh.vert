#version 450
#extension GL_GOOGLE_include_directive : require

#include "hand_over.glsl"
#include "mesh.glsl"

void main() {
  Instance instance = read_instance();
  Placement placement = instance.placement;
  MeshPose pose = pose_of(instance);
  vec3 centre = pose.origin + pose.axes * placement.mesh_centre;
  float reach = dot(abs(vec3(0, 0, 1) * pose.axes), placement.mesh_half_size);
  float nearer = placement.toward_camera * instance.particle.radius;

  // The cofactors turn normals as the inverse transpose does, and survive a size of 0.
  mat3 axes = pose.axes / max(instance.particle.radius, 1e-9);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  float handedness = sign_of(dot(cofactors[0], axes[0]));

  Vertex vertex;
  vertex.visible = instance.particle.visible;
  vertex.position = drawn_nearer(mesh_vertex_position(pose), centre, reach, nearer);
  vertex.place = mesh_uv;
  vertex.color = instance.particle.color * mesh_color;
  vertex.right = direction_or(axes[0], vec3(1, 0, 0));
  vertex.up = mesh_position;
  vertex.body = vec4(direction_or(cofactors * mesh_normal * handedness, vec3(0)), 0);
  vertex.whole = vec4(0);
  vertex.elongation = 1.0;
  hand_over(instance, vertex);
}
