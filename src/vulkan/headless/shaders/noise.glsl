// Value noise from a hash, which needs no texture and repeats only where it is asked to.
#ifndef STAGE_NOISE_GLSL
#define STAGE_NOISE_GLSL

// From 0 to 1. `period` is a power of two.
float cell_value(ivec2 cell, int period) {
  uvec2 wrapped = uvec2(cell & (period - 1));
  uint bits = (wrapped.x * 0x9e3779b1u + 0x27d4eb2fu) ^ (wrapped.y * 0x85ebca77u);
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  return float(int(bits >> 8)) / 16777216.0;
}

// From -0.5 to 0.5.
float smooth_noise(vec2 place, int period) {
  ivec2 cell = ivec2(floor(place));
  vec2 part = fract(place);
  part *= part * (3.0 - 2.0 * part);
  float below = mix(cell_value(cell, period), cell_value(cell + ivec2(1, 0), period), part.x);
  float above =
      mix(cell_value(cell + ivec2(0, 1), period), cell_value(cell + 1, period), part.x);
  return mix(below, above, part.y) - 0.5;
}

// The same along one of many lines. `roundness` is 0 for straight slopes and 1 for smooth ones.
float line_noise(float place, int line, int period, float roundness) {
  int cell = int(floor(place));
  float part = fract(place);
  part = mix(part, part * part * (3.0 - 2.0 * part), roundness);
  return mix(cell_value(ivec2(cell, line), period), cell_value(ivec2(cell + 1, line), period),
             part) - 0.5;
}

#endif
