#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "ir/effect_program.h"
#include "vulkan/device/pipeline.h"
#include "vulkan/glsl/shader_compiler.h"
#include "vulkan/render/particle_key.h"

namespace mote::vulkan {

// The pipelines whose shaders have a layer's `shade` and `displace` inside. Any thread may build
// while one draws.
class CustomPipelines {
 public:
  using Orders = std::map<ParticleKey, GraphicsOptions>;

  // The layout must outlive it.
  CustomPipelines(const Device& device, const Layout& layout, std::filesystem::path cache_folder)
      : device_(device), layout_(layout), disk_(std::move(cache_folder)) {}

  // Builds those that it lacks, which can then all be found at once, so that no two passes differ.
  // They are kept at least until `owner`, if there is one, has been retired.
  Result<> build(const CustomShader& shader, Orders orders, const Shared<ir::EffectProgram>& owner);

  // Null if it has not been built. It is valid for as long as the frame is in flight.
  const Pipeline* find(const CustomShader& shader, ParticleKey key);

  // Drops what has no owner, and has not been drawn for a while.
  void begin_frame();

 private:
  struct Entry {
    std::map<ParticleKey, Pipeline> pipelines;
    std::vector<Shared<ir::EffectProgram>> owners;
    std::uint64_t last_used = 0;
  };

  Result<> claim(const CustomShader& shader, Orders& orders,
                 const Shared<ir::EffectProgram>& owner);

  Device device_;  // with the saved cache, if the host has none
  const Layout& layout_;
  DiskCache disk_;

  std::mutex mutex_;
  SavedPipelineCache saved_;
  std::map<std::uint64_t, Entry> entries_;  // by their shaders' ids
  std::uint64_t frame_ = 0;
};

}  // namespace mote::vulkan
