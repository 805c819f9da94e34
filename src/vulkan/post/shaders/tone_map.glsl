#ifndef TONE_MAP_GLSL
#define TONE_MAP_GLSL

#include "render/shaders/maths.glsl"

// Light up to here is shown as it is.
const float kShoulderStart = 0.45;

// How far each channel saturates by itself, as on film, turning bright orange toward yellow.
const float kHueShift = 0.85;

// How much of the brightest channel spills into the others, so that any colour ends in white.
const float kSpill = 0.035;

vec3 shoulder(vec3 light) {
  const float kRoom = 1.0 - kShoulderStart;
  vec3 excess = max(light - kShoulderStart, 0.0) / kRoom;
  vec3 rise = excess * (1.0 + 0.15 * excess);
  return min(light, kShoulderStart) + kRoom * rise / (1.0 + rise);
}

// From linear light of any brightness to linear light from 0 to 1.
vec3 tone_map(vec3 light) {
  float brightest = max(peak(light), 1e-6);
  vec3 spilt = light + kSpill * square(max(brightest - 1.0, 0.0)) / (brightest + 8.0);
  vec3 by_channel = shoulder(spilt);
  vec3 same_hue = spilt * (peak(by_channel) / max(peak(spilt), 1e-6));
  float glare = brightest / (brightest + 40.0);
  vec3 mapped = mix(same_hue, by_channel, mix(kHueShift, 1.0, glare));

  // Greys have no hue to lose, so they skip the shoulder and white stays white.
  float greyness = min(light.r, min(light.g, light.b)) / brightest;
  return mix(mapped, min(light, 1.0), smoothstep(0.7, 1.0, greyness));
}

#endif
