#pragma once

#include <cstdint>

#include "cpu/table.h"
#include "mote/spot.h"
#include "world/frame.h"

namespace mote::world {

bool is_moderate(Vec3 v);

constexpr Position shifted(Position place, Position by) {
  return {place.x + by.x, place.y + by.y, place.z + by.z};
}

// An instance's spot, and how it got there during the step in hand.
struct Path {
  static Path at(const Spot& spot);

  void move_to(const Spot& next);
  void jump_to(const Spot& next);
  void shift(Position by);

  // Goes `share` of the way to the target in `seconds`. It returns whether anything changed.
  bool advance(double seconds, double share) {
    return (is_moving || has_target) && travel(seconds, share);
  }

  Axes axes() const { return frame.axes(spot.scale); }
  // The spot, moved by `offset` in its own frame.
  Spot spot_at(Vec3 offset) const;

  // What a layer's particles are measured from. In local space that is the spot itself.
  Position anchor_for(bool is_local) const { return is_local ? spot.position : anchor; }
  void write_inputs(cpu::Table& table, std::uint32_t row, bool is_local) const;

  bool has_target = false;
  bool is_moving = false;
  std::uint32_t jumps = 0;
  Position anchor;  // it stays near the spot, so that particles stay precise
  Spot spot;
  Spot target;
  Frame frame;

  // Of the last move.
  float duration = 0;
  Vec3 mean_velocity;
  Vec3 bend;  // half its acceleration
  Vec3 velocity_rate;
  Quaternion turn_rate{};

 private:
  bool travel(double seconds, double share);
};

}  // namespace mote::world
