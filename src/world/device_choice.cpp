// Whether a layer is on the CPU or on a device, and when that has to change.
#include <algorithm>
#include <utility>

#include "world/simulation.h"

namespace mote::world {

void LiveLayer::choose_device(Accelerator& accelerator) {
  if (device_ || !is_idle() || program_.role != ir::Role::Particles) {
    return;
  }
  // Asked first, since a job may finish at any moment.
  const bool is_preparing = accelerator.is_preparing(effect_);
  was_opened_with_rays_ = population_.scene.ray_caster() != nullptr;
  const auto opened = accelerator.open(
      {effect_, index_}, {population_.fixed_step, was_opened_with_rays_, &population_.scene});
  device_.reset(opened ? *opened : nullptr);
  why_on_cpu_ = opened ? nullptr : opened.error();
  awaits_device_ = is_preparing && why_on_cpu_ != nullptr;
  if (!device_) {
    return;
  }
  if (has_host_mesh()) {
    why_on_cpu_ = "it is born on a mesh that the host has set";
  } else if (!played_alive.resize_for_overwrite(device_->members().size() - 1)) {
    why_on_cpu_ = "the allocator had no memory for it";
    population_.ran_out_of_memory = true;
  }
  std::ranges::fill(played_alive, 0);
  if (why_on_cpu_ != nullptr) {
    device_.reset();
  }
}

// By name, since an instance may be about to follow a reload.
bool LiveLayer::has_host_mesh() {
  return is_born_on_mesh_ &&
         std::ranges::any_of(population_.instances.playing(), [&](std::uint32_t index) {
           const InstanceState& instance = population_.instances[index];
           return population_.scene.meshes.find(instance.generation) != nullptr &&
                  ir::view(instance.program->name) == ir::view(effect_->name);
         });
}

bool LiveLayer::is_misplaced() {
  if (!device_) {
    return awaits_device_ && !is_idle();
  }
  const bool has_new_rays = !was_opened_with_rays_ && population_.scene.ray_caster() != nullptr;
  return has_host_mesh() ||
         std::ranges::any_of(device_->members(), [&](const offload::Member& member) {
           return member.effect->retired || (has_new_rays && member.layer().meets_colliders);
         });
}

void LiveLayer::leave_device(bool awaits_another) {
  awaits_device_ = awaits_another && (device_ || program_.prefers_gpu);
  why_on_cpu_ = nullptr;
  is_played_on_device = false;
  if (!device_) {
    return;
  }
  for (Emitter& emitter : emitters_) {
    if (emitter.alive > 0) {
      expect_alive(emitter, 0);
    }
    emitter.descendants = 0;
    emitter.must_clear = emitter.must_carry = false;
    emitter.most_kept.reset();
  }
  counts_.died += std::exchange(counts_.alive, 0);
  played_alive.clear();
  device_.reset();
}

void Simulation::choose_devices(std::span<const Owned<LiveLayer>> layers) const {
  for (std::size_t index = 0; options_.accelerator != nullptr && index < layers.size(); ++index) {
    layers[index]->choose_device(*options_.accelerator);
  }
}

void Simulation::set_accelerator(Accelerator* accelerator) {
  if (std::exchange(options_.accelerator, accelerator) == accelerator) {
    return;
  }
  // Counting may add layers.
  for (std::size_t index = 0; index < layers_.size(); ++index) {  // NOLINT(modernize-loop-convert)
    LiveLayer& layer = *layers_[index];
    for (std::size_t member = 1; member <= layer.played_alive.size(); ++member) {
      const std::uint64_t alive = layer.played_alive[member - 1];
      count_played(layer, member, {.alive = 0 - alive, .died = alive});
    }
  }
  for (const Owned<LiveLayer>& layer : layers_) {
    layer->leave_device(accelerator != nullptr);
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
