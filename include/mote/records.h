// What a renderer is told of each particle. Places are measured from the camera's position, along
// the world's axes.
#pragma once

#include <array>
#include <cstdint>

#include "mote/vectors.h"

namespace mote {

// The bits of an IEEE 754 16-bit float.
using Half = std::uint16_t;

struct ParticleRecord {
  Vec3 position;
  Half radius;  // metres
  // Its rotation and its tip, in turns from -0.5 to 0.5, then its heat: the fire inside, which is 0
  // when cold, 0.3 dull red and 1 yellow-white.
  // For Facing::Velocity: the streak, which runs from `position - pose` to `position`.
  // For a strip: see `first_point`. Its heat is in place.
  Half pose[3];
  Half color[4];  // linear, with alpha last and not premultiplied
  // 0 to 65535. For a ring: the band's thickness, as a share of the radius. For a puff or a flame:
  // a place in an endless loop of changing outlines, which starts at random and moves on by an
  // eighth of the loop in a life. For a shard or a leaf: which outline, fixed at random.
  std::uint16_t form;
  std::uint16_t material;  // index into the materials
};
static_assert(sizeof(ParticleRecord) == 32);

// `ParticleExtra::frame` counts this many to a frame.
inline constexpr std::uint32_t kFrameSteps = 64;

// More about a particle, for the materials that need it.
struct ParticleExtra {
  Half turn[4];  // a quaternion, x y z w, to be normalised
  // Multiplies the radius along a quad's right and up, or a mesh's or a decal's X, Y and Z. One
  // below 0 mirrors it.
  Half size[3];
  Half dissolve;     // 0 for whole, 1 for gone
  Half velocity[3];  // m/s
  Half sag;          // metres by which its lowest point is drawn lower. Its highest stays
  float age;         // seconds
  std::uint16_t frame;
  std::uint16_t random;  // fixed for its life
};
static_assert(sizeof(ParticleExtra) == 32);

// What a material's `custom` shader knows of a particle. Only that shader gives the words a
// meaning.
using CustomValues = std::array<std::uint32_t, 8>;

// A line across a strip, from `position - side` to `position + side`.
struct StripPoint {
  Vec3 position;
  float u;        // along a texture, whose v runs from 0 to 1 across the strip
  Half side[3];   // metres
  Half along;     // 0 at the strip's head and 1 at its tail
  Half color[4];  // in place of the record's
};
static_assert(sizeof(StripPoint) == 32);

// A strip's record joins this one of the StripPoints to the next.
constexpr std::uint32_t first_point(const ParticleRecord& record) {
  return record.pose[0] | std::uint32_t{record.pose[1]} << 16;
}

// At a distance of `x` times its range, it gives `color * (1 - x^2)^2 / (1 + 16 x^2)`.
struct Light {
  Vec3 position;
  float range = 0;  // metres
  Rgb color;
};

}  // namespace mote
