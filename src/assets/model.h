#pragma once

#include <cstdint>
#include <vector>

#include "mote/vectors.h"

namespace mote::assets {

// Triangles, three indices each. One that was read from a file has some area, and all of it is
// finite.
struct Model {
  std::vector<Vec3> positions;
  std::vector<std::uint32_t> indices;

  friend bool operator==(const Model&, const Model&) = default;
};

}  // namespace mote::assets
