#pragma once

#include <cmath>

namespace mote::studio {

// To a multiple of the power of ten at or below `step`, so that files hold no noise.
inline double round_to(double number, double step) {
  const double unit = std::pow(10, std::floor(std::log10(step) + 1e-9));
  return std::round(number / unit) * unit;
}

}  // namespace mote::studio
