// Reads the host's surroundings, as scene_words.cpp lays them out in quads of words.
#ifndef PLACED_GLSL
#define PLACED_GLSL

#include "held.glsl"

// A step's `source`, four words at a time.
layout(binding = 5) readonly buffer Quads {
  uvec4 quads[];
};

vec4 quad(uint index) {
  return uintBitsToFloat(quads[index]);
}

// A place as the sum of two vectors, of which the second holds what the first has rounded off.
struct Split {
  vec3 high;
  vec3 low;
};

Split own_anchor() {
  return Split(row_vector(own_row(), kRowAnchor), row_vector(own_row(), kRowAnchor + 3u));
}

// From a place to the anchor. It is exact where the two are near, however far out they are.
vec3 anchor_from(Split anchor, vec3 high, vec3 low) {
  precise vec3 offset = (anchor.high - high) + (anchor.low - low);
  return offset;
}

float largest_of(vec3 v) {
  return max(v.x, max(v.y, v.z));
}

// A ball that moves in a straight line, measured from its anchor.
struct Leg {
  vec3 from;
  vec3 to;
  float radius;
};

const uint kExtentQuads = 3u;

// As find_near in src/cpu/simd/scene-inl.h.
bool is_near(uint extent, Split anchor, Leg leg) {
  vec4 high = quad(extent);
  vec4 low = quad(extent + 1u);
  vec4 half_size = quad(extent + 2u);
  vec3 normal = vec3(high.w, low.w, half_size.w);
  vec3 offset = anchor_from(anchor, high.xyz, low.xyz);
  vec3 from = offset + leg.from;
  vec3 to = offset + leg.to;
  float beyond = max(min(dot(normal, from), dot(normal, to)),
                     largest_of(max(min(from, to), -max(from, to)) - half_size.xyz));
  return beyond <= leg.radius + 0.01 + dot(abs(to), vec3(1e-6));
}

const float kNoTouch = 2.0;

struct Touch {
  float share;  // of the leg
  vec3 normal;
  float gap;  // from the ball to the surface there; below 0 inside
};

const Touch kMiss = Touch(kNoTouch, vec3(0), 0.0);

#endif
