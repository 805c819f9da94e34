// Times Mote beside SIMD written by hand for the same effect, and beside a conventional engine.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mote/result.h"

namespace mote::bench {

// How a workload fared under a world's budget.
struct BudgetUse {
  std::uint64_t particles = 0;  // that the budget allows
  std::uint64_t peak = 0;       // the most alive after any frame
  double peak_share = 0;        // `peak` over `particles`
  double hero_share = 0;  // the heroes' particle-frames, over those that they have with no budget
};

// One contender at one size of one workload.
struct Measurement {
  std::string workload;
  std::string contender;        // mote, limit or conventional
  std::uint64_t particles = 0;  // alive on average, over all instances
  std::uint32_t instances = 1;
  std::uint32_t threads = 1;
  double ns_per_particle = 0;  // a frame's time over its live particles; the median of the turns
  double spread = 0;           // the turns' interquartile range, as a share of their median
  double ratio_to_limit = 0;   // `ns_per_particle` over that of `limit`; 0 if there is no `limit`
  std::optional<BudgetUse> budget;
};

// Told what is about to be measured, such as "fountain, 1 x 100000 particles".
using Progress = std::function<void(std::string_view what)>;

std::vector<std::string> workload_names();

// Takes a few seconds. The error for an unknown name lists the workloads.
Result<std::vector<Measurement>> run(std::string_view workload, const Progress& progress = {});
Result<std::vector<Measurement>> run_all(const Progress& progress = {});

// Both end with a newline.
std::string to_text(std::span<const Measurement> measurements);
std::string to_json(std::span<const Measurement> measurements);

}  // namespace mote::bench
