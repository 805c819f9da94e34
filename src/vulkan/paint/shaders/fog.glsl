#ifndef FOG_GLSL
#define FOG_GLSL

#include "environment.glsl"
#include "features.glsl"

// The share of a point's light that reaches the camera.
float clearness(vec3 position) {
  if (!kWithFog || environment.fog_density == 0.0) {
    return 1.0;
  }
  vec3 origin = vec3(position.xy * (1.0 - view.perspective), 0);
  float whole = distance(origin, position);
  float foggy = max(whole - environment.fog_start, 0.0);
  vec3 entry = mix(position, origin, foggy / max(whole, 1e-6));

  // The mean of an exponential between the two ends, taken from the denser one.
  vec2 heights = environment.height_in_fog + world_up() * mat2x3(entry, position);
  float densest = exp(min(-environment.fog_falloff * min(heights.x, heights.y), 30.0));
  float fall = environment.fog_falloff * abs(heights.x - heights.y);
  float mean = fall > 0.01 ? (1.0 - exp(-fall)) / fall : 1.0 - 0.5 * fall;
  return exp(-environment.fog_density * densest * mean * foggy);
}

// For an opaque surface.
vec3 fogged(vec3 color, vec3 position) {
  return mix(environment.fog_color, color, clearness(position));
}

#endif
