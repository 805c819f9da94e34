// From triangles to a distance field. Samples beside a triangle measure it, and hand the nearest on
// to the rest (Danielsson 1980). Rays vote on which are inside (Nooruddin and Turk 2003).
#include <algorithm>

#include "scene/facet.h"
#include "scene/ranges.h"
#include "scene/volume.h"

namespace mote::scene {
namespace {

constexpr std::uint32_t kLeastResolution = 4;
constexpr std::uint32_t kMostResolution = 256;
constexpr double kShortestSide = 1e-3;  // metres

// The rest are in cells. Around the mesh there is this much room.
constexpr std::uint32_t kMargin = 3;
// Samples this near to a triangle measure it themselves.
constexpr double kBand = 1;
// Blending lifts the distance on a sheet by up to half a cell, so it is lowered by this.
constexpr double kMostSwelling = 0.5 + Volume::kLeastDepth;
// Rays pass this far beside the samples, where no mesh is likely to have an edge.
constexpr std::array kAside{0.6180339887e-5, 0.4142135623e-5};

constexpr std::uint32_t kNoFacet = ~0U;
constexpr float kUnmeasured = 1e9f;
// Of the six rays along the axes.
constexpr int kVotesForInside = 4;

using Cell = std::array<std::uint32_t, 3>;
constexpr std::array kAxes{&Wide::x, &Wide::y, &Wide::z};

Wide place_of(Cell cell) {
  return {1.0 * cell[0], 1.0 * cell[1], 1.0 * cell[2]};
}

// False if the mesh is too small.
bool lay_out(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices,
             std::uint32_t resolution, Volume& volume) {
  Wide least = widen(vertices[indices[0]]);
  Wide most = least;
  for (const std::uint32_t index : indices) {
    for (const auto axis : kAxes) {
      least.*axis = std::min(least.*axis, widen(vertices[index]).*axis);
      most.*axis = std::max(most.*axis, widen(vertices[index]).*axis);
    }
  }
  const Wide size = most - least;
  const double longest = std::max({size.x, size.y, size.z});
  if (longest < kShortestSide) {
    return false;
  }
  volume.cell = longest / resolution;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const double cells = std::ceil(size.*kAxes[axis] / longest * resolution);
    volume.samples[axis] = static_cast<std::uint32_t>(cells) + 1 + 2 * kMargin;
  }
  volume.corner = (least + most - volume.last_sample() * volume.cell) * 0.5;
  return true;
}

class Baker {
 public:
  explicit Baker(Volume& volume)
      : volume_(volume),
        distances_(volume.distances),
        strides_(volume.strides()),
        facets_(volume.allocator()),
        nearest_(volume.allocator()),
        crossings_(volume.allocator()),
        votes_(volume.allocator()),
        swellings_(volume.allocator()) {}

