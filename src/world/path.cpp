#include "world/path.h"

#include <cmath>
#include <limits>
#include <numeric>

#include "base/geometry.h"
#include "scene/wide.h"

namespace mote::world {
namespace {

using ir::Input;

// At this distance a float still resolves 0.03 mm.
constexpr float kFarthestFromAnchor = 256;
// In metres. It keeps every distance, and every speed, within a float.
constexpr double kEdgeOfTheWorld = 1e12;

// Rounded up, so that nothing rests below the floor that the host gave.
float height_above(double floor, double anchor) {
  if (floor - anchor < ir::kNoFloorHeight) {
    return ir::kNoFloorHeight;
  }
  const auto height = static_cast<float>(floor - anchor);
  return anchor + height < floor ? std::nextafter(height, std::numeric_limits<float>::max())
                                 : height;
}

}  // namespace

bool is_valid(const Spot& spot) {
  const auto is_inside = [](double metres) { return std::abs(metres) <= kEdgeOfTheWorld; };
  return is_inside(spot.position.x) && is_inside(spot.position.y) && is_inside(spot.position.z) &&
         is_finite(spot.normal) && is_finite(spot.velocity) && spot.scale > 0 &&
         spot.scale <= ir::kMaxMagnitude && spot.floor <= kEdgeOfTheWorld;
}

Path::Path(const Spot& spot)
    : anchor_(spot.position), spot_(spot), turn_(turn_toward(spot.normal)) {}

// The shortest turn from +Y.
Path::Quaternion Path::turn_toward(Vec3 normal) {
  const Vec3 unit = direction_or(normal, {0, 1, 0});
  const float level = unit.x * unit.x + unit.z * unit.z;
  // Both are 1 + y, but the second keeps its digits when the normal points down.
  const float w = unit.y >= 0 ? 1 + unit.y : level / (1 - unit.y);
  const Vec3 parts = direction_or({unit.z, -unit.x, w}, {1, 0, 0});
  return {parts.x, 0, parts.y, parts.z};
}

void Path::move_to(const Spot& target) {
  target_ = target;
  has_target_ = true;
}

bool Path::travel(double seconds, double share) {
  const Spot from = spot_;
  const Quaternion from_turn = turn_;
  is_moving_ = has_target_;
  if (has_target_) {
    spot_ = target_;
    turn_ = turn_toward(spot_.normal);
    has_target_ = share < 1;
  }
  if (has_target_) {
    spot_.position = from.position + (target_.position - from.position) * static_cast<float>(share);
  }

  // With no time to travel in, it jumps.
  const float per_second = seconds > 0 ? static_cast<float>(1 / seconds) : 0;
  position_rate_ = (spot_.position - from.position) * per_second;
  velocity_rate_ = (spot_.velocity - from.velocity) * per_second;
  // A quaternion and its negative are the same turn; the nearer one takes the short way round.
  const bool is_far = std::inner_product(turn_.begin(), turn_.end(), from_turn.begin(), 0.0f) < 0;
  for (std::size_t part = 0; part < turn_.size(); ++part) {
    turn_rate_[part] = (turn_[part] - (is_far ? -from_turn[part] : from_turn[part])) * per_second;
  }

  if (largest_magnitude(spot_.position - anchor_) > kFarthestFromAnchor) {
    anchor_ = spot_.position;
  }
  return true;
}

void Path::write_inputs(cpu::Table& table, std::uint32_t row) const {
  table.set(row, Input::Spot, spot_.position - anchor_);
  table.set(row, Input::SpotRate, position_rate_);
  table.set(row, Input::SpotVelocity, spot_.velocity);
  table.set(row, Input::SpotVelocityRate, velocity_rate_);
  for (std::size_t part = 0; part < turn_.size(); ++part) {
    table.set(row, Input::Turn + part, turn_[part]);
    table.set(row, Input::TurnRate + part, turn_rate_[part]);
  }
  const scene::Split anchor(scene::widen(anchor_));
  table.set(row, Input::Anchor, anchor.high);
  table.set(row, Input::Anchor + 3, anchor.low);
  table.set(row, Input::Scale, spot_.scale);
  table.set(row, Input::Floor, height_above(spot_.floor, anchor_.y));
}

}  // namespace mote::world
