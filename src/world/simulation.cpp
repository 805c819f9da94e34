#include "world/simulation.h"

#include <algorithm>

#include "base/hash.h"

namespace mote::world {

Simulation::Simulation(Allocator& allocator, const WorldOptions& options,
                       Shared<scene::Scene> scene)
    : options_(options),
      instructions_(cpu::instruction_set(options.simd)),
      workers_(allocator, options.jobs),
      rays_(allocator, workers_),
      scene_(std::move(scene)),
      population_(allocator, *scene_),
      layers_(allocator),
      busy_layers_(allocator),
      tasks_(allocator),
      finished_(allocator),
      events_(allocator),
      viewers_(allocator) {
  const bool is_fixed =
      options.fixed_step >= kShortestPace && options.fixed_step <= to_seconds(kLongestPiece);
  population_.fixed_step = is_fixed ? to_ticks(options.fixed_step) : 0;
  population_.room = options.max_particles;
}

WorldCounts Simulation::counts() const {
  WorldCounts counts{
      of_freed_layers_,
      static_cast<std::uint32_t>(population_.instances.playing().size() - finished_slots_),
      population_.refused_plays, population_.lost_events};
  for (const Owned<LiveLayer>& layer : layers_) {
    add_counts(counts.particles, layer->counts());
    for (const std::uint64_t alive : layer->played_alive) {
      add_counts(counts.particles, {.alive = alive, .born = alive});
    }
  }
  return counts;
}

bool Simulation::is_full() const {
  return population_.instances.playing().size() - finished_slots_ >= options_.max_instances;
}

Instance Simulation::refuse_play() {
  ++population_.refused_plays;
  return {};
}

std::uint32_t Simulation::next_seed() {
  return hash(hash(0, options_.seed), seeds_given_++);
}

Instance Simulation::add(InstanceState instance) {
  if (is_full()) {
    return refuse_play();
  }
  const auto layers = layers_of(instance.program);
  choose_devices(layers);
  const bool has_room =
      !layers.empty() && instances().reserve_one() &&
      std::ranges::all_of(layers, [](const auto& layer) { return layer->reserve_emitters(1); });
  if (!has_room) {
    population_.ran_out_of_memory = true;
    return refuse_play();
  }

  instance.number = instances_started_++;
  const Instance handle = instances().add(std::move(instance));
  for (const Owned<LiveLayer>& layer : layers) {
    layer->add_emitter(handle.index, {});
  }
  return handle;
}

std::span<const Owned<LiveLayer>> Simulation::layers_of(const Shared<ir::EffectProgram>& program) {
  std::size_t first = 0;
  while (first < layers_.size() &&
         (&layers_[first]->effect() != program.get() || layers_[first]->is_superseded)) {
    first += layers_[first]->effect().layers.size();
  }
  const std::size_t count = program->layers.size();
  if (first == layers_.size()) {
    if (!layers_.reserve(first + count) || !busy_layers_.reserve(first + count)) {
      return {};
    }
    for (std::uint32_t index = 0; index < count; ++index) {
      Owned<LiveLayer> layer(
          create<LiveLayer>(allocator(), program, index, instructions_, population_));
      if (!layer || !layer->pool().assemble(workers_)) {
        layers_.truncate(first);
        return {};
      }
      layers_.push_reserved(std::move(layer));
    }
  }
  return layers().subspan(first, count);
}

void Simulation::free_retired_layers() {
  bool freed = false;
  for (std::size_t first = 0; first < layers_.size();) {
    const ir::EffectProgram& effect = layers_[first]->effect();
    const std::span group(&layers_[first], effect.layers.size());
    first += group.size();
    const auto is_done = [&](const Owned<LiveLayer>& layer) {
      return layer->is_idle() && !layer->has_device_particles() && counts_of(*layer).alive == 0;
    };
    if ((effect.retired || group[0]->is_superseded) && std::ranges::all_of(group, is_done)) {
      for (Owned<LiveLayer>& layer : group) {
        add_counts(of_freed_layers_, layer->counts());
        layer.reset();
      }
      freed = true;
    }
  }
  if (freed) {
    layers_.erase_if([](const Owned<LiveLayer>& layer) { return !layer; });
  }
}

void Simulation::shift(Position by) {
  for (const std::uint32_t index : instances().playing()) {
    instances()[index].path.shift(by);
    ++instances()[index].revision;
  }
  for (const Owned<LiveLayer>& layer : layers_) {
    layer->shift(by);
  }
  for (Viewer& viewer : viewers_) {
    viewer.position = shifted(viewer.position, by);
  }
  scene().shift(by);
}

void Simulation::clear() {
  layers_.clear();
  finished_.clear();
  finished_slots_ = 0;
  events_.clear();
  population_.lost_events = 0;
  instances().clear();
  scene().meshes.clear();
  population_.room = options_.max_particles;
  population_.refused_plays = 0;
  tick_fraction_ = 0;
  hit_stop_left_ = 0;
  instances_started_ = 0;
  seeds_given_ = 0;
  of_freed_layers_ = {};
}

}  // namespace mote::world
