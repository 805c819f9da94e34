// Quads and pieces of strips, which can share a draw.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "cutout.glsl"
#include "quad.glsl"
#include "strip.glsl"

Vertex quad_vertex(Instance instance) {
  Quad quad;
  if (instance.placement.facing == kFacesVelocity) {
    quad = streak_quad(instance);
  } else {
    quad = card_quad(instance);
  }
  vec2 uv = corner_uv(instance, pixel_on(quad));
  float width = max(1.0 + quad.taper * uv.y, 0.0);
  float reach = abs(quad.right.z) + abs(quad.up.z);
  float nearer = instance.placement.toward_camera * instance.particle.radius;

  Vertex vertex;
  vertex.visible = instance.particle.visible && quad.dimming > 0.0;
  vertex.place = vec2(uv.x * width, uv.y);
  vertex.position = quad.centre + mat2x3(quad.right, quad.up) * vertex.place;
  vertex.position = drawn_nearer(vertex.position, quad.centre, reach, nearer);
  vertex.color = instance.particle.color;
  vertex.right = quad.axes[0];
  vertex.up = quad.axes[1];
  vertex.body = vec4(quad.dimming, width, width, quad.lift);
  vertex.whole = vec4(quad.taper, 0, 0, 0);
  vertex.elongation = quad.elongation;
  return vertex;
}

void main() {
  Instance instance = read_instance();
  Vertex vertex;
  if (places(instance.placement, kPlacesStrip)) {
    vertex = strip_vertex(instance, square_corner(vertex_in_draw(), vec2(0)));
  } else {
    vertex = quad_vertex(instance);
    instance.particle.heat *= float(instance.placement.facing != kFacesVelocity);
  }
  hand_over(instance, vertex);
}
