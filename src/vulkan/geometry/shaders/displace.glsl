// A layer's `displace`, which moves a vertex after all else has placed it.
#ifndef DISPLACE_GLSL
#define DISPLACE_GLSL

#include "instance.glsl"
#include "paint/shaders/generated.glsl"
#include "paint/shaders/material.glsl"

// A vertex as the expression sees it, in view space.
struct Corner {
  vec3 position;
  vec3 centre;  // of its particle, or on a strip's middle line
  vec2 uv;
  vec3 local;
  vec3 normal;
  vec3 color;
};

// The normal of a quad or a strip is on the camera's side.
vec3 sprite_normal(vec3 right, vec3 up, vec3 centre) {
  vec3 normal = direction_or(cross(right, up), vec3(0, 0, 1));
  return dot(normal, to_camera(centre)) < 0.0 ? -normal : normal;
}

vec3 displaced(Instance instance, Corner corner) {
#ifdef DISPLACES
  uint material = instance.particle.material;
  columns.front = custom_words(gl_InstanceIndex, 0);
  columns.back = custom_words(gl_InstanceIndex, 1);
  set_surface(corner.uv, corner.local, corner.position, corner.normal, corner.color);
  columns.vertex = along_world(corner.position - corner.centre);
  sampling = Sampling(material, materials[material].traits, instance.extra.age,
                      instance.extra.frame, vec2(0), vec2(0));
  run_displace();
  return corner.position + view.from_world * uintBitsToFloat(columns.offset);
#else
  return corner.position;
#endif
}

#endif
