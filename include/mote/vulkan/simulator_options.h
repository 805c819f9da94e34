#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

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
};

// Of the last `simulate`.
struct SimulationCost {
  std::uint64_t bytes_uploaded = 0;
  std::uint64_t commands = 0;  // dispatches, copies and fills
};

}  // namespace mote::vulkan
