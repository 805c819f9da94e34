// Sweeps against a distance field, by sphere tracing (Hart 1996).
#include "scene/volume.h"

#include <algorithm>
#include <utility>

#include "base/float_mode.h"
#include "scene/solid.h"

namespace mote {
namespace scene {
namespace {

// The rest are in cells. A sweep has arrived when it is this near.
constexpr double kArrivedCells = 1e-3;
// One that starts no deeper than this, and heads in, has hit the surface. Letting it out instead
// would leave it the speed that it has gained toward the inside.
constexpr double kShallow = 0.5;
// The share of the travel at which it does so.
constexpr double kAtOnce = 1e-9;
// Blending flattens the slope near a ridge, and a gap is never stretched by more than one over
// this.
constexpr double kLeastSlope = 0.5;
// Enough to graze along all three sides of the largest volume.
constexpr int kMaxStrides = 4096;

}  // namespace

Volume::Reading Volume::read(Wide place) const {
  const std::array parts{place.x, place.y, place.z};
  std::array<double, 3> share{};
  std::array<double, 3> beyond{};
  const float* first = distances.data();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const double held = std::clamp(parts[axis], 0.0, samples[axis] - 1.0);
    const double line = std::min(std::floor(held), samples[axis] - 2.0);
    share[axis] = held - line;
    beyond[axis] = parts[axis] - held;
    first += static_cast<std::size_t>(line) * strides()[axis];
  }

  Reading reading;
  for (std::size_t index = 0; index < 8; ++index) {
    const std::array<std::size_t, 3> side{index & 1, index >> 1 & 1, index >> 2};
    const auto weight = [&](std::size_t axis) {
      return side[axis] != 0 ? share[axis] : 1 - share[axis];
    };
    const auto sign = [&](std::size_t axis) { return side[axis] != 0 ? 1.0 : -1.0; };
    const double sample = first[side[0] + side[1] * strides()[1] + side[2] * strides()[2]];
    reading.distance += sample * weight(0) * weight(1) * weight(2);
    reading.slope =
        reading.slope + Wide{sign(0) * weight(1) * weight(2), weight(0) * sign(1) * weight(2),
                             weight(0) * weight(1) * sign(2)} *
                            sample;
  }

  const Wide outside{beyond[0], beyond[1], beyond[2]};
  if (outside == Wide{}) {
    return reading;
  }
  const Wide away =
      outside + reading.slope * (reading.distance / std::max(length(reading.slope), kLeastSlope));
  return {length(away), away * (1 / std::max(length(away), kArrivedCells))};
}

std::optional<Touch> touch_volume(const Form& form, const Volume& volume, const Sweep& sweep) {
  const Sweep own{form.box.to_own(sweep.from) * (1 / form.cell),
                  form.box.to_own(sweep.travel) * (1 / form.cell), sweep.radius / form.cell};
  const double cells = length(own.travel);
  if (!std::isfinite(length(own.from) + cells)) {
    return std::nullopt;
  }
  double share = 0;
  for (int advance = 0; advance < kMaxStrides; ++advance) {
    const Volume::Reading reading = volume.read(own.at(share));
    const double slope = length(reading.slope);
    const Wide normal = slope > kArrivedCells ? reading.slope * (1 / slope) : Wide{0, 1, 0};
    const double gap = (reading.distance - own.radius) / std::max(slope, kLeastSlope);
    const double approach = -dot(normal, own.travel);
    const bool reaches = approach > 0 && gap < approach * (1 - share);
    if ((share == 0 && gap < 0) || (reaches && gap < kArrivedCells)) {
      return Touch{reaches && gap > -kShallow ? std::max(share, kAtOnce) : share,
                   form.box.to_world(normal), gap * form.cell};
    }
    // Over a hole in the mesh, and outside the samples, a distance can be up to twice too long.
    const double clear = (reading.distance - own.radius) / 2;
    if (share == 1 || (!reaches && clear >= cells * (1 - share))) {
      break;
    }
    const double stride = std::max(clear, Volume::kLeastDepth) / cells;
    share = std::min(share + (reaches ? std::min(stride, gap / approach) : stride), 1.0);
  }
  return std::nullopt;
}

}  // namespace scene

Result<DistanceField, Status> DistanceField::bake(std::span<const Vec3> vertices,
                                                  std::span<const std::uint32_t> indices,
                                                  std::uint32_t resolution, Allocator& allocator) {
  const StandardFloatMode float_mode;
  DistanceField field;
  field.volume_ = create<scene::Volume>(allocator);
  const Status status = field.volume_ != nullptr
                            ? scene::bake(vertices, indices, resolution, *field.volume_)
                            : Status::OutOfMemory;
  if (status != Status::Ok) {
    return status;
  }
  return field;
}

DistanceField::DistanceField(const DistanceField& other)
    : volume_(Counted::retain(other.volume_)) {}

DistanceField::DistanceField(DistanceField&& other) noexcept
    : volume_(std::exchange(other.volume_, nullptr)) {}

DistanceField& DistanceField::operator=(DistanceField other) noexcept {
  std::swap(volume_, other.volume_);
  return *this;
}

DistanceField::~DistanceField() {
  Counted::release(volume_);
}

}  // namespace mote
