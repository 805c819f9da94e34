#pragma once

#include <optional>
#include <string>

#include "bench/bench.h"
#include "mote/library.h"
#include "mote/vulkan/headless.h"

namespace mote::bench::gpu {

// One effect, played to a steady state and then measured frame by frame.
struct Trial {
  std::string effect;
  std::uint32_t instances = 1;
  std::optional<std::uint32_t> particles{};  // in each, through its parameter `alive`
  double warm_up = 3;                        // seconds
  bool is_on_gpu = true;
  std::optional<vulkan::ImageOptions> picture{};  // with none, nothing is drawn
  bool meets_depth = false;                       // in place of a floor
};

// The machine's best Vulkan device, and the effects that are played on it.
class Rig {
 public:
  static Result<Rig> create(const Options& options);

  bool is_software() const { return headless_.is_software(); }

  // All but the workload's name is filled in.
  Result<Measurement> measure(const Trial& trial);

  // Of copying as many bytes as the particles of that measurement take.
  static Result<Measurement> measure_copy(const Measurement& of);

 private:
  explicit Rig(vulkan::Headless headless) : headless_(std::move(headless)) {}

  vulkan::Headless headless_;
  Accelerator* accelerator_ = nullptr;
  Library library_ = Library::builtin();
};

}  // namespace mote::bench::gpu
