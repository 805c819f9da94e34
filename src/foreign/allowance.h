// One bound on the time and the memory that reading a file may take. A few kilobytes can name the
// same part a billion times, in more ways than a limit on each count would catch. So whatever loops
// over a file's data, or copies it, spends from an allowance. It counts work and not the clock, so
// a file gets the same answer on a slow machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "foreign/fault.h"

namespace mote::foreign {

struct Allowance {
  std::size_t steps = SIZE_MAX;
  std::size_t pixels = SIZE_MAX;
};

// What this thread has left. It has no limit outside `fault_in`.
inline constinit thread_local Allowance allowance_left;

// Does the work on a share of the limits, and on no more than this thread has left. There is a
// fault if that or the memory ran out, and the work was cut short by an exception.
std::optional<Fault> fault_in(const std::function<void()>& work, double share = 1);

[[noreturn]] void run_out_of_steps();

// A step is about a nanosecond, or half a byte that is kept.
inline void spend(std::size_t steps) {
  if (steps > allowance_left.steps) {
    run_out_of_steps();
  }
  allowance_left.steps -= steps;
}

// Of an image that is decoded or made.
void spend_pixels(std::size_t pixels);

}  // namespace mote::foreign
