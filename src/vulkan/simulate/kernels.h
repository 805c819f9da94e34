#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "vulkan/device/pipeline.h"
#include "vulkan/glsl/shader_compiler.h"
#include "vulkan/simulate/family.h"

namespace mote::vulkan {

// The pipelines that each member of a family has.
enum class Kernel : std::uint8_t { Birth, Step, Look, LookTrail, Inspect };
inline constexpr std::size_t kKernelCount = 5;

// Those that a game runs. Inspection is for tools, which can wait for it.
inline constexpr std::array kKernelsOfPlay{Kernel::Birth, Kernel::Step, Kernel::Look,
                                           Kernel::LookTrail};

// Builds compute pipelines, on any threads. Members with the same source share them, so a reload
// builds only those of the layers that have changed.
class KernelBuilder {
 public:
  KernelBuilder(const Device& device, DiskCache cache)
      : device_(device), cache_(std::move(cache)) {}

  Result<> create_layouts();

  const Layout& layout_of(Kernel kernel) const;
  const Layout& compaction_layout() const { return compaction_layout_; }
  const Pipeline& compaction() const { return compaction_; }

  Result<std::shared_ptr<const Pipeline>> build(Kernel kernel, const std::string& glsl);

 private:
  const Device& device_;
  DiskCache cache_;
  Layout member_layout_;
  Layout look_layout_;  // that, and then the set of sighting.glsl
  Layout compaction_layout_;
  Pipeline compaction_;

  std::mutex mutex_;
  std::map<std::pair<Kernel, std::string>, std::weak_ptr<const Pipeline>> built_;
};

// A family and its pipelines.
class BuiltFamily {
 public:
  BuiltFamily(Family plan, KernelBuilder& builder)
      : plan_(std::move(plan)), builder_(builder), pipelines_(plan_.members.size()) {}

  const Family& plan() const { return plan_; }
  const KernelBuilder& builder() const { return builder_; }

  Result<> build_for_play();

  // It builds one that is missing.
  Result<const Pipeline*> pipeline(std::uint32_t member, Kernel kernel);

 private:
  Family plan_;
  KernelBuilder& builder_;
  std::vector<std::array<std::shared_ptr<const Pipeline>, kKernelCount>> pipelines_;
};

}  // namespace mote::vulkan
