// The view's materials, as gpu_material.h mirrors them. mote/material.h describes the fields.
#ifndef MATERIAL_GLSL
#define MATERIAL_GLSL

#include "traits.glsl"

struct Material {
  vec3 shine;  // times a particle's colour, the mean light that it adds
  uint traits;
  float gloss;
  float soft;
  float soft_radii;
  float cutoff;
  vec4 fades;     // near, then far: where each starts, and 1 over its length
  vec3 flipbook;  // columns, rows, frames
  float motion_scale;
  vec2 tiling;
  vec2 scroll;
  vec3 warp;  // strength, scale, speed
  uint first_gradient_color;
  vec3 distortion;  // likewise
  float dissolve_scale;
  vec3 edge_light;
  float dissolve_edge;
  vec4 outline_color;
  vec3 fresnel_light;
  float outline_pixels;
  vec4 fresnel;  // power, face, edge, contact
};

layout(set = 1, binding = 4) readonly buffer Materials {
  Material materials[];
};

#endif
