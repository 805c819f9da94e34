// Few particles meet anything in one substep, so those are copied to a batch, and only it pays for
// what follows.
#pragma once

#include <algorithm>
#include <span>

#include "cpu/layout.h"

namespace mote::cpu {

inline void copy_to_batch(Columns block, std::span<const std::uint32_t> particles,
                          std::size_t columns, Columns batch) {
  for (std::size_t index = 0; index < columns; ++index) {
    Word* const end = std::ranges::transform(particles, batch[index], [&](std::uint32_t particle) {
                        return block[index][particle];
                      }).out;
    // What another pool left in the spare lanes would not be a row of this one.
    std::fill_n(end, kMaxLanes, 0);
  }
}

inline void copy_from_batch(Columns batch, std::span<const std::uint32_t> particles,
                            std::size_t columns, Columns block) {
  for (std::size_t index = 0; index < columns; ++index) {
    for (std::size_t lane = 0; lane < particles.size(); ++lane) {
      block[index][particles[lane]] = batch[index][lane];
    }
  }
}

}  // namespace mote::cpu
