#ifndef TONE_MAP_GLSL
#define TONE_MAP_GLSL

#include "render/shaders/maths.glsl"

// Light up to here is shown as it is.
const float kShoulderStart = 0.4;

// How far each channel saturates by itself, as on film, turning bright orange toward yellow.
const float kHueShift = 0.55;

// Any colour this bright is half way to white.
const float kHalfWhite = 22.0;

vec3 shoulder(vec3 light) {
  const float kRoom = 1.0 - kShoulderStart;
  vec3 excess = max(light - kShoulderStart, 0.0) / kRoom;
  return min(light, kShoulderStart) + kRoom * excess * inversesqrt(1.0 + excess * excess);
}

// From linear light of any brightness to linear light from 0 to 1.
vec3 tone_map(vec3 light) {
  float brightest = max(peak(light), 1e-6);
  vec3 by_channel = shoulder(light);
  vec3 same_hue = light * (peak(by_channel) / brightest);
  float glare = square(max(brightest - 1.0, 0.0) / kHalfWhite);
  vec3 mapped = mix(mix(same_hue, by_channel, kHueShift), vec3(1), glare / (1.0 + glare));

  // Greys have no hue to lose, so they skip the shoulder and white stays white.
  float greyness = min(light.r, min(light.g, light.b)) / brightest;
  return mix(mapped, min(light, 1.0), smoothstep(0.7, 1.0, greyness));
}

#endif
