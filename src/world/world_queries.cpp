// The calls that read a world.
#include <algorithm>

#include "base/float_mode.h"
#include "draw/collector.h"
#include "draw/frustum.h"
#include "world/state.h"

namespace mote {
namespace {

bool has_particles(const Owned<world::LiveLayer>& layer) {
  return layer->pool().program.role == ir::Role::Particles;
}

template <class Visit>
void visit_particles(world::Simulation& simulation, std::uint32_t root, Visit visit) {
  const StandardFloatMode float_mode;
  const auto call = [](void* context, const ParticleState& particle) {
    (*static_cast<Visit*>(context))(particle);
  };
  std::uint64_t next_number = simulation.instances_started();
  for (const Owned<world::LiveLayer>& layer : simulation.layers()) {
    layer->inspect(root, call, &visit, simulation.workers().own());
    if (root == world::kNoInstance) {
      layer->inspect_device(next_number, call, &visit);
    }
  }
}

// Whether a root, or an effect that it started, has any.
bool shows_particles(world::Simulation& simulation, std::uint32_t root) {
  world::Instances& instances = simulation.instances();
  const auto is_live_descendant = [&](std::uint32_t index) {
    return instances[index].root == root && instances[index].alive > 0;
  };
  const auto plays_on_device = [&](const Owned<world::LiveLayer>& layer) {
    return layer->device() != nullptr && layer->bounds_on_device(root);
  };
  return instances[root].alive > 0 ||
         (instances[root].children > 0 &&
          std::ranges::any_of(instances.playing(), is_live_descendant)) ||
         std::ranges::any_of(simulation.layers(), plays_on_device);
}

}  // namespace

std::span<const Instance> World::finished() const {
  return state_ != nullptr ? state_->finished() : std::span<const Instance>();
}

Status World::collect(const Camera& camera, DrawList& list, const CollectOptions& options) {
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
  collector.begin(camera, options);
  if (state_ == nullptr) {
    return Status::OutOfMemory;
  }
  std::size_t number = 0;
  for (const Owned<world::LiveLayer>& layer : state_->layers()) {
    if (options.only_layer && (!has_particles(layer) || number++ != *options.only_layer)) {
      continue;
    }
    if (layer->has_device_particles() && !collector.add(*layer->device())) {
      return Status::OutOfMemory;
    }
    if (layer->pool().pages.in_use().empty()) {
      continue;
    }
    layer->prepare_look(camera.position);
    if (!collector.add(layer->pool(), state_->workers().own())) {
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

std::span<const Event> World::events() const {
  return state_ != nullptr ? state_->events() : std::span<const Event>();
}

double World::time(Instance instance) const {
  const world::InstanceState* found = State::find_restartable(state_, instance);
  return found != nullptr ? to_seconds(found->goal) : 0;
}

std::optional<Bounds> World::live_bounds(Instance instance) {
  std::optional<Bounds> bounds;
  if (State::find(state_, instance) == nullptr) {
    return bounds;
  }
  visit_particles(*state_, instance.index, [&](const ParticleState& particle) {
    const Vec3 reach{particle.radius, particle.radius, particle.radius};
    bounds =
        world::joined(bounds, Bounds{particle.position + reach * -1, particle.position + reach});
  });
  for (const Owned<world::LiveLayer>& layer : state_->layers()) {
    bounds = world::joined(bounds, layer->bounds_on_device(instance.index));
  }
  return bounds;
}

std::optional<Bounds> World::declared_bounds(Instance instance) const {
  const world::InstanceState* found = State::find(state_, instance);
  return found != nullptr ? world::declared_bounds(*found) : std::nullopt;
}

std::optional<PlacedBounds> World::baked_bounds(Instance instance) const {
  const world::InstanceState* found = State::find(state_, instance);
  const std::optional<BakedBounds> bounds =
      found != nullptr ? found->effect.baked_bounds() : std::nullopt;
  if (!bounds || !shows_particles(*state_, instance.index)) {
    return std::nullopt;
  }
  const world::Path& path = found->path;
  return place_bounds(*bounds, path.has_target ? path.target : path.spot,
                      state_->population().gravity, state_->population().wind);
}

std::size_t World::layer_count() const {
  return state_ != nullptr ? std::ranges::count_if(state_->layers(), has_particles) : 0;
}

LayerCounts World::layer_counts(std::size_t index) const {
  for (std::size_t place = 0; state_ != nullptr && place < state_->layers().size(); ++place) {
    const Owned<world::LiveLayer>& layer = state_->layers()[place];
    if (has_particles(layer) && index-- == 0) {
      const ir::Appearance& appearance = *layer->pool().program.appearance;
      return {ir::view(layer->effect().name),
              ir::view(layer->pool().program.name),
              state_->counts_of(*layer),
              layer->pool().column_count() * static_cast<std::uint32_t>(sizeof(ir::Word)),
              appearance.is_visible || appearance.distorts() ? &appearance.body.material
              : appearance.trail                             ? &appearance.trail->material
                                                             : nullptr,
              layer->device() != nullptr || layer->is_played_on_device,
              layer->why_on_cpu() != nullptr ? layer->why_on_cpu() : "",
              layer->pool().program.prefers_gpu};
    }
  }
  return {};
}

std::size_t World::inspect(std::span<ParticleState> states) {
  std::size_t written = 0;
  if (state_ != nullptr) {
    visit_particles(*state_, world::kNoInstance, [&](const ParticleState& particle) {
      if (written < states.size()) {
        states[written++] = particle;
      }
    });
  }
  return written;
}

}  // namespace mote
