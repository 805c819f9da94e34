#pragma once

#include <limits>

#include "mote/vectors.h"

namespace mote {

inline constexpr double kNoFloor = -std::numeric_limits<double>::infinity();

// Where an effect plays.
struct Spot {
  Position position;
  Vec3 normal{0, 1, 0};     // away from the surface; any length, and zero means up
  Vec3 velocity;            // m/s, of what the effect came from, for layers that `inherit` it
  float scale = 1;          // positive; multiplies sizes, speeds and the effect's own accelerations
  double floor = kNoFloor;  // the world height of the ground, which a particle keeps from birth
};

}  // namespace mote
