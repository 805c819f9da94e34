// Places a vertex of a particle's mesh in view space.
#ifndef MESH_GLSL
#define MESH_GLSL

#include "instance.glsl"
#include "space.glsl"

layout(location = 2) in vec3 mesh_position;
layout(location = 3) in vec3 mesh_normal;
layout(location = 4) in vec2 mesh_uv;
layout(location = 5) in vec4 mesh_color;

// A vertex lies at origin + axes * mesh_position.
struct MeshPose {
  vec3 origin;
  mat3 axes;
};

MeshPose pose_of(Instance instance) {
  Placement placement = instance.placement;
  float radius = instance.particle.radius;
  vec3 size = radius * instance.extra.size;
  mat3 turn = instance.extra.turn;
  turn = placement.facing == kFacesCamera ? turn : view.from_world * turn;
  mat3 axes = mat3(turn[0] * size.x, turn[1] * size.y, turn[2] * size.z);
  vec3 centre = instance.particle.position + axes * (placement.mesh_centre - placement.pivot);

  // The height is that of the ellipsoid in the mesh's box.
  float height = length(world_up() * axes * placement.mesh_half_size);
  float stretch = sag_stretch(instance.extra.sag, height, radius);
  centre -= 0.5 * instance.extra.sag * world_up();
  for (int axis = 0; axis < 3; ++axis) {
    axes[axis] = stretched_upright(axes[axis], stretch);
  }
  return MeshPose(centre - axes * placement.mesh_centre, axes);
}

// Where it truly is, as a shadow needs it: before it is drawn nearer.
vec3 mesh_vertex_position(MeshPose pose) {
  return pose.origin + pose.axes * mesh_position;
}

#endif
