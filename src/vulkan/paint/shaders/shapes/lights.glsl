// Smooth shapes with no outline.
#ifndef LIGHTS_GLSL
#define LIGHTS_GLSL

#include "surface.glsl"

Surface soft(Canvas at) {
  float inside = saturate(1.0 - dot(at.uv, at.uv));
  Surface surface = plain_surface(at, square(inside));
  surface.normal = vec3(at.uv, 0.2 + inside);
  surface.backing = backing_of(at, length(at.uv) - 0.8, 0.45, max(at.pixel.x, at.pixel.y));
  return surface;
}

// Added light is often many times white, where the broad spot would show as a flat disc.
Surface soft_light(Canvas at) {
  Surface surface = soft(at);
  // Its peak would fall between the pixels of a small one, which takes the peak's mean.
  float small = smoothstep(0.15, 0.5, max(at.pixel.x, at.pixel.y));
  surface.cover *= mix(1.0 / (1.0 + 8.0 * dot(at.uv, at.uv)), 0.433, small);
  return surface;
}

// A capsule whose head is at +v, with a hot core in a dimmer sheath.
Surface streak(Canvas at) {
  float along = at.uv.y * at.elongation;  // in half widths
  float shaft = at.elongation - 1.0;
  float distance = length(vec2(at.uv.x, max(abs(along) - shaft, 0.0)));

  // A streak too short to have a tail is an even dot.
  float behind = saturate((shaft - along) / (2.0 * shaft + 1.0)) * saturate(shaft);
  float width = 1.0 - 0.55 * behind;
  float pixel = min(at.pixel.x, 1.0);
  float cover = 0.7 * line(distance, 0.55 * width, pixel) + 0.3 * line(distance, width, pixel);
  Surface surface = plain_surface(at, cover * (1.0 - square(behind)));
  surface.backing = backing_of(at, distance - 0.7 * width, 0.3 * width + 0.5 * pixel, pixel) *
                    saturate(1.5 - 1.5 * square(behind));
  return surface;
}

float star_ray(float along, float across, float pixel) {
  float left = saturate(1.0 - abs(along));
  return line(across, 0.02 + 0.16 * left * left * left, pixel) * left * sqrt(left);
}

Surface star(Canvas at) {
  float radius = length(at.uv);
  float first = star_ray(at.uv.x, at.uv.y, at.pixel.y);
  float second = star_ray(at.uv.y, at.uv.x, at.pixel.x);
  float halo = 0.35 * square(square(saturate(1.0 - radius)));
  Surface surface = plain_surface(at, 1.0 - (1.0 - first) * (1.0 - second) * (1.0 - halo));
  float left = saturate(1.0 - max(abs(at.uv.x), abs(at.uv.y)));
  float beside_ray = min(abs(at.uv.x), abs(at.uv.y)) - 0.22 * left * left * left;
  surface.backing = backing_of(at, beside_ray, 0.05, at.pixel.x) * smoothstep(0.0, 0.4, left);
  return surface;
}

#endif
