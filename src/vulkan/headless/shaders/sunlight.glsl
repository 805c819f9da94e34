#ifndef STAGE_SUNLIGHT_GLSL
#define STAGE_SUNLIGHT_GLSL

#include "paint/shaders/solid_light.glsl"

// The share of the sun that gets past solids and smoke. Even thick smoke scatters some through.
float sunlight_on(vec3 position, vec3 normal) {
  return sun_visibility(position, normal) * mix(0.2, 1.0, exp(-0.6 * smoke_toward_sun(position)));
}

#endif
