// How a lit particle answers the sun, the sky and the glow of other particles.
#ifndef LIGHTING_GLSL
#define LIGHTING_GLSL

#include "shadow.glsl"
#include "shapes/surface.glsl"

// In view space.
struct Point {
  vec3 position;
  vec3 normal;  // on the camera's side
  vec3 eye;     // toward the camera
  Glow glow;
};

// The share of the light on its back that a card lets through.
const float kTranslucency = 0.35;

vec3 ambient(vec3 direction) {
  return mix(view.bounce, view.sky, 0.5 + 0.5 * dot(direction, world_up()));
}

// Light wraps round a cloud, and stops at the edge of a card.
float diffuse(float cosine, Surface surface) {
  float cloud = square(saturate(0.58 + 0.42 * cosine));
  float card = max(cosine, -kTranslucency * cosine);
  return surface.solid ? card : cloud;
}

// The thin parts of a cloud light up when the sun is behind them.
float forward_scattering(Surface surface, Point point) {
  float behind = saturate(0.5 - 0.5 * dot(point.eye, to_sun()));
  return surface.solid ? 0.0 : square(square(behind)) * (1.0 - 0.8 * surface.cover);
}

// What a polished face mirrors: a sky that is brightest at the horizon, and the sun in it.
vec3 reflection(Point point, float sunlight, float gloss) {
  vec3 ray = reflect(-point.eye, point.normal);
  float horizon = square(square(1.0 - abs(dot(ray, world_up()))));
  float off_sun = 1.0 - dot(ray, to_sun());
  float sheen = 0.7 / square(1.0 + 1.2 * off_sun);
  float glint = 14.0 * gloss / square(1.0 + 40.0 * off_sun);
  return ambient(ray) * (1.0 + 1.5 * horizon) + view.sun * sunlight * (sheen + glint);
}

vec3 shade(vec3 albedo, float gloss, Surface surface, Point point) {
  // This falls more slowly than an exponential, as light scattered many times does.
  float sunlight = 1.0 / (1.0 + 0.7 * smoke_toward_sun(point.position));
  float skylight = surface.openness * mix(0.6, 1.0, sunlight);

  float sun = diffuse(dot(point.normal, to_sun()), surface) * mix(0.4, 1.0, surface.openness);
  vec3 matt = view.sun * sunlight * (sun + forward_scattering(surface, point)) +
              ambient(point.normal) * skylight;
  vec3 glow = point.glow.light * square(0.6 + 0.4 * dot(point.normal, point.glow.toward));

  // Every polished surface turns into a colourless mirror at a grazing angle.
  float grazing = square(square(1.0 - saturate(dot(point.normal, point.eye))));
  vec3 mirrored = reflection(point, sunlight, gloss) * mix(albedo, vec3(1), 0.03 + 0.5 * grazing);
  return mix(albedo * matt, mirrored, gloss) + albedo * glow;
}

#endif
