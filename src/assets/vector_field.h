#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mote/vectors.h"

namespace mote::assets {

// A grid of vectors that fills a box.
struct VectorField {
  std::array<std::uint32_t, 3> size{};  // each at least 1
  Vec3 min;
  Vec3 max;                   // above `min` on every axis
  std::vector<Vec3> vectors;  // x runs fastest, then y

  friend bool operator==(const VectorField&, const VectorField&) = default;
};

}  // namespace mote::assets
