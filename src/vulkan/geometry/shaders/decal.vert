// Draws the far faces of a decal's box. They cover each of its pixels once, wherever the camera is.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "hand_over.glsl"

// A face is two triangles, of these corners of a square.
const int kFaceCorners[6] = int[](0, 1, 2, 2, 1, 3);

// It cuts at the near plane alone: the box may reach past the far plane, and the scene not.
float clip_depth(vec3 position) {
  return view.perspective > 0.0 ? -position.z - view.near_plane : 0.5;
}

void main() {
  Instance instance = read_instance();
  Particle particle = instance.particle;
  mat3 axes = view.from_world * instance.extra.turn * level_axes(particle.pose.x, 0.0);
  vec3 size = particle.radius * instance.extra.size.xzy;
  float padding = instance.placement.padding;
  vec3 padded = abs(size);
  padded.xy += padding * pixel_size(length(size) - particle.position.z);

  int face = gl_VertexIndex / 6;
  int axis = face / 2;
  float side = float(face & 1) * 2.0 - 1.0;
  vec3 corner = vec3(side, corner_of(kFaceCorners[gl_VertexIndex % 6]));
  corner = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
  vec3 outward = axes[axis] * side;
  bool is_far = dot(outward, to_camera(particle.position + outward * padded[axis])) < 0.0;

  Vertex vertex;
  vertex.visible = particle.visible && is_far && all(greaterThan(abs(size), vec3(1e-9)));
  vertex.position = particle.position + axes * (corner * padded);
  vertex.place = vec2(0);
  vertex.color = particle.color;
  vertex.right = axes[0] / size.x;
  vertex.up = axes[1] / size.y;
  vertex.body = vec4(axes[2] / size.z, padding);
  vertex.whole = vec4(particle.position, instance.placement.decal_cosine);
  vertex.elongation = max(abs(size.y / size.x), 1.0);
  hand_over(instance, vertex);
  gl_Position.z = clip_depth(vertex.position);
}
