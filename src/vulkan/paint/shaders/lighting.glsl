// How a lit quad or strip answers the sun, the sky, the lamps and the glow of other particles.
#ifndef LIGHTING_GLSL
#define LIGHTING_GLSL

#include "shapes/surface.glsl"
#include "solid_light.glsl"

// In view space.
struct Point {
  vec3 position;
  vec3 normal;  // on the camera's side
  vec3 eye;     // toward the camera
  mat3 axes;    // its quad's right, up and front
  float radius;
  float stir;  // turns the points at which it looks for shadow
  bool six_way;
  vec3 lit_from_positive;  // along each of the axes
  vec3 lit_from_negative;
};

// The share of the light on its back that a card lets through.
const float kTranslucency = 0.35;

// The most light that other particles can throw on this one.
const float kMostGlow = 4.0;

float six_way_answer(Point point, vec3 toward) {
  vec3 along = toward * point.axes;
  vec3 weights = along * along;
  vec3 maps = mix(point.lit_from_negative, point.lit_from_positive, step(0.0, along));
  float all_round = dot(point.lit_from_negative + point.lit_from_positive, vec3(1.0 / 6.0));
  return dot(weights, maps) + saturate(1.0 - dot(along, along)) * all_round;
}

// How much of the light from one direction it sends to the camera. Light stops at the edge of a
// card. It wraps round a cloud, whose thin parts light up when it is behind them.
float answer(Surface surface, Point point, vec3 toward) {
  float cosine = dot(point.normal, toward);
  float card = max(cosine, -kTranslucency * cosine);
  float wrapped = square(saturate(0.58 + 0.42 * cosine)) * mix(0.4, 1.0, surface.openness);
  float behind = saturate(0.5 - 0.5 * dot(point.eye, toward));
  float through = square(square(behind)) * (1.0 - 0.8 * surface.cover);
  float generated = surface.solid ? card : wrapped + through;
  return kWithSixWay && point.six_way ? six_way_answer(point, toward) : generated;
}

// The bright fringe of a cloud that stands before the sun. Only its outermost puffs have one.
float silver_lining(Surface surface, Point point, float through_smoke) {
  float aligned = square(square(square(square(0.5 - 0.5 * dot(point.eye, to_sun())))));
  bool is_plain_cloud = !surface.solid && !(kWithSixWay && point.six_way);
  return is_plain_cloud ? 5.0 * aligned * square(through_smoke * (1.0 - surface.cover)) : 0.0;
}

vec3 skylight(Surface surface, Point point) {
  if (!kWithSixWay || !point.six_way) {
    return ambient(point.normal) * surface.openness;
  }
  vec3 light = vec3(0);
  for (int axis = 0; axis < 3; ++axis) {
    light += ambient(point.axes[axis]) * point.lit_from_positive[axis] +
             ambient(-point.axes[axis]) * point.lit_from_negative[axis];
  }
  return light / 3.0;
}

// A source's image in a polished face that sends the line of sight along `ray`.
float glint(vec3 ray, vec3 toward, float gloss) {
  float off = 1.0 - dot(ray, toward);
  return 0.7 / square(1.0 + 1.2 * off) + 14.0 * gloss / square(1.0 + 40.0 * off);
}

// This falls more slowly than an exponential, as light scattered many times does.
float sun_through_smoke(vec3 position) {
  return 1.0 / (1.0 + 0.7 * smoke_toward_sun(position));
}

Shading particle_shading(float gloss, Surface surface, Point point) {
  float through_smoke = sun_through_smoke(point.position);
  float blur = surface.solid ? 0.0 : 0.3 * point.radius;
  vec3 sun =
      environment.sun * through_smoke * sun_visibility_around(point.position, blur, point.stir);
  float sunlit = answer(surface, point, to_sun()) + silver_lining(surface, point, through_smoke);
  vec3 matt = sun * sunlit + skylight(surface, point) * mix(0.6, 1.0, through_smoke);

  // The sky in a mirror is brightest at the horizon.
  vec3 ray = reflect(-point.eye, point.normal);
  float horizon = square(square(1.0 - abs(dot(ray, world_up()))));
  vec3 mirrored = ambient(ray) * (1.0 + 1.5 * horizon) + sun * glint(ray, to_sun(), gloss);

  for (uint near = kWithLamps ? lamps_near(point.position) : 0; kWithLamps && near != 0;) {
    Beam beam = next_beam(near, point.position, blur);
    matt += beam.light * answer(surface, point, beam.toward);
    mirrored += beam.light * glint(ray, beam.toward, gloss);
  }

  Beam glow = glow_at(point.position, kMostGlow);
  float glowing = kWithSixWay && point.six_way ? six_way_answer(point, glow.toward)
                                               : square(0.6 + 0.4 * dot(point.normal, glow.toward));

  // Every polished surface turns into a colourless mirror at a grazing angle.
  float coat = 0.03 + 0.5 * square(square(1.0 - saturate(dot(point.normal, point.eye))));
  return Shading(mix(matt, mirrored * (1.0 - coat), gloss) + glow.light * glowing,
                 mirrored * coat * gloss);
}

#endif
