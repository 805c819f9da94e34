// One effect in two worlds, of which one simulates on the GPU, under the validation layer.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "mote/vulkan/headless.h"
#include "support/stage.h"

namespace mote::testing {

// A device that fails the test if its validation layer has anything to say.
class Gpu {
 public:
  explicit Gpu(const vulkan::SimulatorOptions& options = {.takes_every_layer = true,
                                                          .builds_on_demand = true});
  Gpu(const Gpu&) = delete;
  Gpu& operator=(const Gpu&) = delete;
  ~Gpu();

  vulkan::Headless headless;
  Accelerator* accelerator = nullptr;
};

// How the GPU's particles of one layer differ from the CPU's.
struct Difference {
  std::array<std::uint64_t, 5> cpu_counts{};  // alive, born, died, dropped and thinned
  std::array<std::uint64_t, 5> gpu_counts{};
  // For each of the CPU's, in metres or the like, and in order. It is infinite if the id is
  // missing.
  std::vector<float> gaps;
};

class Twins {
 public:
  explicit Twins(const std::string& file, double fps = 60, WorldOptions options = {});

  // Calls it for the CPU's stage and then the GPU's.
  void both(const std::function<void(Stage&)>& call);

  // The GPU's is then up to date. `before_step` is told the stage, and when the step will end.
  void run_until(double seconds, const std::function<void(Stage&, double)>& before_step = {});

  // The same counts in every layer and the same ids, with each place within `tolerance` metres.
  ::testing::AssertionResult agree(double tolerance = kMillimetre);

  // By `effect#layer`.
  std::map<std::string, Difference> differences();

  // How many layers the GPU has taken.
  std::size_t on_gpu() const;

  Gpu device;
  Stage cpu;
  Stage gpu;
};

}  // namespace mote::testing
