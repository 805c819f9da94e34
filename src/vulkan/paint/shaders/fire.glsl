#ifndef FIRE_GLSL
#define FIRE_GLSL

// The light of glowing soot: dull red at 0.3, orange at 0.6 and yellow-white at 1. As with a black
// body, shorter wavelengths rise by higher powers of the temperature.
vec3 fire_light(float heat) {
  float squared = heat * heat;
  float cubed = squared * heat;
  return vec3(10.0 * cubed, 3.8 * squared * squared * sqrt(heat), cubed * cubed * heat);
}

#endif
