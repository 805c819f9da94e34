#pragma once

#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "support/stage.h"

namespace mote::testing {

// Triangles that share no vertices.
struct Soup {
  // Its front is toward cross(along, across).
  void add_quad(Vec3 center, Vec3 along, Vec3 across) {
    for (const float side : {1.0f, -1.0f}) {
      corners.insert(corners.end(),
                     {center + (along + across) * side, center + (across - along) * side,
                      center - (along + across) * side});
    }
  }

  // Its halves are right-handed. The last of its faces is the one toward `-z`.
  void add_box(Vec3 center, Vec3 x, Vec3 y, Vec3 z) {
    for (const auto& [out, along, across] : {std::array{x, y, z}, {y, z, x}, {z, x, y}}) {
      add_quad(center + out, along, across);
      add_quad(center - out, across, along);
    }
  }

  void add_unit_ball(int rings) {
    const auto at = [rings](int ring, int slice) {
      const float step = std::numbers::pi_v<float> / static_cast<float>(rings);
      const float down = static_cast<float>(ring) * step;
      const float round = static_cast<float>(slice) * step;
      return Vec3{std::sin(down) * std::sin(round), std::cos(down),
                  std::sin(down) * std::cos(round)};
    };
    for (int ring = 0; ring < rings; ++ring) {
      for (int slice = 0; slice < 2 * rings; ++slice) {
        corners.insert(corners.end(),
                       {at(ring, slice), at(ring + 1, slice), at(ring + 1, slice + 1),
                        at(ring, slice), at(ring + 1, slice + 1), at(ring, slice + 1)});
      }
    }
  }

  // Fails the test if it is refused.
  DistanceField bake(std::uint32_t resolution) const {
    std::vector<std::uint32_t> indices(corners.size());
    std::iota(indices.begin(), indices.end(), 0);
    const auto field = DistanceField::bake(corners, indices, resolution);
    EXPECT_TRUE(field);
    return field ? *field : DistanceField();
  }

  std::vector<Vec3> corners;
};

}  // namespace mote::testing
