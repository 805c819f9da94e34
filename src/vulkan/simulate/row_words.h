// An order, as the words that the kernels read.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "vulkan/simulate/family.h"

namespace mote::vulkan {

// Births at even intervals. Times are ticks from the start of the step's first age unit.
struct Run {
  std::uint32_t first_thread;
  std::uint32_t row;
  std::uint32_t first_id;
  std::uint32_t ranks;
  std::array<std::uint32_t, 2> start;  // these two are a fraction and then a whole number
  std::array<std::uint32_t, 2> interval;
  std::int32_t earliest;
  std::int32_t latest;
};

Run run_of(const offload::BirthOrder& order, std::uint32_t first_thread, std::uint32_t age_shift);

// Each row's pending time is its step.
std::vector<std::uint32_t> row_words(const Family& family, const offload::Order& order);

// Whether a particle of closed form would move the same under both of these rows.
bool moves_alike(const Family& family, const ir::InputSet& read_by_move, const std::uint32_t* row,
                 const std::uint32_t* other);

}  // namespace mote::vulkan
