#pragma once

#include <algorithm>
#include <cstdint>

#include "base/ticks.h"

namespace mote::offload {

// Births with consecutive ids at even intervals: a burst, or a stream's share of a step.
struct BirthRun {
  Ticks time_of(std::uint64_t birth) const {
    const double after_base = (first_phase + static_cast<double>(birth)) * interval;
    return std::clamp(base + whole_ticks(after_base + 0.5), earliest, latest);
  }

  std::uint32_t row = 0;
  std::uint64_t first_id = 0;
  std::uint64_t count = 0;
  Ticks base = 0;
  double first_phase = 0;  // births from `base` to the first
  double interval = 0;     // ticks
  Ticks earliest = 0;
  Ticks latest = 0;
};

}  // namespace mote::offload
