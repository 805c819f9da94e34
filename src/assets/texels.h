// Between floats and the numbers that textures hold.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/half.h"
#include "base/srgb.h"

namespace mote::assets {

// The nearest finite value that a 16-bit float can reach, and 0 for a NaN.
inline float within_half(float value) {
  return std::isnan(value) ? 0 : std::clamp(value, -kLargestHalf, kLargestHalf);
}

inline float from_srgb(double encoded) {
  return static_cast<float>(linear_from_srgb(encoded));
}

// From 0 to 1, rounded.
inline std::uint8_t to_byte(float value) {
  return static_cast<std::uint8_t>(static_cast<unsigned>(std::clamp(value, 0.0f, 1.0f) * 510 + 1) /
                                   2);
}

}  // namespace mote::assets