  Status bake(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices) {
    const std::size_t count = strides_[2] * volume_.samples[2];
    if (!facets_.reserve(indices.size() / 3) || !distances_.resize(count, kUnmeasured) ||
        !nearest_.resize(count, kNoFacet) || !crossings_.resize(count) || !votes_.resize(count) ||
        !swellings_.resize(count)) {
      return Status::OutOfMemory;
    }
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      add_facet(
          {vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]});
    }
    if (facets_.empty()) {
      return Status::InvalidArgument;
    }
    for (std::size_t pass = 0; pass < 6; ++pass) {
      hand_on_nearest(pass % 3);
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
      vote(axis);
    }
    for (std::size_t index = 0; index < count; ++index) {
      distances_[index] *= votes_[index] >= kVotesForInside ? -1.0f : 1.0f;
    }
    swell_thin_parts();
    cover_holes();
    return Status::Ok;
  }

 private:
  std::size_t index_of(Cell cell) const {
    return cell[0] + cell[1] * strides_[1] + cell[2] * strides_[2];
  }

  // In the order of memory, or against it.
  template <class Visit>
  void for_each_cell(bool backward, Visit visit) const {
    const auto [wide, high, deep] = volume_.samples;
    for (std::uint32_t z = 0; z < deep; ++z) {
      for (std::uint32_t y = 0; y < high; ++y) {
        for (std::uint32_t x = 0; x < wide; ++x) {
          const Cell cell =
              backward ? Cell{wide - 1 - x, high - 1 - y, deep - 1 - z} : Cell{x, y, z};
          visit(cell, index_of(cell));
        }
      }
    }
  }

  // Goes one way along the axis, and gives each sample the index of the one before it.
  template <class Visit>
  void sweep(std::size_t axis, bool backward, Visit visit) const {
    for_each_cell(backward, [&](Cell cell, std::size_t index) {
      if (cell[axis] != (backward ? volume_.samples[axis] - 1 : 0)) {
        visit(cell, index, backward ? index + strides_[axis] : index - strides_[axis]);
      }
    });
  }

  // The first and the last of the samples in a facet's box, grown by `reach`.
  static std::array<Cell, 2> cells_around(const Facet& facet, double reach) {
    std::array<Cell, 2> ends{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto along = [&](std::size_t corner) { return facet.corners[corner].*kAxes[axis]; };
      const auto [least, most] = std::minmax({along(0), along(1), along(2)});
      ends[0][axis] = static_cast<std::uint32_t>(std::ceil(least - reach));
      ends[1][axis] = static_cast<std::uint32_t>(std::floor(most + reach));
    }
    return ends;
  }

  void add_facet(const std::array<Vec3, 3>& corners) {
    Facet facet;
    std::ranges::transform(corners, facet.corners.begin(), [&](Vec3 corner) {
      return (widen(corner) - volume_.corner) * (1 / volume_.cell);
    });
    const Wide face =
        cross(facet.corners[1] - facet.corners[0], facet.corners[2] - facet.corners[0]);
    // A sliver's normal is only rounding, and its neighbours stand for it.
    constexpr double kLeastWidth = 1e-5;
    const double girth =
        length(facet.corners[1] - facet.corners[0]) + length(facet.corners[2] - facet.corners[0]);
    if (length(face) > kLeastWidth * girth * girth) {
      facet.normal = unit(face);
      facets_.push_reserved(facet);
      const auto [first, last] = cells_around(facet, kBand);
      measure_block(static_cast<std::uint32_t>(facets_.size() - 1), first, last);
    }
  }

  void offer(std::uint32_t facet, std::size_t index, double distance) {
    if (static_cast<float>(distance) < distances_[index]) {
      distances_[index] = static_cast<float>(distance);
      nearest_[index] = facet;
    }
  }

  // Halving a block until it is far away makes the cost that of the facet's area, not of its box.
  void measure_block(std::uint32_t facet, Cell first, Cell last) {
    const Wide size = place_of(last) - place_of(first);
    const double distance = facets_[facet].distance_to(place_of(first) + size * 0.5);
    if (first == last) {
      offer(facet, index_of(first), distance);
    } else if (distance <= kBand + length(size) / 2) {
      const std::size_t axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
      Cell end = last;
      Cell start = first;
      end[axis] = (first[axis] + last[axis]) / 2;
      start[axis] = end[axis] + 1;
      measure_block(facet, first, end);
      measure_block(facet, start, last);
    }
  }

  void hand_on_nearest(std::size_t axis) {
    for (const bool backward : {false, true}) {
      sweep(axis, backward, [&](Cell cell, std::size_t index, std::size_t before) {
        const std::uint32_t facet = nearest_[before];
        if (facet != kNoFacet && facet != nearest_[index] && distances_[index] > kBand) {
          offer(facet, index, facets_[facet].distance_to(place_of(cell)));
        }
      });
    }
  }

  // Notes it at the first sample behind it on each ray: 1 if the ray goes in there, -1 if out.
  void add_crossings(const Facet& facet, std::size_t axis) {
    const double facing = facet.normal.*kAxes[axis];
    const std::size_t u = (axis + 1) % 3;
    const std::size_t v = (axis + 2) % 3;
    const auto [first, last] = cells_around(facet, kAside[0]);
    Cell cell{};
    for (cell[v] = first[v]; cell[v] <= last[v]; ++cell[v]) {
      for (cell[u] = first[u]; cell[u] <= last[u]; ++cell[u]) {
        Wide ray = place_of(cell);
        ray.*kAxes[u] += kAside[0];
        ray.*kAxes[v] += kAside[1];
        const auto is_within = [&](std::size_t side) {
          const Wide turn = cross(facet.corners[side] - ray, facet.corners[(side + 1) % 3] - ray);
          return turn.*kAxes[axis] * facing > 0;
        };
        if (is_within(0) && is_within(1) && is_within(2)) {
          const double along = std::ceil(dot(facet.normal, facet.corners[0] - ray) / facing);
          const auto behind =
              static_cast<std::size_t>(std::clamp(along, 1.0, volume_.samples[axis] - 1.0));
          crossings_[index_of(cell) + behind * strides_[axis]] += facing < 0 ? 1 : -1;
        }
      }
    }
  }

  // A ray votes for each sample that it reaches by going in more often than out.
  void vote(std::size_t axis) {
    std::ranges::fill(crossings_, 0);
    for (const Facet& facet : facets_) {
      add_crossings(facet, axis);
    }
    sweep(axis, false, [&](Cell /*cell*/, std::size_t index, std::size_t before) {
      crossings_[index] += crossings_[before];
    });
    for_each_cell(false, [&](Cell cell, std::size_t index) {
      cell[axis] = volume_.samples[axis] - 1;
      const std::int32_t from_the_end = crossings_[index] - crossings_[index_of(cell)];
      const int votes = (crossings_[index] > 0 ? 1 : 0) + (from_the_end > 0 ? 1 : 0);
      votes_[index] = static_cast<std::uint8_t>(votes_[index] + votes);
    });
  }

  // What is thinner than a cell would slip between the samples. A surface swells by as much as the
  // field behind it falls short of the least depth, so that of a thick part stays where it is.
  void swell_thin_parts() {
    constexpr double kOffTheEdge = 2;
    for_each_cell(false, [&](Cell cell, std::size_t index) {
      const Facet& facet = facets_[nearest_[index]];
      const Wide surface = facet.nearest_to(place_of(cell));
      const Wide inward = facet.center() - surface;
      const Wide behind = surface + inward * (kOffTheEdge / std::max(length(inward), kOffTheEdge)) -
                          facet.normal * kMostSwelling;
      swellings_[index] = static_cast<float>(
          std::clamp(volume_.read(behind).distance + Volume::kLeastDepth, 0.0, kMostSwelling));
    });
    std::ranges::transform(distances_, swellings_, distances_.begin(), std::minus{});
  }

  // Over a hole, the sign changes far from any triangle. This puts a surface there.
  void cover_holes() {
    constexpr float kJump = 1.01f;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      sweep(axis, false, [&](Cell /*cell*/, std::size_t index, std::size_t before) {
        const float step = std::abs(distances_[index] - distances_[before]);
        if (distances_[index] * distances_[before] < 0 && step > kJump) {
          distances_[index] /= step;
          distances_[before] /= step;
        }
      });
    }
    for (std::size_t pass = 0; pass < 6; ++pass) {
      sweep(pass / 2, pass % 2 != 0, [&](Cell /*cell*/, std::size_t index, std::size_t before) {
        const float most = std::abs(distances_[before]) + 1;
        distances_[index] = std::clamp(distances_[index], -most, most);
      });
    }
  }

  Volume& volume_;
  Array<float>& distances_;
  std::array<std::size_t, 3> strides_;
  Array<Facet> facets_;

  // For each sample.
  Array<std::uint32_t> nearest_;
  Array<std::int32_t> crossings_;
  Array<std::uint8_t> votes_;
  Array<float> swellings_;
};

}  // namespace

Status bake(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices,
            std::uint32_t resolution, Volume& volume) {
  if (indices.empty() || indices.size() / 3 > DistanceField::kMaxTriangles ||
      resolution < kLeastResolution || resolution > kMostResolution ||
      !is_mesh(vertices, indices) || !lay_out(vertices, indices, resolution, volume)) {
    return Status::InvalidArgument;
  }
  return Baker(volume).bake(vertices, indices);
}

}  // namespace mote::scene
