#include <algorithm>
#include <utility>

#include "snapshot/access.h"
#include "snapshot/geometry.h"

namespace mote::snapshot {
namespace {

using world::InstanceState;
using world::kNoInstance;

void transfer(Archive& archive, Spot& spot) {
  snapshot::transfer(archive, spot.position);
  snapshot::transfer(archive, spot.normal);
  snapshot::transfer(archive, spot.velocity);
  archive.number(spot.scale, std::numeric_limits<float>::denorm_min(), ir::kMaxMagnitude);
  archive.number(spot.floor, kNoFloor);
  archive.optional(spot.axes, [&](Axes& axes) { snapshot::transfer(archive, axes); });
}

void transfer(Archive& archive, world::Path& path) {
  archive.flag(path.has_target);
  archive.flag(path.is_moving);
  archive.number(path.jumps);
  snapshot::transfer(archive, path.anchor);
  transfer(archive, path.spot);
  if (path.has_target) {
    transfer(archive, path.target);
  }
  archive.raw(std::span<float>(path.frame.turn));
  archive.raw(std::span<float>(path.frame.stretch));

  // A long way in a short step can make these infinite.
  archive.raw(std::span(&path.duration, 1));
  archive.raw(std::span<float>(path.turn_rate));
  for (Vec3* rate : {&path.mean_velocity, &path.bend, &path.velocity_rate}) {
    for (float* part : {&rate->x, &rate->y, &rate->z}) {
      archive.raw(std::span(part, 1));
    }
  }
}

void transfer_time(Archive& archive, InstanceState& instance) {
  archive.number(instance.clock, 0, kLatest);
  if (!instance.is_root()) {
    return;
  }
  // Only a sleep leaves it further behind than a prewarm does.
  archive.number(instance.goal, 0,
                 instance.is_asleep ? kLatest : instance.clock + to_ticks(ir::kMaxPrewarm));
  archive.number(instance.audible_from);
  archive.number(instance.tick_fraction, -1, 1);
  archive.number(instance.time_scale, 0, world::kMaxTimeScale);
}

void transfer_parameters(Archive& archive, InstanceState& instance) {
  for (const ir::ParameterSlot& slot : instance.program->parameters) {
    bool is_set = instance.set_by_host[slot.first];
    archive.flag(is_set);
    if (archive.is_reading()) {
      instance.set_by_host[slot.first] = is_set;
    }
    for (float& value : std::span(instance.parameters).subspan(slot.first, slot.width())) {
      archive.number(value);
    }
  }
}

void transfer_instance(Archive& archive, const Catalog& catalog, InstanceState& instance) {
  catalog.refer(archive, instance.program);
  catalog.refer(archive, instance.effect);
  const Shared<ir::EffectProgram> current = ir::EffectSlot::program_of(instance.effect);
  if (!archive.ok() || !archive.require(current && (instance.program->retired ||
                                                    instance.program.get() == current.get()))) {
    return;
  }
  archive.number(instance.generation, 1);
  archive.number(instance.number);
  for (std::uint32_t* number : {&instance.seed, &instance.revision, &instance.parent}) {
    archive.number(*number);
  }
  for (bool* flag : {&instance.runs_until_stopped, &instance.is_stopped, &instance.is_asleep,
                     &instance.is_emptied}) {
    archive.flag(*flag);
  }
  archive.choice(instance.budget, Budget::Hero);
  archive.choice(instance.least_quality, Quality::Ultra);
  archive.number(instance.detail, 0, 1);
  transfer_time(archive, instance);
  transfer(archive, instance.path);
  transfer_parameters(archive, instance);
  if (instance.is_root()) {
    archive.flag(instance.reports_finish);
    return;
  }
  archive.optional(instance.inherit, [&](float& share) { archive.number(share); });
  snapshot::transfer(archive, instance.parent_color);
  snapshot::transfer(archive, instance.nest_offset);
  for (std::uint32_t* number :
       {&instance.nest_layer, &instance.parent_revision, &instance.parent_jumps}) {
    archive.number(*number);
  }
}

// A parent must have been read already, so no instance can be its own ancestor.
void join_family(Archive& archive, Array<InstanceState>& slots, std::uint32_t index) {
  InstanceState& instance = slots[index];
  if (instance.is_root()) {
    instance.root = index;
    return;
  }
  if (!archive.require(instance.parent < slots.size() &&
                       slots[instance.parent].root != kNoInstance)) {
    return;
  }
  InstanceState& parent = slots[instance.parent];
  archive.require(!instance.is_nested() || instance.nest_layer < parent.program->layers.size());
  instance.root = parent.root;
  ++parent.children;
}

}  // namespace

void Access::transfer_instances(Archive& archive, const Catalog& catalog,
                                world::Simulation& simulation) {
  world::Instances& instances = simulation.instances();
  Array<InstanceState>& slots = instances.slots_;
  const bool is_reading = archive.is_reading();
  archive.number(instances.last_generation_);

  // Those that have just finished hold a slot beyond the limit.
  const std::size_t count = archive.count(slots.size(), kNoInstance, sizeof(std::uint32_t));
  Array<bool> is_listed(simulation.allocator());
  if (!archive.require(count / 2 <= simulation.options_.max_instances, Status::WorldFull) ||
      (is_reading &&
       !archive.allocated(slots.resize(count) && is_listed.resize(count) &&
                          instances.free_.reserve(count) && instances.playing_.reserve(count)))) {
    return;
  }
  const auto transfer_slot = [&](std::uint32_t& index) {
    archive.assign(index, archive.index(index, count));
    return archive.ok() && (!is_reading || archive.require(!std::exchange(is_listed[index], true)));
  };

  archive.list(instances.free_, count, transfer_slot);
  archive.list(instances.playing_, count, [&](std::uint32_t& index) {
    if (transfer_slot(index)) {
      transfer_instance(archive, catalog, slots[index]);
    }
    if (is_reading && archive.ok()) {
      join_family(archive, slots, index);
    }
  });
  archive.require(instances.free_.size() + instances.playing_.size() == count);
}

// It follows the particles, since an instance that has finished must have none.
void Access::transfer_finished(Archive& archive, world::Simulation& simulation) {
  Array<InstanceState>& slots = simulation.instances().slots_;
  archive.list(simulation.finished_, slots.size(), [&](Instance& handle) {
    const std::uint32_t index = archive.index(handle.index, slots.size());
    InstanceState& instance = slots[index];
    archive.assign(handle, {index, instance.generation});
    archive.require(instance.reports_finish && !instance.is_finished);
    // It is clear for one that has been restarted since.
    archive.flag(instance.is_finished);
    archive.require(!instance.is_finished ||
                    (instance.is_stopped && instance.alive == 0 && instance.children == 0));
    if (archive.is_reading() && instance.is_finished) {
      ++simulation.finished_slots_;
    }
  });

  // Each is listed once, and oldest first.
  const std::span<const std::uint32_t> playing = simulation.instances().playing();
  auto next = playing.begin();
  for (const Instance handle : simulation.finished_) {
    next = std::find(next, playing.end(), handle.index);
    if (next == playing.end()) {
      archive.require(false);
      return;
    }
    ++next;
  }
  archive.require(playing.size() - simulation.finished_slots_ <= simulation.options_.max_instances,
                  Status::WorldFull);
}

}  // namespace mote::snapshot
