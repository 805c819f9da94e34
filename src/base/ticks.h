// Time is counted in whole ticks, so that it is as exact after a day as after a second.
#pragma once

#include <cmath>
#include <cstdint>

namespace mote {

using Ticks = std::int64_t;

// A tenth of a millisecond, and a frame at 24, 25, 30, 50, 60, 90, 120, 144 or 240 fps, are whole
// numbers of ticks.
inline constexpr Ticks kTicksPerSecond = 720'000;

// A longer step is taken in pieces, so that an age plus a step always fits 32 bits.
inline constexpr Ticks kLongestStep = 60 * kTicksPerSecond;
inline constexpr Ticks kLongestLife = 2900 * kTicksPerSecond;

// Toward zero. It saturates, NaN too, where a few results can still be added up.
inline Ticks whole_ticks(double ticks) {
  constexpr double kMost = 1e18;
  return static_cast<Ticks>(ticks < kMost ? (ticks > -kMost ? ticks : -kMost) : kMost);
}

inline Ticks to_ticks(double seconds) {
  return whole_ticks(std::floor(seconds * kTicksPerSecond + 0.5));
}

constexpr double to_seconds(Ticks ticks) {
  return static_cast<double>(ticks) / kTicksPerSecond;
}

}  // namespace mote
