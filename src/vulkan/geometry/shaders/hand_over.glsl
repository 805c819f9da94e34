// The last step of each vertex shader.
#ifndef HAND_OVER_GLSL
#define HAND_OVER_GLSL

#include "displace.glsl"
#include "instance.glsl"
#include "paint/shaders/per_particle.glsl"
#include "space.glsl"

#define VARYING out
#include "varyings.glsl"

#ifdef SHADES
#define CUSTOM_VALUES out
#include "paint/shaders/custom_values.glsl"
#endif

// A mote::Geometry, as in site.glsl.
layout(constant_id = 0) const uint kGeometry = 0;

// The varyings that depend on the geometry, as varyings.glsl describes them.
struct Vertex {
  bool visible;
  vec3 position;
  vec2 place;
  vec4 color;
  vec3 right;
  vec3 up;
  vec4 body;
  vec4 whole;
  float elongation;
};

// In shares of the picture a second, with +y down.
vec2 motion_at(vec3 position, vec3 velocity) {
  float depth = view.perspective > 0.0 ? max(-position.z, view.near_plane) : 1.0;
  vec2 picture = 2.0 * view.half_extent * depth;
  return on_screen(view.from_world * velocity, position) / picture * vec2(1, -1);
}

// Of a quad or a mesh.
Corner corner_from(Vertex vertex, vec3 centre) {
  if (kGeometry == 2) {
    return Corner(vertex.position, centre, vertex.place, vertex.up, vertex.body.xyz,
                  vertex.color.rgb);
  }
  vec2 local = vec2(vertex.place.x / max(vertex.body.y, 1e-6), vertex.place.y);
  return Corner(vertex.position, centre, 0.5 + vec2(0.5, -0.5) * local, vec3(local, 0),
                sprite_normal(vertex.right, vertex.up, centre), vertex.color.rgb);
}

void hand_over(Instance instance, Vertex vertex) {
#ifdef DISPLACES
  // A strip has been displaced about its joint.
  if (!places(instance.placement, kPlacesStrip)) {
    vertex.position = displaced(instance, corner_from(vertex, instance.particle.position));
  }
#endif
#ifdef SHADES
  custom_values.front = custom_words(gl_InstanceIndex, 0);
  custom_values.back = custom_words(gl_InstanceIndex, 1);
#endif
  Particle particle = instance.particle;
  Extra extra = instance.extra;
  fragment.position = vertex.position;
  fragment.place = vec4(vertex.place, motion_at(particle.position, extra.velocity));
  fragment.color = vertex.color;
  fragment.right = vertex.right;
  fragment.up = vertex.up;
  fragment.body = vertex.body;
  fragment.shape = vec4(particle.radius, vertex.elongation, particle.form, particle.heat);
  fragment.life = vec4(extra.age, extra.dissolve, extra.frame, extra.random);
  fragment.whole = vertex.whole;
  fragment.kind = uvec2(particle.material, places(instance.placement, kPlacesStrip));
  prepare_paint(particle.material);
  gl_Position = vertex.visible ? project(vertex.position) : kOffScreen;
}

#endif
