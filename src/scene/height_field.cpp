// Sweeps against a height field, by walking through the triangles that the path passes over. The
// ball is kept its radius from the plane of the triangle under its centre.
#include <algorithm>

#include "scene/solid.h"

namespace mote::scene {
namespace {

// A coordinate in cells, as it changes along the sweep.
struct Track {
  double at(double share) const { return start + change * share; }

  // Narrows the shares from `first` to `last` to those at which it is from 0 to `cells`.
  void clip(double cells, double& first, double& last) const {
    if (change == 0) {
      last = start >= 0 && start <= cells ? last : -1;
      return;
    }
    const double at_zero = -start / change;
    const double at_end = (cells - start) / change;
    first = std::max(first, std::min(at_zero, at_end));
    last = std::min(last, std::max(at_zero, at_end));
  }

  double start;
  double change;
};

// The shares at which a track crosses whole numbers, one after another.
class Crossings {
 public:
  Crossings(Track track, double first)
      : track_(track),
        line_(track.change > 0 ? std::floor(track.at(first)) + 1 : std::ceil(track.at(first)) - 1) {
  }

  double next() const { return track_.change == 0 ? 2 : (line_ - track_.start) / track_.change; }

  void pass(double share) {
    if (next() <= share) {
      line_ += track_.change > 0 ? 1 : -1;
    }
  }

 private:
  Track track_;
  double line_;
};

struct Triangle {
  Wide corner;
  Wide normal;
};

Triangle triangle_at(const Grid& grid, std::span<const float> heights, double u, double v) {
  const double column = std::clamp(std::floor(u), 0.0, grid.samples_x - 2.0);
  const double row = std::clamp(std::floor(v), 0.0, grid.samples_z - 2.0);
  const auto first = static_cast<std::size_t>(row * grid.samples_x + column);
  const double start = heights[first];
  const double opposite = heights[first + grid.samples_x + 1];
  const bool is_along_x = u - column >= v - row;
  const double third = heights[first + (is_along_x ? 1 : grid.samples_x)];
  const double rise_x = is_along_x ? third - start : opposite - third;
  const double rise_z = is_along_x ? opposite - third : third - start;
  return {{column * grid.spacing_x, start, row * grid.spacing_z},
          unit({-rise_x / grid.spacing_x, 1, -rise_z / grid.spacing_z})};
}

}  // namespace

std::optional<Touch> touch_ground(const Grid& grid, std::span<const float> heights,
                                  const Sweep& sweep) {
  const Track u{sweep.from.x / grid.spacing_x, sweep.travel.x / grid.spacing_x};
  const Track v{sweep.from.z / grid.spacing_z, sweep.travel.z / grid.spacing_z};
  double first = 0;
  double last = 1;
  u.clip(grid.samples_x - 1, first, last);
  v.clip(grid.samples_z - 1, first, last);
  if (!std::isfinite(length(sweep.from) + length(sweep.travel))) {
    return std::nullopt;
  }

  // Triangles end at the lines along x, along z and along the diagonals.
  std::array edges{Crossings(u, first), Crossings(v, first),
                   Crossings({u.start - v.start, u.change - v.change}, first)};
  for (std::uint32_t left = 2 * (grid.samples_x + grid.samples_z); left > 0 && first < last;
       --left) {
    const double end = std::min({edges[0].next(), edges[1].next(), edges[2].next(), last});
    const double middle = (first + end) / 2;
    const Triangle under = triangle_at(grid, heights, u.at(middle), v.at(middle));
    const Touch entry{first, under.normal,
                      dot(under.normal, sweep.at(first) - under.corner) - sweep.radius};
    const double approach = -dot(under.normal, sweep.travel);
    if (entry.starts_inside() || (approach > 0 && entry.gap < 0)) {
      return entry;
    }
    if (approach > 0 && entry.gap < approach * (end - first)) {
      return Touch{first + entry.gap / approach, under.normal};
    }
    for (Crossings& edge : edges) {
      edge.pass(end);
    }
    first = std::max(first, end);
  }
  return std::nullopt;
}

}  // namespace mote::scene
