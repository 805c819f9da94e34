// The limits on options. docs/limits.md lists them.
#pragma once

#include <cstdint>

namespace mote::cli {

inline constexpr double kLongestTime = 86'400;  // seconds
inline constexpr double kLeastFps = 0.001;
inline constexpr double kMostFps = 100'000;
inline constexpr double kMostSteps = 10'000'000;
inline constexpr double kLongestProfile = 600;  // seconds

inline constexpr double kLeastAnimationFps = 0.1;
inline constexpr double kMostFrames = 10'000;
inline constexpr std::uint32_t kLongestSide = 8192;  // pixels

inline constexpr double kLargestNumber = 1e12;  // its square still fits a float
inline constexpr float kMostForce = 1e6f;
inline constexpr double kLeastScale = 1e-6;
inline constexpr double kMostScale = 1e6;
inline constexpr std::uint32_t kMostThreads = 256;

}  // namespace mote::cli
