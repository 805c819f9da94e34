#version 450
#extension GL_GOOGLE_include_directive : require

#include "quad.glsl"
#include "paint/shaders/survey.glsl"

#define VARYING out
#include "varyings.glsl"

layout(location = 0) in uvec4 record_front;
layout(location = 1) in uvec4 record_back;

// The most light that other particles can throw on this one.
const float kMostGlow = 4.0;

// A fade over no distance is a step.
float per_metre(float metres) {
  return 1.0 / max(metres, 1e-6);
}

void main() {
  Particle particle = unpack_particle(record_front, record_back);
  Material material = particle.material;
  vec2 place = corner_of(gl_VertexIndex);
  Corner corner = facing_of(material.traits) == kVelocity ? streak_corner(particle, place)
                                                          : card_corner(particle, place);
  Glow glow = glow_at(particle.position, kMostGlow);

  // What lies on the floor must not fade into it.
  float soft = corner.lift > 0.0 ? 0.0 : material.soft * particle.radius;

  fragment.position = corner.position;
  fragment.dimming = corner.dimming;
  fragment.uv = corner.uv;
  fragment.color = particle.color;
  fragment.right = corner.right;
  fragment.up = corner.up;
  fragment.glow_light = glow.light;
  fragment.glow_toward = glow.toward;
  fragment.shape = vec4(particle.radius, corner.elongation, particle.form, particle.heat);
  fragment.material = vec4(material.gloss, per_metre(soft),
                           per_metre(material.fade_near - view.near_plane), corner.lift);
  fragment.traits = material.traits;
  gl_Position = particle.visible ? project(corner.position) : kOffScreen;
}
