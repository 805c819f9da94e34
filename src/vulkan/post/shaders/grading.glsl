#ifndef GRADING_GLSL
#define GRADING_GLSL

#include "post.glsl"
#include "srgb.glsl"

layout(binding = 6) readonly buffer Table {
  float table[];
};

vec3 entry(int index) {
  return vec3(table[3 * index], table[3 * index + 1], table[3 * index + 2]);
}

vec3 along_curves(ivec3 cell, vec3 part) {
  ivec3 first = 3 * cell + ivec3(0, 1, 2);
  return mix(vec3(table[first.r], table[first.g], table[first.b]),
             vec3(table[first.r + 3], table[first.g + 3], table[first.b + 3]), part);
}

// Tetrahedral interpolation, which reads a grey from the cube's greys alone. It walks to the cell's
// far corner along the axes, in the order of how far the colour is along each.
vec3 inside_cube(ivec3 cell, vec3 part) {
  ivec3 stride = ivec3(1, post.table_size, post.table_size * post.table_size);
  float most = peak(part);
  float least = min(part.r, min(part.g, part.b));
  float middle = part.r + part.g + part.b - most - least;
  int first_step = part.r == most ? stride.r : part.g == most ? stride.g : stride.b;
  int last_step = part.b == least ? stride.b : part.g == least ? stride.g : stride.r;

  int near = cell.r + cell.g * stride.g + cell.b * stride.b;
  int far = near + stride.r + stride.g + stride.b;
  return entry(near) * (1.0 - most) + entry(near + first_step) * (most - middle) +
         entry(far - last_step) * (middle - least) + entry(far) * least;
}

// Light too bright for the table is dimmed to fit, and brightened again afterwards.
vec3 graded(vec3 light) {
  float excess = max(peak(light / decode_srgb(max(post.domain_max, 1.0))), 1.0);
  vec3 span = post.domain_max - post.domain_min;
  vec3 share = (encode_srgb(light / excess) - post.domain_min) / span;
  vec3 place = clamp(share, 0.0, 1.0) * float(post.table_size - 1);
  ivec3 cell = clamp(ivec3(place), 0, post.table_size - 2);
  vec3 part = place - vec3(cell);
  vec3 code = post.table_is_cube ? inside_cube(cell, part) : along_curves(cell, part);
  return decode_srgb(clamp(code, 0.0, 100.0)) * excess;
}

#endif
