#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

namespace mote::vulkan {

struct SimulatorOptions {
  std::uint32_t frames_in_flight = 2;  // 1 to 16, and the same as the renderer's

  // Where compiled shaders and pipelines are kept from one run to the next. Empty for nowhere.
  std::filesystem::path cache_folder{};

  // Runs a job later, on another of the host's threads. With it, an effect that is reloaded, or is
  // played unprepared, is prepared by such a job. Every job must be run before the simulator goes.
  std::function<void(std::function<void()>)> launch{};

  double fixed_step = 0;  // that of the worlds that it serves

  // For tools. It takes every layer that it can, and not only those that say `gpu: true`.
  bool takes_every_layer = false;
  // For tools. Nothing need be prepared: it stalls to build each pipeline that it first needs.
  bool builds_on_demand = false;
  // Fills in `SimulationCost::times`, on a device that has timestamps.
  bool measures_time = false;
};

// By the device's own clock.
struct PassTime {
  std::string_view name;
  double seconds = 0;
};

// Of the last `simulate`.
struct SimulationCost {
  std::uint64_t bytes_uploaded = 0;
  std::uint64_t commands = 0;  // dispatches, copies and fills

  // Of the frame `frames_in_flight` before, until the next `begin_frame`: those of "births",
  // "steps", "compaction" and "upkeep" that it had.
  std::span<const PassTime> times{};
};

}  // namespace mote::vulkan
