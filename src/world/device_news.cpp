// Takes in what a device has reported of the layers that it simulates.
#include <algorithm>

#include "world/simulation.h"

namespace mote::world {

bool LiveLayer::has_device_particles() const {
  return device_ && (!is_idle() || counts_.alive > 0 ||
                     std::ranges::any_of(played_alive, [](auto alive) { return alive > 0; }));
}

void LiveLayer::hear_standings() {
  for (std::uint32_t row = 0; row < emitters_.size(); ++row) {
    Emitter& emitter = emitters_[row];
    if (emitter.has_particles()) {
      const offload::RowStanding standing = device_->standing(row);
      expect_alive(emitter, std::min(standing.alive, emitter.alive));
      emitter.descendants = standing.descendants;
    }
  }
}

std::optional<Bounds> LiveLayer::bounds_on_device(std::uint32_t root) {
  std::optional<Bounds> bounds;
  for (std::uint32_t row = 0; device_ && row < emitters_.size(); ++row) {
    if (emitters_[row].has_particles() && instance_of(emitters_[row]).root == root) {
      bounds = joined(bounds, device_->standing(row).bounds);
    }
  }
  return bounds ? std::optional(Bounds{from_device(bounds->min), from_device(bounds->max)})
                : bounds;
}

void LiveLayer::inspect_device(std::uint64_t& next_number, Visit visit, void* context) {
  const std::uint64_t first_number = next_number;
  for (const offload::Inspected& particle :
       device_ ? device_->inspected() : std::span<const offload::Inspected>()) {
    const Emitter& emitter = emitters_[particle.row];
    if (!emitter.has_particles()) {
      continue;
    }
    const offload::Member& member = device_->members()[particle.member];
    ParticleState state = particle.state;
    state.effect = ir::view(member.effect->name);
    state.layer = ir::view(member.layer().name);
    state.instance = instance_of(emitter).number;
    state.position = from_device(state.position);
    if (particle.member > 0) {
      state.instance = first_number + particle.instance;
      next_number = std::max(next_number, state.instance + 1);
    }
    visit(context, state);
  }
}

void Simulation::hear_devices() {
  // Counting may add layers.
  for (std::size_t index = 0; index < layers_.size(); ++index) {  // NOLINT(modernize-loop-convert)
    LiveLayer& layer = *layers_[index];
    if (layer.device() == nullptr) {
      continue;
    }
    layer.hear_standings();
    const offload::News news = layer.device()->news();
    layer.add_counts(news.changes[0]);
    for (std::size_t member = 1; member < news.changes.size(); ++member) {
      count_played(layer, member, news.changes[member]);
    }
    population_.lost_events += news.lost_events;
    for (Event event : news.events) {
      event.position = layer.from_device(event.position);
      add_event(event);
    }
  }
}

void Simulation::count_played(LiveLayer& source, std::size_t member, const Counts& change) {
  if ((change.born | change.died | change.dropped | change.thinned) == 0) {
    return;
  }
  source.played_alive[member - 1] += change.alive;
  const Counts past{0, change.died, change.died, change.dropped, change.thinned};
  const offload::Member& played = source.device()->members()[member];
  if (const auto own = layers_of(played.effect); own.empty()) {
    add_counts(of_freed_layers_, past);
  } else {
    own[played.index]->add_counts(past);
    own[played.index]->is_played_on_device = true;
  }
}

Counts Simulation::counts_of(const LiveLayer& layer) const {
  Counts counts = layer.counts();
  for (std::size_t index = 0; layer.is_played_on_device && index < layers_.size(); ++index) {
    const LiveLayer* const source = layers_[index].get();
    for (std::size_t later = 0; source != nullptr && later < source->played_alive.size(); ++later) {
      const offload::Member& member = source->device()->members()[later + 1];
      if (member.effect.get() == &layer.effect() && member.index == layer.index()) {
        const std::uint64_t alive = source->played_alive[later];
        add_counts(counts, {.alive = alive, .born = alive});
      }
    }
  }
  return counts;
}

}  // namespace mote::world
