// The public calls: each checks what the host gave it, and passes it on.
#include "mote/world.h"

#include <utility>

#include "base/float_mode.h"
#include "base/geometry.h"
#include "draw/collector.h"
#include "draw/frustum.h"
#include "world/simulation.h"

namespace mote {
namespace {

constexpr double kLongestStepSeconds = 86'400;

bool is_moderate(Vec3 v) {
  return is_finite(v) && largest_magnitude(v) <= ir::kMaxMagnitude;
}

}  // namespace

class World::State : public world::Simulation {
 public:
  using Simulation::Simulation;

  Instance begin(const Effect& effect, const Spot& spot, const PlayOptions& options,
                 bool runs_until_stopped) {
    const StandardFloatMode float_mode;
    Shared<ir::EffectProgram> program = ir::EffectSlot::program_of(effect);
    if (!program || !world::is_valid(spot)) {
      return refuse_play();
    }
    world::InstanceState instance{.runs_until_stopped = runs_until_stopped,
                                  .reports_finish = options.report_finish,
                                  .path = world::Path(spot),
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

  // Null for a stale handle, and for a world that could not be allocated.
  static world::InstanceState* find(State* state, Instance handle) {
    return state != nullptr ? state->instances().find(handle) : nullptr;
  }
};

World::World(const WorldOptions& options)
    : state_(create<State>(options.allocator != nullptr ? *options.allocator : default_allocator(),
                           options)) {}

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
  if (found == nullptr) {
    return Status::StaleInstance;
  }
  if (!world::is_valid(spot)) {
    return Status::InvalidArgument;
  }
  found->path.move_to(spot);
  return Status::Ok;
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

bool World::is_playing(Instance instance) const {
  return State::find(state_, instance) != nullptr;
}

Status World::set_gravity(Vec3 gravity) {
  if (state_ == nullptr) {
    return Status::OutOfMemory;
  }
  if (!is_moderate(gravity)) {
    return Status::InvalidArgument;
  }
  state_->gravity = gravity;
  return Status::Ok;
}

Surroundings World::surroundings() {
  return Surroundings(state_ != nullptr ? &state_->scene() : nullptr);
}

Status World::step(double seconds, Vec3 wind) {
  if (state_ == nullptr) {
    return Status::OutOfMemory;
  }
  const StandardFloatMode float_mode;
  const bool is_in_range = seconds >= 0 && seconds <= kLongestStepSeconds;
  return is_in_range && is_moderate(wind) ? state_->step(seconds, wind) : Status::InvalidArgument;
}

std::span<const Instance> World::finished() const {
  return state_ != nullptr ? state_->finished() : std::span<const Instance>();
}

void World::clear() {
  if (state_ != nullptr) {
    state_->clear();
  }
}

Status World::collect(const Camera& camera, DrawList& list) {
  const StandardFloatMode float_mode;
  if (!draw::is_valid(camera)) {
    return Status::InvalidArgument;
  }
  if (list.storage_ == nullptr) {
    list.storage_ = create<DrawList::Storage>(*list.allocator_);
  }
  if (list.storage_ == nullptr) {
    return Status::OutOfMemory;
  }
  draw::Collector& collector = *list.storage_;
  collector.begin(camera);
  if (state_ == nullptr) {
    return Status::OutOfMemory;
  }
  for (const Owned<world::LiveLayer>& layer : state_->layers()) {
    if (layer->counts().alive == 0) {
      continue;
    }
    layer->prepare_look(camera.position, state_->workers().own());
    if (!collector.add(layer->pool())) {
      return Status::OutOfMemory;
    }
  }
  return collector.finish(state_->workers()) ? Status::Ok : Status::OutOfMemory;
}

WorldCounts World::counts() const {
  return state_ != nullptr ? state_->counts() : WorldCounts{};
}

std::uint64_t World::alive(Instance instance) const {
  const world::InstanceState* found = State::find(state_, instance);
  return found != nullptr ? found->alive : 0;
}

std::size_t World::layer_count() const {
  return state_ != nullptr ? state_->layers().size() : 0;
}

LayerCounts World::layer_counts(std::size_t index) const {
  if (index >= layer_count()) {
    return {};
  }
  const world::LiveLayer& layer = *state_->layers()[index];
  const ir::LayerProgram& program = layer.effect().layers[layer.index()];
  return {ir::view(layer.effect().name), ir::view(program.name), layer.counts(),
          program.column_count * static_cast<std::uint32_t>(sizeof(ir::Word))};
}

std::size_t World::inspect(std::span<ParticleState> states) {
  const StandardFloatMode float_mode;
  std::span<ParticleState> unused = states;
  for (std::size_t index = 0; index < layer_count(); ++index) {
    unused = state_->layers()[index]->inspect(unused, state_->workers().own());
  }
  return states.size() - unused.size();
}

}  // namespace mote
