#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "mote/vulkan/simulator_options.h"
#include "vulkan/device/commands.h"

namespace mote::vulkan {

// Times the passes of one frame by the device's clock. On a device with no timestamps it records
// and reads nothing.
class Stopwatch {
 public:
  // A run with more reads as empty.
  static constexpr std::uint32_t kMostMarks = 1023;

  static Result<Stopwatch> create(const Device& device);

  // Starts a run, outside any render pass.
  void begin(const Commands& commands);

  // The time since the last mark goes to `name`, which must outlive the stopwatch.
  void mark(const Commands& commands, std::string_view name);

  // The sum for each name, in the order of their first marks, until the next call. It never waits,
  // and is empty unless a run has been begun and finished since the last call.
  std::span<const PassTime> read();

 private:
  void stamp(const Commands& commands) const;

  const Device* device_ = nullptr;
  Owned<VkQueryPool> pool_;
  std::vector<std::string_view> marks_;
  std::vector<PassTime> times_;
};

}  // namespace mote::vulkan
