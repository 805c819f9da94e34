// Takes in what a device has reported of the layers that it simulates.
#include "world/simulation.h"

namespace mote::world {

void Simulation::hear_devices() {
  // The layers of an effect that a device has played are added on the way.
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    LiveLayer& layer = *layers_[index];
    if (layer.device() == nullptr) {
      continue;
    }
    layer.hear_standings();
    const offload::News news = layer.device()->news();
    for (std::size_t member = 0; member < news.changes.size(); ++member) {
      const Counts& change = news.changes[member];
      if (member == 0) {
        layer.add_counts(change);
      } else if ((change.born | change.died | change.dropped | change.thinned) != 0) {
        const offload::Member& played = layer.device()->members()[member];
        const auto own = layers_of(played.effect);
        own.empty() ? add_counts(of_freed_layers_, change) : own[played.index]->add_counts(change);
      }
    }
    population_.lost_events += news.lost_events;
    for (const Event& event : news.events) {
      add_event(event);
    }
  }
}

Shared<ir::EffectProgram> Simulation::program_to_play(const Effect& effect) {
  Shared<ir::EffectProgram> newest = ir::EffectSlot::program_of(effect);
  if (options_.accelerator == nullptr || !newest) {
    return newest;
  }
  for (const Owned<LiveLayer>& layer : layers_) {
    const ir::EffectProgram& playing = layer->effect();
    if (playing.retired && layer->device() != nullptr && ir::view(playing.name) == effect.name() &&
        options_.accelerator->is_preparing(newest)) {
      return layer->shared_effect();
    }
  }
  return newest;
}

}  // namespace mote::world
