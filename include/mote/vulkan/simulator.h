// Simulates the layers that say `gpu: true` on a host's Vulkan device:
//
//   simulator->prepare(library["galaxy"]);
//   mote::World world({.accelerator = &simulator->accelerator()});
//
//   // Each frame:
//   simulator->begin_frame();
//   world.step(dt);
//   simulator->simulate(commands);
//   // ...then collect and draw each view, as without it.
#pragma once

#include <memory>

#include "mote/vulkan/renderer.h"
#include "mote/vulkan/simulator_options.h"
#include "mote/world.h"

namespace mote::vulkan {

// It only records commands: it never submits or waits. Use it from the thread that steps its
// worlds, and destroy it after them, once the device has finished all that it recorded.
class Simulator {
 public:
  static Result<Simulator> create(const HostDevice& host, const SimulatorOptions& options = {});

  Simulator(Simulator&& other) noexcept;
  Simulator& operator=(Simulator&& other) noexcept;
  ~Simulator();

  // For WorldOptions. Any number of worlds may share it.
  Accelerator& accelerator();

  // Builds the pipelines of an effect and of all that it plays. It takes a while, and may be called
  // from any thread. A layer that is played unprepared, or that cannot be on the GPU, is on the
  // CPU, and its LayerCounts say why.
  Result<> prepare(const Effect& effect);

  // Call it once a frame, before the worlds step. It reads the counts, bounds and events of the
  // frame `frames_in_flight` before this one, which the device must have finished.
  void begin_frame();

  // Records the steps that its worlds have taken since the last call, outside any render pass and
  // before the frame's views. Submit the commands after an error too, unless its cause is
  // DeviceLost. With OutOfDeviceMemory, births have been dropped or a layer has lost its particles,
  // and it goes on. After a loss, take its worlds away with `World::set_accelerator`.
  Result<> simulate(VkCommandBuffer commands);

  // For tools, in place of `simulate`. It also reads every particle back, for `World::inspect` to
  // give once this frame has come round again, if the world has not moved on.
  Result<> simulate_and_inspect(VkCommandBuffer commands);

  SimulationCost cost() const;

 private:
  class State;

  explicit Simulator(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace mote::vulkan
