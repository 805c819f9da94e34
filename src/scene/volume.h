// What a DistanceField stands for. Places and distances in it are in cells, from its first sample.
#pragma once

#include <array>
#include <cstdint>

#include "base/array.h"
#include "base/ownership.h"
#include "mote/surroundings.h"
#include "scene/revision.h"
#include "scene/wide.h"

namespace mote::scene {

struct Volume : Counted {
  // Any solid in it gets at least this deep, so that steps of this length never miss one.
  static constexpr double kLeastDepth = 0.25;

  struct Reading {
    double distance = 0;
    Wide slope;
  };

  explicit Volume(Allocator& allocator) : Counted(allocator), distances(allocator) {}

  static Shared<Volume> of(const DistanceField& field) {
    return Shared<Volume>(retain(field.volume_));
  }

  Wide last_sample() const { return {samples[0] - 1.0, samples[1] - 1.0, samples[2] - 1.0}; }
  std::array<std::size_t, 3> strides() const {
    return {1, samples[0], std::size_t{samples[0]} * samples[1]};
  }

  // It blends eight samples. Outside them, it goes by what is nearest to the edge.
  Reading read(Wide place) const;

  Wide corner;      // the first sample, in the mesh's metres
  double cell = 0;  // in the same
  std::array<std::uint32_t, 3> samples{};
  Array<float> distances;  // x runs fastest, then y; below 0 inside
  Revision revision = next_revision();
};

// In baker.cpp, as DistanceField::bake describes it.
Status bake(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices,
            std::uint32_t resolution, Volume& volume);

}  // namespace mote::scene
