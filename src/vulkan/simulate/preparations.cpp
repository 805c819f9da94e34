#include "vulkan/simulate/preparations.h"

#include <algorithm>

namespace mote::vulkan {

Preparations::~Preparations() {
  std::unique_lock lock(mutex_);
  job_ended_.wait(lock, [this] { return in_jobs_.empty(); });
}

bool Preparations::Prepared::is_current() const {
  const auto is_retired = [](const MemberPlan& member) {
    return member.source.effect->retired.load();
  };
  const auto plays_retired = [&](const Verdict& layer) {
    return layer && std::ranges::any_of(std::span((*layer)->plan().members).subspan(1), is_retired);
  };
  return program->retired || std::ranges::none_of(layers, plays_retired);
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

Result<> Preparations::prepare(const Shared<ir::EffectProgram>& program) {
  std::vector<Shared<ir::EffectProgram>> reached{program};
  Result<> outcome;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Shared<ir::EffectProgram> each = reached[next];
    if (Result<> own = find(*each) ? Result<>() : prepare_alone(each); !own) {
      outcome = own;
    }
    for (const ir::LayerProgram& layer : each->layers) {
      for (const ir::EventAction* action : layer.actions()) {
        const Shared<ir::EffectProgram> played = ir::EffectSlot::program_of(action->effect);
        if (played &&
            std::ranges::count(reached, played.get(), &Shared<ir::EffectProgram>::get) == 0) {
          reached.push_back(played);
        }
      }
    }
  }
  after_building_();
  return outcome;
}

Result<> Preparations::prepare_alone(const Shared<ir::EffectProgram>& program) {
  auto prepared = std::make_shared<Prepared>(Prepared{program});
  Result<> outcome;
  for (std::uint32_t index = 0; index < program->layers.size(); ++index) {
    auto plan =
        is_wanted(program->layers[index]) ? plan_family({program, index}, fixed_step()) : nullptr;
    if (!plan) {
      prepared->layers.emplace_back(plan.error());
      continue;
    }
    auto family = std::make_shared<BuiltFamily>(std::move(*plan), builder_);
    const Result<> built = options_.builds_on_demand ? Result<>() : family->build_for_play();
    prepared->layers.push_back(built ? Verdict(family)
                                     : Verdict("the device could not build its pipelines"));
    outcome = built ? outcome : built;
  }
  // The old version is let go only now, so that the new one shares its unchanged pipelines.
  const std::scoped_lock lock(mutex_);
  std::erase_if(prepared_, [&](const auto& each) {
    return each->program.get() == program.get() ||
           (each->program->retired && ir::view(each->program->name) == ir::view(program->name));
  });
  prepared_.push_back(std::move(prepared));
  return outcome;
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
  options_.launch([this, program] {
    // A layer whose pipelines fail says so in its verdict.
    static_cast<void>(prepare(program));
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
    static_cast<void>(prepare_alone(layer.effect));
  }
  if (is_preparing(layer.effect)) {
    return "it was played while its pipelines were being built";
  }
  const std::shared_ptr<const Prepared> prepared = find(*layer.effect);
  return prepared ? prepared->layers[layer.index]
                  : Verdict("it was played before Simulator::prepare");
}

}  // namespace mote::vulkan
