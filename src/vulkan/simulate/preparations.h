#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "mote/vulkan/simulator_options.h"
#include "vulkan/simulate/kernels.h"

namespace mote::vulkan {

// The effects whose families have been planned and built, or are being. Any thread may call it.
class Preparations {
 public:
  // Or why the layer is to be on the CPU, which is null if it has not asked for the device.
  using Verdict = Result<std::shared_ptr<BuiltFamily>, const char*>;

  Preparations(KernelBuilder& builder, const SimulatorOptions& options,
               std::function<void()> after_building)
      : builder_(builder), options_(options), after_building_(std::move(after_building)) {}
  Preparations(const Preparations&) = delete;
  Preparations& operator=(const Preparations&) = delete;
  ~Preparations();

  Ticks fixed_step() const;
  bool is_wanted(const ir::LayerProgram& layer) const;

  // The program, and all that it plays. It tries again those that have failed.
  Result<> prepare(const Shared<ir::EffectProgram>& program);

  // It sets a job to prepare a program that is not, if the host lends jobs.
  bool is_preparing(const Shared<ir::EffectProgram>& program);

  Verdict verdict(const offload::Member& layer);

 private:
  struct Prepared {
    bool is_current() const;

    Shared<ir::EffectProgram> program;
    std::vector<Shared<ir::EffectProgram>> played{};  // by the layers that are wanted
    std::vector<Verdict> layers{};
    bool has_failed = false;
  };

  std::shared_ptr<const Prepared> find(const ir::EffectProgram& program);

  // Planning follows Effects to their programs, so it must not overlap a reload. Building may.
  Prepared plan(const Shared<ir::EffectProgram>& program);
  std::vector<Prepared> plan_what_is_missing(const Shared<ir::EffectProgram>& program);
  Result<> build(Prepared planned);
  Result<> build_all(std::vector<Prepared> planned);

  KernelBuilder& builder_;
  const SimulatorOptions& options_;
  std::function<void()> after_building_;

  std::mutex mutex_;
  std::condition_variable job_ended_;
  std::vector<std::shared_ptr<const Prepared>> prepared_;
  std::vector<const ir::EffectProgram*> in_jobs_;
};

}  // namespace mote::vulkan
