// Moves playing instances over to the program that has replaced theirs. Particles that are already
// alive stay in their pools, and live out their lives under the old one.
#include <algorithm>

#include "world/simulation.h"

namespace mote::world {
namespace {

bool is_emitting(const Emitter& emitter, Instances& instances) {
  return emitter.instance != kNoInstance && !emitter.is_draining &&
         instances[emitter.instance].generation == emitter.generation;
}

// Layers are matched by name. One that nests an effect in another way is another layer.
std::optional<std::uint32_t> find_same_layer(const ir::LayerProgram& layer,
                                             const ir::EffectProgram& in) {
  const auto index = in.find_layer(ir::view(layer.name));
  if (!index || in.layers[*index].role != layer.role) {
    return std::nullopt;
  }
  const ir::LayerProgram& other = in.layers[*index];
  const bool is_same =
      layer.role != ir::Role::Nest ||
      (layer.on_birth.effect.name() == other.on_birth.effect.name() && layer.once == other.once &&
       layer.quality == other.quality && std::ranges::equal(layer.emit.code, other.emit.code));
  return is_same ? index : std::nullopt;
}

}  // namespace

void Simulation::follow_reloads() {
  for (std::size_t first = 0; first < layers_.size();
       first += layers_[first]->effect().layers.size()) {
    LiveLayer& head = *layers_[first];
    const auto group = layers().subspan(first, head.effect().layers.size());
    if (options_.accelerator != nullptr && !head.is_superseded && !head.effect().retired &&
        std::ranges::any_of(group, &LiveLayer::is_misplaced)) {
      head.is_superseded = !options_.accelerator->is_preparing(head.shared_effect());
      for (const Owned<LiveLayer>& layer : group) {
        layer->is_played_on_device &= !head.is_superseded;
      }
    }
    if (head.effect().retired || head.is_superseded) {
      hand_over(first);
    }
  }
}

void Simulation::hand_over(std::size_t first_layer) {
  // An instance has an emitter in every layer, so the first lists them all.
  LiveLayer& roll = *layers_[first_layer];
  const auto emitting = [&](const Emitter& emitter) { return is_emitting(emitter, instances()); };
  const auto one = std::ranges::find_if(roll.emitters(), emitting);
  if (one == roll.emitters().end()) {
    return;
  }
  const Shared<ir::EffectProgram> next =
      ir::EffectSlot::program_of(instances()[one->instance].effect);
  if (options_.accelerator != nullptr && options_.accelerator->is_preparing(next)) {
    return;
  }
  const auto count = static_cast<std::size_t>(std::ranges::count_if(roll.emitters(), emitting));
  const auto successors = layers_of(next);
  choose_devices(successors);
  if (successors.empty() || !std::ranges::all_of(successors, [&](const auto& layer) {
        return layer->reserve_emitters(count);
      })) {
    population_.ran_out_of_memory = true;
    return;
  }

  const ir::EffectProgram& old = roll.effect();
  for (const std::uint32_t index : instances().playing()) {
    InstanceState& child = instances()[index];
    if (child.is_nested() && instances()[child.parent].program.get() == &old) {
      const auto nest = find_same_layer(old.layers[child.nest_layer], *next);
      child.is_stopped |= !nest;
      child.nest_layer = nest.value_or(ir::column::kNone);
    }
  }
  for (const Emitter& emitter : roll.emitters()) {
    if (emitting(emitter)) {
      instances()[emitter.instance].adopt(next);
    }
  }
  for (const Owned<LiveLayer>& successor : successors) {
    // A new layer joins in from now on, and a new nested effect as if it had been playing.
    const auto namesake = find_same_layer(next->layers[successor->index()], old);
    const bool is_nest = next->layers[successor->index()].role == ir::Role::Nest;
    for (const Emitter& emitter : layers_[first_layer + namesake.value_or(0)]->emitters()) {
      if (emitting(emitter)) {
        successor->add_emitter(
            emitter.instance,
            namesake ? emitter.schedule
                     : Schedule{.planned_until = is_nest ? -1 : emitter.schedule.planned_until});
      }
    }
  }
  for (const Owned<LiveLayer>& layer : layers().subspan(first_layer, old.layers.size())) {
    for (Emitter& emitter : layer->emitters()) {
      emitter.is_draining = true;
    }
  }
}

}  // namespace mote::world
