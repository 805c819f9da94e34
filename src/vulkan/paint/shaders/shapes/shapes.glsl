// Picks a material's shape.
#ifndef SHAPES_GLSL
#define SHAPES_GLSL

#include "cards.glsl"
#include "flame.glsl"
#include "lights.glsl"
#include "paint/shaders/features.glsl"
#include "puff.glsl"
#include "ring.glsl"

// All of the quad, as a sheet or as a ball of cloud.
Surface blank(Canvas at, bool ball) {
  Surface surface = square_card(at);
  float dome = sqrt(saturate(1.0 - dot(at.uv, at.uv)));
  surface.normal = ball ? vec3(0.7 * at.uv, 0.3 + 0.55 * dome) : vec3(0, 0, 1);
  surface.bulge = ball ? 0.5 * dome : 0.0;
  surface.solid = !ball;
  return surface;
}

Surface surface_of(uint traits, Canvas at) {
  uint shape = shape_of(traits);
  if (kWithBillows && (shape == kPuff || shape == kFlame || shape == kRing)) {
    // One call for all three keeps the texture reads out of their branches.
    vec3 place = shape == kPuff    ? puff_place(at)
                 : shape == kFlame ? flame_place(at)
                                   : ring_place(at);
    Billows billows = billows_at(place, at.pixel);
    if (shape == kPuff) {
      return puff(at, billows);
    }
    return shape == kFlame ? flame(at, billows) : ring(at, billows);
  }
  if (kWithCards && is_card(shape)) {
    return card(shape, at);
  }
  if (shape == kNone) {
    return blank(at, has(traits, kRound));
  }
  if (shape == kStreak) {
    return streak(at);
  }
  if (shape == kStar) {
    return star(at);
  }
  return is_additive(traits) ? soft_light(at) : soft(at);
}

#endif
