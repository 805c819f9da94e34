// Times Mote beside SIMD written by hand for the same effect, and beside a conventional engine.
#pragma once

#include <cstdint>
#include <filesystem>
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

struct PassMilliseconds {
  std::string name;
  double milliseconds = 0;
};

// What a frame took on a Vulkan device. All are means over the frames, but for `cpu_ms`, a median.
struct DeviceUse {
  std::string name;
  bool is_software = false;  // its times are then not a GPU's
  std::string effect;
  double cpu_ms = 0;  // to step, collect and record
  double gpu_ms = 0;  // of all the passes but the stage and post
  std::vector<PassMilliseconds> passes{};
  double bytes_uploaded = 0;
  double commands = 0;             // the simulator's dispatches, copies and fills
  std::uint64_t bytes_stored = 0;  // by the live particles
};

// One contender at one size of one workload.
struct Measurement {
  std::string workload;
  std::string contender;        // mote, limit or conventional; on a device, mote, mote-cpu or copy
  std::uint64_t particles = 0;  // alive on average, over all instances
  std::uint32_t instances = 1;
  std::uint32_t threads = 1;
  double ns_per_particle = 0;  // a frame's time over its live particles; the median of the turns
  double spread = 0;           // the turns' interquartile range, as a share of their median
  double ratio_to_limit = 0;   // `ns_per_particle` over that of `limit` or `copy`; 0 with neither
  std::optional<BudgetUse> budget;
  std::optional<DeviceUse> device;  // `ns_per_particle` is then from its `gpu_ms`
};

struct Options {
  // Told what is about to be measured, such as "fountain, 1 x 100000 particles".
  std::function<void(std::string_view what)> progress = [](std::string_view) {};
  std::filesystem::path cache_folder{};  // for shaders; empty for none
};

enum class Suite : std::uint8_t { Cpu, Gpu };  // only the second needs Vulkan

std::vector<std::string> workload_names();

// Takes a few seconds. The error for an unknown name lists the workloads.
Result<std::vector<Measurement>> run(std::string_view workload, const Options& options = {});
Result<std::vector<Measurement>> run_all(Suite suite, const Options& options = {});

// Both end with a newline. The measurements are all of one suite.
std::string to_text(std::span<const Measurement> measurements);
std::string to_json(std::span<const Measurement> measurements);

}  // namespace mote::bench
