#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mote/spot.h"

namespace mote::cli {

// The shape of the way from one key to the next. A spline also bends toward the keys beyond them.
enum class Ease : std::uint8_t { Linear, In, Out, InOut, Smooth, Step, Spline };

inline constexpr std::string_view kEaseNames[] = {"linear", "in",   "out",   "inOut",
                                                  "smooth", "step", "spline"};

// How far a value has gone from one key to the next, at a `share` of the time between them.
double eased(double share, Ease ease);

// Up to three numbers that change with time, and hold still before the first key and after the
// last.
struct Track {
  struct Key {
    double time = 0;
    Position value;
    Ease ease = Ease::Linear;
  };

  static Track constant(Position value) { return {{{0, value}}}; }

  std::vector<Key> keys;  // in order of time. Of those at one time, the last holds from then on

  explicit operator bool() const { return !keys.empty(); }

  // `otherwise` is for a track with no keys.
  Position at(double time, Position otherwise = {}) const;
  Vec3 rate_at(double time) const;  // a second, and never across a jump
  Vec3 vector_at(double time, Position otherwise = {}) const {
    return at(time, otherwise) - Position{};
  }
  float number_at(double time, double otherwise = 0) const {
    return vector_at(time, {otherwise}).x;
  }
};

// Radians about X, then Y, then Z.
Axes turned_by(Vec3 angles);

constexpr Vec3 along(const Axes& axes, Vec3 amounts) {
  return axes.x * amounts.x + axes.y * amounts.y + axes.z * amounts.z;
}

}  // namespace mote::cli
