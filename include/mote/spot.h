#pragma once

#include <limits>
#include <optional>

#include "mote/vectors.h"

namespace mote {

inline constexpr double kNoFloor = -std::numeric_limits<double>::infinity();

// Where the X, Y and Z of a spot's frame point in the world: the columns of a matrix.
struct Axes {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};

  friend bool operator==(const Axes&, const Axes&) = default;
};

// Where an effect plays.
struct Spot {
  Position position{};
  Vec3 normal{0, 1, 0};     // away from the surface; any length, and zero means up
  Vec3 velocity{};          // m/s, of what the effect came from, for layers that `inherit` it
  float scale = 1;          // positive; multiplies sizes, speeds and the effect's own accelerations
  double floor = kNoFloor;  // the world height of the ground, which a particle keeps from birth
  // A full transform, in place of `normal`. It may turn, stretch, shear and mirror the frame, but
  // not flatten it. It leaves radii alone.
  std::optional<Axes> axes{};
};

}  // namespace mote
