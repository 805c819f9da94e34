#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "mote/vulkan/headless.h"
#include "mote/world.h"
#include "playback/playback_options.h"

namespace mote::cli {

// The Vulkan device of one command. It must outlive the worlds that use it.
class Gpu {
 public:
  // It draws, and simulates the layers that `choice` gives it.
  static Result<Gpu> open(Device choice);

  vulkan::Headless& headless() { return headless_; }
  Accelerator* accelerator() const { return accelerator_; }  // null if it only draws

  // Whether a world's ray caster would keep any layer of the effect off it.
  bool minds_ray_casts(const Effect& effect, RayCaster& caster) const;

  // Says on standard error why each layer that it could not take is on the CPU, once for each.
  void explain_refusals(const World& world);

 private:
  explicit Gpu(vulkan::Headless headless) : headless_(std::move(headless)) {}

  vulkan::Headless headless_;
  Accelerator* accelerator_ = nullptr;
  std::set<std::string> explained_;
};

// Where shaders are kept, by the XDG Base Directory rules. Empty if the user has no home.
std::filesystem::path cache_folder();

}  // namespace mote::cli
