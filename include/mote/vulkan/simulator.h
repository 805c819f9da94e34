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

// A picture's depth, which layers on the GPU that say `collide` meet as one more collider. Off the
// picture, or farther behind what it shows than `thickness`, a particle flies on.
struct SceneDepth {
  // Null for none. A compute shader samples it, and the host orders its own writes against that.
  VkImageView view = VK_NULL_HANDLE;
  VkExtent2D size{};  // pixels that the picture fills, from the top left corner
  Camera camera{};    // that it was drawn with, moved by any shift of the origin since
  DepthRange range = DepthRange::ZeroToOne;
  float thickness = 0.5f;  // metres along the line of sight; above 0
  VkImageLayout layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
  bool is_multisampled = false;
};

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
  // before the frame's views. `depth` is usually the last frame's, and counts for all the worlds.
  // Submit the commands after an error too, unless its cause is DeviceLost. With OutOfDeviceMemory,
  // births have been dropped, a layer has lost its particles or a collider has been left out, and
  // it goes on. After a loss, take its worlds away with `World::set_accelerator`.
  Result<> simulate(VkCommandBuffer commands, const SceneDepth& depth = {});

  // For tools, in place of `simulate`. It also reads every particle back, for `World::inspect` to
  // give once this frame has come round again, if the world has not moved on.
  Result<> simulate_and_inspect(VkCommandBuffer commands, const SceneDepth& depth = {});

  SimulationCost cost() const;

 private:
  class State;

  explicit Simulator(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace mote::vulkan
