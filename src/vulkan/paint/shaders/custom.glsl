// What the printed programs of `shade` and `displace` need.
#ifndef CUSTOM_GLSL
#define CUSTOM_GLSL

#include "glsl/shaders/instructions.glsl"
#include "render/shaders/view.glsl"
#include "textures.glsl"

// Nothing on the CPU has to agree with these, so the device's own will do.
#define op_sin_cos(turns) vec2(sin(fract(turns) * kTurn), cos(fract(turns) * kTurn))
#define op_exp2(x) exp2(clamp(x, -125.0, 127.0))
#define op_log2(x) log2(max(x, 1.17549435e-38))

// The bits of floats, as ir/custom_shader.h describes them.
struct Columns {
  uvec4 front;  // of the particle's values
  uvec4 back;
  uvec2 uv;
  uvec3 local;
  uvec3 normal;
  uvec3 view;
  uvec3 camera;
  uvec3 color;
  uvec3 paint;
  uint alpha;
  uvec3 vertex;
  uvec3 offset;
} columns;

// How op_sample() reads the texture.
struct Sampling {
  uint material;
  uint traits;
  float age;
  float frame;
  vec2 step_x;  // how uv changes to the next pixel
  vec2 step_y;
} sampling;

uvec3 along_world(vec3 in_view_space) {
  return floatBitsToUint(in_view_space * view.from_world);
}

// `position` and `normal` are in view space.
void set_surface(vec2 uv, vec3 local, vec3 position, vec3 normal, vec3 color) {
  columns.uv = floatBitsToUint(uv);
  columns.local = floatBitsToUint(local);
  columns.normal = along_world(normal);
  columns.view = along_world(to_camera(position));
  columns.camera = along_world(-position);
  columns.color = floatBitsToUint(color);
}

// A colour that has been multiplied by its alpha, as it was before. Where a premultiplied texture
// adds light, that counts as being there.
vec4 unmultiplied(vec4 color, uint traits) {
  float alpha = blend_of(traits) == kPremultiplied ? max(color.a, saturate(peak(color.rgb))) : color.a;
  return vec4(color.rgb / max(alpha, 1e-4), alpha);
}

vec4 op_sample(float u, float v) {
  vec2 tiling = materials[sampling.material].tiling;
  vec2 place = vec2(u, v) * tiling - fract(materials[sampling.material].scroll * sampling.age);
  bvec2 beyond = greaterThan(abs(place - 0.5), vec2(0.5));
  bvec2 repeats = bvec2(beyond.x || has(sampling.traits, kRepeatsU),
                        beyond.y || has(sampling.traits, kRepeatsV));
  Lookup lookup =
      Lookup(place, sampling.step_x * tiling, sampling.step_y * tiling, repeats, vec2(1), vec2(0));
  Frames frames = frames_at(lookup, sampling.material, sampling.traits, sampling.frame);
  return unmultiplied(read_color(slot_of(sampling.traits), frames), sampling.traits);
}

#endif
