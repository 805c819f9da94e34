// The calls that begin, steer and step instances.
#include "mote/world.h"

#include <utility>

#include "base/float_mode.h"
#include "base/spot_rules.h"
#include "world/state.h"

namespace mote {
namespace {

Status check_move(const world::InstanceState* instance, const Spot& spot) {
  if (instance == nullptr) {
    return Status::StaleInstance;
  }
  return is_valid(spot) ? Status::Ok : Status::InvalidArgument;
}

}  // namespace

Instance World::State::begin(const Effect& effect, const Spot& spot, const PlayOptions& options,
                             bool runs_until_stopped) {
  const StandardFloatMode float_mode;
  Shared<ir::EffectProgram> program = program_to_play(effect);
  if (!program || !is_valid(spot) || options.budget > Budget::Hero) {
    return refuse_play();
  }
  world::InstanceState instance{.runs_until_stopped = runs_until_stopped,
                                .reports_finish = options.report_finish,
                                .budget = options.budget.value_or(program->budget),
                                .goal = program->prewarm,
                                .path = world::Path::at(spot),
                                .effect = effect};
  instance.adopt(std::move(program));
  for (const Parameter& parameter : options.parameters) {
    if (instance.set(parameter) != Status::Ok) {
      return refuse_play();
    }
  }
  instance.seed = options.seed ? *options.seed : next_seed();
  return add(std::move(instance));
}

World::World(const WorldOptions& options) {
  Allocator& allocator = options.allocator != nullptr ? *options.allocator : default_allocator();
  if (Shared<scene::Scene> scene{create<scene::Scene>(allocator)}) {
    state_ = create<State>(allocator, options, std::move(scene));
  }
}

World::World(World&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}

World& World::operator=(World&& other) noexcept {
  std::swap(state_, other.state_);
  return *this;
}

World::~World() {
  Destroy{}(state_);
}

Instance World::play(const Effect& effect, const Spot& spot, const PlayOptions& options) {
  return state_ != nullptr ? state_->begin(effect, spot, options, false) : Instance{};
}

Instance World::start(const Effect& effect, const Spot& spot, const PlayOptions& options) {
  return state_ != nullptr ? state_->begin(effect, spot, options, true) : Instance{};
}

Status World::move(Instance instance, const Spot& spot) {
  world::InstanceState* found = State::find(state_, instance);
  const Status status = check_move(found, spot);
  if (status == Status::Ok) {
    found->path.move_to(spot);
  }
  return status;
}

Status World::teleport(Instance instance, const Spot& spot) {
  const StandardFloatMode float_mode;
  world::InstanceState* found = State::find(state_, instance);
  const Status status = check_move(found, spot);
  if (status == Status::Ok) {
    found->path.jump_to(spot);
    ++found->revision;
  }
  return status;
}

Status World::set(Instance instance, const Parameter& parameter) {
  if (State::find(state_, instance) == nullptr) {
    return Status::StaleInstance;
  }
  // The parameter may be one that a reload has only just declared.
  const StandardFloatMode float_mode;
  world::InstanceState& found = *State::find(state_, instance);
  if (found.program->retired) {
    state_->follow_reloads();
  }
  return found.set(parameter);
}

Status World::set_mesh(Instance instance, std::span<const Vec3> vertices,
                       std::span<const std::uint32_t> indices) {
  if (State::find(state_, instance) == nullptr) {
    return Status::StaleInstance;
  }
  const StandardFloatMode float_mode;
  return state_->scene().meshes.set(instance.index, instance.generation, vertices, indices);
}

Status World::stop(Instance instance) {
  world::InstanceState* found = State::find(state_, instance);
  if (found == nullptr) {
    return Status::StaleInstance;
  }
  found->is_stopped = true;
  return Status::Ok;
}

Status World::kill(Instance instance) {
  if (State::find(state_, instance) == nullptr) {
    return Status::StaleInstance;
  }
  state_->kill(instance.index);
  return Status::Ok;
}

Status World::restart(Instance instance, std::optional<std::uint32_t> seed) {
  const StandardFloatMode float_mode;
  world::InstanceState* found = State::find_restartable(state_, instance);
  if (found == nullptr) {
    return Status::StaleInstance;
  }
  if (found->is_finished && state_->is_full()) {
    return Status::WorldFull;
  }
  found->seed = seed.value_or(found->seed);
  state_->restart(instance.index);
  return Status::Ok;
}

Status World::seek(Instance instance, double time, double step) {
  const StandardFloatMode float_mode;
  const world::InstanceState* found = State::find_restartable(state_, instance);
  if (found == nullptr) {
    return Status::StaleInstance;
  }
  if (found->is_finished && state_->is_full()) {
    return Status::WorldFull;
  }
  const bool is_in_range = time >= 0 && time <= world::kLongestLeap &&
                           step >= world::kShortestPace && step <= to_seconds(world::kLongestPiece);
  return is_in_range ? state_->seek(instance.index, to_ticks(time), step * kTicksPerSecond)
                     : Status::InvalidArgument;
}

bool World::is_playing(Instance instance) const {
  return State::find(state_, instance) != nullptr;
}

Status World::step(double seconds, Vec3 wind) {
  if (state_ == nullptr) {
    return Status::OutOfMemory;
  }
  const StandardFloatMode float_mode;
  const bool is_in_range = seconds >= 0 && seconds <= world::kLongestLeap;
  return is_in_range && world::is_moderate(wind) ? state_->step(seconds, wind)
                                                 : Status::InvalidArgument;
}

void World::clear() {
  if (state_ != nullptr) {
    state_->clear();
  }
}

}  // namespace mote
