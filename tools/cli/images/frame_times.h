#pragma once

#include <cstdint>
#include <vector>

#include "images/output.h"

namespace mote::cli {

// When each frame of an animation ends, in seconds from its start. The last ends at `length`. A
// frame spans as many steps of 1 / `fps` as it takes for browsers to show it at its true speed.
// There is always at least one.
std::vector<double> frame_ends(ImageFormat format, double length, double fps);

// Turns the ends of frames into whole delays, such that rounding never builds up.
class DelayCounter {
 public:
  explicit DelayCounter(double ticks_per_second) : ticks_per_second_(ticks_per_second) {}

  // The ticks from the end of the frame before to `end`, which is in seconds.
  int delay_until(double end);

 private:
  double ticks_per_second_;
  std::int64_t ticks_ = 0;
};

}  // namespace mote::cli
