#ifndef PROP_GLSL
#define PROP_GLSL

// props.h describes the fields.
layout(push_constant) uniform Part {
  mat4x3 placing;
  vec3 color;
  float gloss;
  vec3 emission;
} part;

#endif
