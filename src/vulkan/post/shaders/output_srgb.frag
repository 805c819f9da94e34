#version 450
#extension GL_GOOGLE_include_directive : require

#include "layers.glsl"
#include "srgb.glsl"
#include "tone_map.glsl"

layout(location = 0) out vec4 result;

// From -0.5 to 0.5, with no low frequencies and the same in every frame: the R2 low-discrepancy
// sequence, in 32-bit fixed point.
float dither() {
  uvec2 pixel = uvec2(gl_FragCoord.xy);
  uint phase = pixel.x * 3242174889u + pixel.y * 2447445414u;
  return float(phase >> 8) / 16777216.0 - 0.5;
}

void main() {
  vec4 particles = particle_layer();
  vec4 behind = behind_layer();
  vec4 picture = over(particles, behind);

  // Straight alpha cannot add light without hiding something, so it hides the least it can.
  float alpha = saturate(max(picture.a, peak(picture.rgb)));
  vec3 light = picture.rgb / max(alpha, 1e-6);

  if (effects) {
    // The background gets back what the tone map takes from it, as far as it shows.
    vec3 shown = min(behind.rgb, 1.0);
    light = tone_map(light) + (1.0 - particles.a) * (shown - tone_map(shown));
  }

  // Dither of less than a level leaves a colour that is exactly on one as it is.
  vec3 code = 255.0 * encode_srgb(clamp(light, 0.0, 1.0)) + (effects ? 0.8 * dither() : 0.0);
  vec4 levels = floor(vec4(code, 255.0 * alpha) + 0.5);
  result = levels.a > 0.0 ? levels / 255.0 : vec4(0);
}
