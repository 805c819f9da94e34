#include "vulkan/simulate/preparations.h"

#include <algorithm>

#include "vulkan/glsl/played_programs.h"

namespace mote::vulkan {
Preparations::~Preparations() {
  std::unique_lock lock(mutex_);
  job_ended_.wait(lock, [this] { return in_jobs_.empty(); });
}

bool Preparations::Prepared::is_current() const {
  return program->retired ||
         std::ranges::none_of(played, [](const auto& each) { return each->retired.load(); });
}

Ticks Preparations::fixed_step() const {
  return options_.fixed_step > 0 && options_.fixed_step <= ir::kMaxSeconds
             ? to_ticks(options_.fixed_step)
             : 0;
}

bool Preparations::is_wanted(const ir::LayerProgram& layer) const {
  return layer.role == ir::Role::Particles && (layer.prefers_gpu || options_.takes_every_layer);
}

std::shared_ptr<const Preparations::Prepared> Preparations::find(const ir::EffectProgram& program) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(
      prepared_, [&](const auto& each) { return each->program.get() == &program; });
  return found != prepared_.end() && (*found)->is_current() ? *found : nullptr;
}

Preparations::Prepared Preparations::plan(const Shared<ir::EffectProgram>& program) {
  Prepared planned{program};
  for (std::uint32_t index = 0; index < program->layers.size(); ++index) {
    if (!is_wanted(program->layers[index])) {
      planned.layers.emplace_back(static_cast<const char*>(nullptr));
      continue;
    }
    add_played(program->layers[index], planned.played);
    auto family = plan_family({program, index}, fixed_step());
    planned.layers.push_back(
        family ? Verdict(std::make_shared<BuiltFamily>(std::move(*family), builder_))
               : Verdict(family.error()));
  }
  return planned;
}

std::vector<Preparations::Prepared> Preparations::plan_what_is_missing(
    const Shared<ir::EffectProgram>& program) {
  std::vector<Prepared> planned;
  for (const Shared<ir::EffectProgram>& each : programs_played_by(program)) {
    if (const auto found = find(*each); !found || found->has_failed) {
      planned.push_back(plan(each));
    }
  }
  return planned;
}

Result<> Preparations::build(Prepared planned) {
  Result<> outcome;
  for (Verdict& layer : planned.layers) {
    Result<> built = layer && !options_.builds_on_demand ? (*layer)->build_for_play() : Result<>();
    if (!built) {
      layer = Verdict("the device could not build its pipelines");
      planned.has_failed = true;
      outcome = std::move(built);
    }
  }
  // The old version is let go only now, so that the new one shares its unchanged pipelines.
  const ir::EffectProgram& program = *planned.program;
  const std::scoped_lock lock(mutex_);
  std::erase_if(prepared_, [&](const auto& each) {
    return each->program.get() == &program ||
           (each->program->retired && ir::view(each->program->name) == ir::view(program.name));
  });
  prepared_.push_back(std::make_shared<Prepared>(std::move(planned)));
  return outcome;
}

// What is played comes first, so that a world which finds the first ready finds them all.
Result<> Preparations::build_all(std::vector<Prepared> planned) {
  Result<> outcome;
  std::ranges::reverse(planned);
  for (Prepared& each : planned) {
    if (Result<> own = build(std::move(each)); !own) {
      outcome = std::move(own);
    }
  }
  if (!planned.empty()) {
    after_building_();
  }
  return outcome;
}

Result<> Preparations::prepare(const Shared<ir::EffectProgram>& program) {
  return build_all(plan_what_is_missing(program));
}

bool Preparations::is_preparing(const Shared<ir::EffectProgram>& program) {
  const auto wanted = [this](const ir::LayerProgram& layer) { return is_wanted(layer); };
  if (!options_.launch || options_.builds_on_demand ||
      std::ranges::none_of(program->layers, wanted) || find(*program)) {
    return false;
  }
  {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(in_jobs_, program.get()) > 0) {
      return true;
    }
    in_jobs_.push_back(program.get());
  }
  options_.launch([this, program, planned = plan_what_is_missing(program)]() mutable {
    // A layer whose pipelines fail says so in its verdict.
    static_cast<void>(build_all(std::move(planned)));
    const std::scoped_lock lock(mutex_);
    std::erase(in_jobs_, program.get());
    job_ended_.notify_all();
  });
  return !find(*program);
}

Preparations::Verdict Preparations::verdict(const offload::Member& layer) {
  if (!is_wanted(layer.layer())) {
    return Verdict(static_cast<const char*>(nullptr));
  }
  if (options_.builds_on_demand && !find(*layer.effect)) {
    static_cast<void>(build(plan(layer.effect)));
  }
  if (is_preparing(layer.effect)) {
    return "it was played while its pipelines were being built";
  }
  const std::shared_ptr<const Prepared> prepared = find(*layer.effect);
  return prepared ? prepared->layers[layer.index]
                  : Verdict("it was played before Simulator::prepare");
}

}  // namespace mote::vulkan
