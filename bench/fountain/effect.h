// fountain.yaml, for the contenders that are written by hand.
#pragma once

#include <cstddef>
#include <cstdint>

#include "bench/contender.h"

namespace mote::bench::fountain {

struct Line {
  float start = 0;
  float end = 0;

  constexpr float at(float share) const { return start + (end - start) * share; }
};

// Picked at random at birth.
inline constexpr Line kLife{1, 3};                 // seconds
inline constexpr Line kSpeed{4, 8};                // m/s
inline constexpr Line kConeCosine{1, 0.9063078f};  // of 0 and 25 degrees
inline constexpr Line kRotation{-0.5f, 0.5f};      // turns

// From birth to death. The colour is linear light.
inline constexpr Line kRadius{0.1f, 0.4f};
inline constexpr Line kColor[4] = {{1, 0.5225f}, {0.7874f, 0.0732f}, {0.3185f, 0.0331f}, {1, 0}};

// A frame of semi-implicit Euler, the cheapest step there is.
inline constexpr float kStep = static_cast<float>(kFrameSeconds);
inline constexpr float kFallPerStep = -9.81f * kStep;
inline constexpr float kSpeedKeptPerStep = 1 - 0.5f * kStep;

// No particle gets this many metres from its spot.
inline constexpr float kReach = 25;

// Says how many births each frame has, to keep a number of particles alive on average.
class Emitter {
 public:
  // Instances start out of step, so that their births do not all fall in the same frames.
  Emitter(std::uint32_t particles, std::uint32_t instance)
      : per_frame_(static_cast<float>(particles) / kLife.at(0.5f) * kStep),
        owed_(static_cast<float>(instance % 97) / 97) {}

  std::uint32_t next_frame() {
    owed_ += per_frame_;
    const auto births = static_cast<std::uint32_t>(owed_);
    owed_ -= static_cast<float>(births);
    return births;
  }

  // If every particle had the longest life, and rounding added a frame to it.
  std::size_t most_alive() const {
    return static_cast<std::size_t>(per_frame_ * (kLife.end / kStep + 2)) + 1;
  }

 private:
  float per_frame_;
  float owed_;
};

}  // namespace mote::bench::fountain
