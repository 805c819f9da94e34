#pragma once

#include <algorithm>
#include <array>

#include "scene/wide.h"

namespace mote::scene {

// It has an area.
struct Facet {
  Wide center() const { return (corners[0] + corners[1] + corners[2]) * (1.0 / 3); }

  Wide nearest_to(Wide place) const {
    Wide nearest = place - normal * dot(normal, place - corners[0]);
    double least = HUGE_VAL;
    for (std::size_t side = 0; side < 3; ++side) {
      const Wide edge = corners[(side + 1) % 3] - corners[side];
      const Wide offset = place - corners[side];
      if (dot(cross(edge, offset), normal) < 0) {
        const Wide off_edge =
            offset - edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0);
        nearest = dot(off_edge, off_edge) < least ? place - off_edge : nearest;
        least = std::min(least, dot(off_edge, off_edge));
      }
    }
    return nearest;
  }

  double distance_to(Wide place) const { return length(place - nearest_to(place)); }

  std::array<Wide, 3> corners;
  Wide normal;
};

}  // namespace mote::scene
