// The public calls, and the order of a snapshot's parts.
#include <algorithm>
#include <utility>

#include "base/float_mode.h"
#include "snapshot/access.h"
#include "snapshot/envelope.h"
#include "snapshot/geometry.h"
#include "world/state.h"

namespace mote {
namespace snapshot {
namespace {

// Any change to what is stored, or to what it means, needs a new version, and the old ones must
// still be read.
constexpr Format kFormat{{'M', 'o', 't', 'e', 'S', 'n', 'a', 'p'}, 1};

// Writes as much of the content as fits, and returns its whole length.
Result<std::size_t, Status> write(world::Simulation* simulation, std::span<std::byte> content) {
  if (simulation == nullptr) {
    return Status::OutOfMemory;
  }
  if (std::ranges::any_of(simulation->layers(), [](const Owned<world::LiveLayer>& layer) {
        return layer->has_device_particles() || layer->is_superseded;
      })) {
    return Status::OnGpu;
  }
  const StandardFloatMode float_mode;
  Catalog catalog(simulation->allocator());
  if (!Access::list_programs(*simulation, catalog)) {
    return Status::OutOfMemory;
  }
  Archive archive = Archive::writing(content);
  Access::transfer(archive, catalog, *simulation);
  return archive.ok() ? Result<std::size_t, Status>(archive.position()) : archive.status();
}

}  // namespace

bool Access::list_programs(world::Simulation& simulation, Catalog& catalog) {
  const auto add_layer = [&](const Owned<world::LiveLayer>& layer) {
    return catalog.add(layer->effect_);
  };
  // An instance may have yet to take up a reload.
  const auto add_instance = [&](std::uint32_t index) {
    return catalog.add(ir::EffectSlot::program_of(simulation.instances()[index].effect));
  };
  return std::ranges::all_of(simulation.layers(), add_layer) &&
         std::ranges::all_of(simulation.instances().playing(), add_instance);
}

void Access::transfer(Archive& archive, Catalog& catalog, world::Simulation& simulation) {
  world::Population& population = simulation.population();
  Ticks fixed_step = population.fixed_step;
  archive.number(fixed_step);
  archive.require(fixed_step == population.fixed_step, Status::InvalidArgument);

  archive.number(simulation.options_.seed);
  archive.number(simulation.seeds_given_);
  archive.number(simulation.instances_started_);
  for (Vec3* v : {&population.gravity, &population.wind}) {
    snapshot::transfer(archive, *v);
    archive.require(world::is_moderate(*v));
  }
  archive.number(simulation.time_scale, 0, world::kMaxTimeScale);
  archive.number(simulation.tick_fraction_, -1, 1);
  archive.number(simulation.hit_stop_left_, 0, to_ticks(ir::kMaxSeconds));
  archive.number(simulation.hit_stop_scale_, 0, 1);
  archive.number(population.refused_plays);
  archive.number(population.lost_events);
  snapshot::transfer(archive, simulation.of_freed_layers_);

  Wardrobe wardrobe(catalog.allocator());
  catalog.transfer(archive, wardrobe);
  transfer_instances(archive, catalog, simulation);
  transfer_layers(archive, catalog, simulation);
  transfer_finished(archive, simulation);
}

void Access::inherit(world::Simulation& restored, world::Simulation& replaced) {
  restored.viewers_.swap(replaced.viewers_);
  restored.budget = replaced.budget;
  restored.population_.quality = replaced.population_.quality;
  restored.population_.density = replaced.population_.density;
  // Handles that were given out after the snapshot stay stale.
  std::uint32_t& generation = restored.instances().last_generation_;
  generation = std::max(generation, replaced.instances().last_generation_);
}

}  // namespace snapshot

std::size_t World::snapshot_size() const {
  const auto length = snapshot::write(state_, {});
  return length ? snapshot::kHeaderBytes + *length : 0;
}

Status World::save(std::span<std::byte> bytes) const {
  const auto length =
      snapshot::write(state_, bytes.subspan(std::min(bytes.size(), snapshot::kHeaderBytes)));
  if (!length) {
    return length.error();
  }
  if (bytes.size() != snapshot::kHeaderBytes + *length) {
    return Status::InvalidArgument;
  }
  seal(snapshot::kFormat, bytes);
  return Status::Ok;
}

Status World::restore(std::span<const std::byte> bytes, std::span<const Effect> effects) {
  if (state_ == nullptr) {
    return Status::OutOfMemory;
  }
  if (const Status status = check_seal(snapshot::kFormat, bytes); status != Status::Ok) {
    return status;
  }
  const StandardFloatMode float_mode;
  Allocator& allocator = state_->allocator();
  snapshot::Catalog catalog(allocator);
  Owned<State> restored(
      create<State>(allocator, snapshot::Access::options_of(*state_), state_->shared_scene()));
  const auto offer = [&](const Effect& effect) { return catalog.offer(effect); };
  if (!restored || !std::ranges::all_of(effects, offer)) {
    return Status::OutOfMemory;
  }

  const std::span content = bytes.subspan(snapshot::kHeaderBytes);
  snapshot::Archive archive = snapshot::Archive::reading(content);
  snapshot::Access::transfer(archive, catalog, *restored);
  if (archive.require(archive.position() == content.size())) {
    snapshot::Access::inherit(*restored, *state_);
    Destroy{}(std::exchange(state_, restored.release()));
  }
  return archive.status();
}

}  // namespace mote
