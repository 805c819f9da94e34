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

// Rounded up, so that nothing rests below the floor that the host gave.
float height_above(double floor, double anchor) {
  if (floor - anchor < ir::kNoFloorHeight) {
    return ir::kNoFloorHeight;
  }
  const auto height = static_cast<float>(floor - anchor);
  return anchor + height < floor ? std::nextafter(height, std::numeric_limits<float>::max())
                                 : height;
}

// A path that has been turning gently goes on in an arc. Only the sideways part of the change of
// velocity counts, so that a straight path is covered evenly and never overshot.
Vec3 bend_between(Vec3 earlier, Vec3 later, float seconds_apart) {
  const Vec3 along = direction_or(later, {});
  if (dot(direction_or(earlier, {}), along) < 0.5f) {
    return {};
  }
  const Vec3 change = later - earlier;
  return (change - along * dot(change, along)) * (0.5f / seconds_apart);
}

// A host that divides a jump by a short frame reports a speed that particles could not stay finite
// at. Its move is taken all the same.
Spot tamed(Spot spot) {
  if (!is_moderate(spot.velocity)) {
    spot.velocity = direction_or(spot.velocity, {}) * static_cast<float>(ir::kMaxMagnitude);
  }
  return spot;
}

}  // namespace

bool is_moderate(Vec3 v) {
  return is_finite(v) && largest_magnitude(v) <= ir::kMaxMagnitude;
}

Path Path::at(const Spot& spot) {
  return {.anchor = spot.position, .spot = tamed(spot), .frame = Frame::of(spot)};
}

void Path::move_to(const Spot& next) {
  target = tamed(next);
  has_target = true;
}

void Path::jump_to(const Spot& next) {
  move_to(next);
  travel(0, 1);
  ++jumps;
}

void Path::shift(Position by) {
  anchor = shifted(anchor, by);
  for (Spot* place : {&spot, &target}) {
    place->position = shifted(place->position, by);
    place->floor += by.y;
  }
}

Spot Path::spot_at(Vec3 offset) const {
  Spot moved = spot;
  moved.position = spot.position + axes() * offset;
  return moved;
}

bool Path::travel(double seconds, double share) {
  const Spot from = spot;
  const Quaternion from_turn = frame.turn;
  is_moving = has_target;
  if (has_target) {
    spot = target;
    frame = Frame::of(spot);
    has_target = share < 1;
  }
  if (has_target) {
    spot.position = from.position + (target.position - from.position) * static_cast<float>(share);
  }

  // With no time to travel in, it jumps.
  const float per_second = seconds > 0 ? static_cast<float>(1 / seconds) : 0;
  const Vec3 velocity = (spot.position - from.position) * per_second;
  bend = bend_between(mean_velocity, velocity, (duration + static_cast<float>(seconds)) / 2);
  mean_velocity = velocity;
  duration = static_cast<float>(seconds);
  velocity_rate = (spot.velocity - from.velocity) * per_second;
  // A quaternion and its negative are the same turn; the nearer one takes the short way round.
  const Quaternion& turn = frame.turn;
  const bool is_far = std::inner_product(turn.begin(), turn.end(), from_turn.begin(), 0.0f) < 0;
  for (std::size_t part = 0; part < turn.size(); ++part) {
    turn_rate[part] = (turn[part] - (is_far ? -from_turn[part] : from_turn[part])) * per_second;
  }

  if (largest_magnitude(spot.position - anchor) > kFarthestFromAnchor) {
    anchor = spot.position;
  }
  return true;
}

// To particles in local space the spot stands still: they have been carried to where it is now.
void Path::write_inputs(cpu::Table& table, std::uint32_t row, bool is_local) const {
  const Position origin = anchor_for(is_local);
  table.set(row, Input::Spot, spot.position - origin);
  table.set(row, Input::SpotRate, is_local ? Vec3{} : mean_velocity + bend * duration);
  table.set(row, Input::SpotBend, is_local ? Vec3{} : bend);
  table.set(row, Input::SpotVelocity, spot.velocity);
  table.set(row, Input::SpotVelocityRate, velocity_rate);
  for (std::size_t part = 0; part < turn_rate.size(); ++part) {
    table.set(row, Input::Turn + part, frame.turn[part]);
    table.set(row, Input::TurnRate + part, is_local ? 0 : turn_rate[part]);
  }
  for (std::size_t part = 0; part < frame.stretch.size(); ++part) {
    table.set(row, Input::Stretch + part, frame.stretch[part]);
  }
  const scene::Split split(scene::widen(origin));
  table.set(row, Input::Anchor, split.high);
  table.set(row, Input::Anchor + 3, split.low);
  table.set(row, Input::Scale, spot.scale);
  // A float counts this many exactly. Particles in local space go along with a jump.
  table.set(row, Input::Jumps, is_local ? 0 : static_cast<float>(jumps % (1U << 16)));
  table.set(row, Input::Floor, height_above(spot.floor, origin.y));
}

}  // namespace mote::world
