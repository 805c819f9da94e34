#pragma once

#include <array>

#include "cpu/table.h"
#include "mote/spot.h"

namespace mote::world {

bool is_valid(const Spot& spot);

// An instance's spot, and how it got there during the step in hand.
class Path {
 public:
  explicit Path(const Spot& spot = {});

  void move_to(const Spot& target);

  // Goes `share` of the way to the target in `seconds`. It returns whether anything changed.
  bool advance(double seconds, double share) {
    return (is_moving_ || has_target_) && travel(seconds, share);
  }

  void write_inputs(cpu::Table& table, std::uint32_t row) const;

  const Spot& spot() const { return spot_; }

  // What the instance's particles are measured from. It stays near the spot, so that they stay
  // precise.
  Position anchor() const { return anchor_; }

 private:
  using Quaternion = std::array<float, 4>;

  static Quaternion turn_toward(Vec3 normal);
  bool travel(double seconds, double share);

  bool has_target_ = false;
  bool is_moving_ = false;
  Position anchor_;
  Spot spot_;
  Spot target_;
  Quaternion turn_{};
  Vec3 position_rate_;
  Vec3 velocity_rate_;
  Quaternion turn_rate_{};
};

}  // namespace mote::world
