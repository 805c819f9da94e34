#pragma once

#include <numbers>

namespace mote::importer {

// In radians.
inline constexpr double kPi = std::numbers::pi;
inline constexpr double kFullTurn = 2 * kPi;
inline constexpr double kDegree = kPi / 180;

}  // namespace mote::importer
