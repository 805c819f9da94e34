#pragma once

#include <chrono>
#include <optional>

#include "mote/vulkan/headless.h"
#include "vulkan/device/stopwatch.h"

namespace mote::vulkan {

// Adds up what a device's work costs.
class Meter {
 public:
  Result<> time_passes(const Device& device);

  // The CPU's time between these two counts.
  void start_recording() { started_ = std::chrono::steady_clock::now(); }
  void stop_recording();

  // As a Stopwatch, once `time_passes` has been called. Read once the commands have run.
  void begin(const Commands& commands);
  void mark(const Commands& commands, std::string_view name);
  void read();

  void add(const SimulationCost& cost);
  HeadlessCost take();

 private:
  std::optional<Stopwatch> stopwatch_;
  std::chrono::steady_clock::time_point started_;
  HeadlessCost cost_;
};

}  // namespace mote::vulkan
