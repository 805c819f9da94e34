#ifndef FIRE_GLSL
#define FIRE_GLSL

// The light of glowing soot: dull red at 0.3, orange at 0.6 and yellow-white at 1. As with a black
// body, shorter wavelengths rise by higher powers of the temperature.
vec3 fire_light(float heat) {
  float squared = heat * heat;
  float cubed = squared * heat;
  return vec3(8.0 * cubed, 3.3 * squared * squared * sqrt(heat), 0.85 * cubed * cubed * heat);
}

#endif
