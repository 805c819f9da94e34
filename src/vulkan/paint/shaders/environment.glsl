// The light and the air of a view, in view space. environment.h describes the fields.
#ifndef ENVIRONMENT_GLSL
#define ENVIRONMENT_GLSL

#include "render/shaders/view.glsl"

const uint kMostLamps = 32;
const uint kLampBands = 32;

struct Lamp {
  vec3 position;
  float per_range_squared;
  vec3 color;
  float focus;
};

layout(set = 1, binding = 0) uniform Environment {
  mat3 sun_axes;
  mat4 to_sun_shadow;
  vec3 sun;
  float shadows;
  vec3 sky;
  float glow;
  vec3 bounce;
  uint surveyed_records;
  vec3 fog_color;
  float fog_density;
  float fog_falloff;
  float fog_start;
  float height_in_fog;
  float sun_shadow_bias;
  uint sampled_records;
  Lamp lamps[kMostLamps];
  uvec4 lamp_bands[kLampBands];
} environment;

vec3 to_sun() {
  return environment.sun_axes[2];
}

vec3 ambient(vec3 direction) {
  return mix(environment.bounce, environment.sky, 0.5 + 0.5 * dot(direction, world_up()));
}

#endif
