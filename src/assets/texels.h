// Between floats and the numbers that textures hold.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace mote::assets {

// The nearest finite value that a 16-bit float can reach, and 0 for a NaN.
inline float within_half(float value) {
  constexpr float kLargest = 65504;
  return std::isnan(value) ? 0 : std::clamp(value, -kLargest, kLargest);
}

// Scaling by 2^112 moves between the two biases of the exponent.
inline float from_half(std::uint16_t half) {
  const std::uint32_t bits = half & 0x7FFFU;
  const float size = bits < 0x400 ? static_cast<float>(bits) * 0x1p-24f
                                  : std::bit_cast<float>(bits << 13U) * 0x1p112f;
  return (half & 0x8000U) != 0 ? -size : size;
}

// For a value within its range.
inline std::uint16_t to_half(float value) {
  const float size = std::abs(value);
  const std::uint32_t bits = size < 0x1p-14f
                                 ? static_cast<std::uint32_t>(size * 0x1p25f + 1) / 2
                                 : (std::bit_cast<std::uint32_t>(size * 0x1p-112f) + 0x1000) >> 13U;
  return static_cast<std::uint16_t>(bits | (value < 0 ? 0x8000U : 0));
}

inline float from_srgb(double encoded) {
  return static_cast<float>(encoded <= 0.04045 ? encoded / 12.92
                                               : std::pow((encoded + 0.055) / 1.055, 2.4));
}

// From 0 to 1, rounded.
inline std::uint8_t to_byte(float value) {
  return static_cast<std::uint8_t>(static_cast<unsigned>(std::clamp(value, 0.0f, 1.0f) * 510 + 1) /
                                   2);
}

}  // namespace mote::assets
