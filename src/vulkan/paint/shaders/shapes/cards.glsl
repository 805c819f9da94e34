// Solid flakes. They curve a little, so that light slides over them as they turn.
#ifndef CARDS_GLSL
#define CARDS_GLSL

#include "paint/shaders/traits.glsl"
#include "surface.glsl"

// Four unrelated numbers from 0 to 1.
vec4 randoms_of(float form) {
  return fract(form * vec4(127.1, 311.7, 743.3, 1291.9));
}

// Pixels from an edge to the pixel's centre. `outward` is a unit vector.
float beyond_edge(Canvas at, float distance_outside, vec2 outward) {
  return distance_outside / pixel_along(at, outward);
}

// The edge runs anticlockwise round its shape.
float beyond_side(Canvas at, vec2 from, vec2 to) {
  vec2 outward = normalize(vec2(to.y - from.y, from.x - to.x));
  return beyond_edge(at, dot(at.uv - from, outward), outward);
}

// A card with up to four edges, which are this many pixels away.
Surface edged(Canvas at, vec4 beyond) {
  vec4 inside = clamp(0.5 - beyond, 0.0, 1.0);
  Surface surface = plain_surface(at, inside.x * inside.y * inside.z * inside.w);
  float furthest = max(max(beyond.x, beyond.y), max(beyond.z, beyond.w));
  surface.backing = saturate(0.5 + at.outline - furthest);
  return surface;
}

Surface edged(Canvas at, float beyond) {
  return edged(at, vec4(beyond, vec3(-1e6)));
}

Surface square_card(Canvas at) {
  Surface surface = edged(at, vec4((abs(at.uv) - 1.0) / at.pixel, vec2(-1e6)));
  surface.normal.y = 0.15 * at.uv.y;
  return surface;
}

// It has a raised rim, as a coin does.
Surface disc_card(Canvas at) {
  float radius = length(at.uv) + 1e-6;
  Surface surface = edged(at, beyond_edge(at, radius - 1.0, at.uv / radius));
  float from_rim = (radius - 0.85) / 0.15;
  float rim = from_rim * bell(0.7 * abs(from_rim)) * saturate(1.5 - 6.0 * at.pixel.x);
  surface.normal.xy = at.uv * (0.12 + 1.2 * rim);
  return surface;
}

// Four corners, and a ridge between the two sharp ones.
Surface shard_card(Canvas at) {
  vec4 random = randoms_of(at.form);
  vec2 tip = vec2(0, 0.95);
  vec2 foot = vec2(0, -0.9);
  vec2 left = vec2(-0.22 - 0.35 * random.x, -0.75 + 0.9 * random.y);
  vec2 right = vec2(0.18 + 0.35 * random.z, 0.5 - 1.3 * random.w);
  Surface surface = edged(at, vec4(beyond_side(at, tip, left), beyond_side(at, left, foot),
                                   beyond_side(at, foot, right), beyond_side(at, right, tip)));
  surface.normal.xy = vec2(0.25 * clamp(at.uv.x / at.pixel.x, -1.0, 1.0), 0.1 * at.uv.y);
  return surface;
}

// A pointed blade, bent to one side and folded along its rib.
Surface leaf_card(Canvas at) {
  vec4 random = randoms_of(at.form);
  float taper = 1.0 - square(at.uv.y);
  float across = at.uv.x - 0.3 * (random.x - 0.5) * taper;
  float fullness = 0.42 + 0.2 * random.y;
  float width = fullness * taper * (1.0 - 0.35 * at.uv.y);
  vec2 outward = vec2(across < 0.0 ? -1.0 : 1.0, 2.0 * fullness * at.uv.y);
  float steepness = length(outward);
  float beyond = beyond_edge(at, (abs(across) - width) / steepness, outward / steepness);

  Surface surface = edged(at, beyond);
  surface.normal.xy = vec2(-0.25 * clamp(across / at.pixel.x, -1.0, 1.0), 0.3 * at.uv.y);
  surface.tint = 1.0 - 0.35 * line(across, 0.05, at.pixel.x);
  return surface;
}

Surface card(uint shape, Canvas at) {
  Surface surface;
  if (shape == kSquare) {
    surface = square_card(at);
  } else if (shape == kDisc) {
    surface = disc_card(at);
  } else if (shape == kShard) {
    surface = shard_card(at);
  } else {
    surface = leaf_card(at);
  }
  surface.solid = true;
  return surface;
}

#endif
