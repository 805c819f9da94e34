// What follows from a death: the counts, room under a capacity, and events.
#include <algorithm>

#include "base/hash.h"
#include "world/live_layer.h"

namespace mote::world {
namespace {

namespace column = ir::column;

// Tells a death's child from those of the particle's other events.
constexpr std::uint32_t kDeathEvent = hash_text("onDeath");

// In age units, from its death to the end of the step.
std::int32_t time_since_death(cpu::Columns dead, std::size_t particle) {
  return static_cast<std::int32_t>(dead[column::kAge][particle] - dead[column::kLife][particle]);
}

}  // namespace

void LiveLayer::bury(cpu::Scratch& scratch) {
  if (program_.on_death.effect) {
    pool_.on_death.bind(pool_.table, scratch.registers.data());
  }
  for (cpu::Page& page : pool_.pages.in_use()) {
    const cpu::Columns dead = page.columns().from(page.count);
    const std::size_t count = std::exchange(page.removed, 0);
    counts_.died += count;
    for (std::size_t first = 0, last = 0; first < count; first = last) {
      const ir::Word row = dead[column::kRow][first];
      while (last < count && dead[column::kRow][last] == row) {
        ++last;
      }
      add_alive(emitters_[row], -static_cast<std::int64_t>(last - first));
    }
    if (program_.drops_when_full()) {
      note_departures(dead, count);
    }
    for (std::size_t first = 0; program_.on_death.effect && first < count;
         first += cpu::kBlockSize) {
      fire_death_events(dead.from(first), std::min(cpu::kBlockSize, count - first), scratch);
    }
  }
}

void LiveLayer::note_departures(cpu::Columns dead, std::size_t count) {
  for (std::size_t particle = 0; particle < count; ++particle) {
    const ir::Word row = dead[column::kRow][particle];
    const auto step = static_cast<std::int32_t>(pool_.table.column(ir::Input::Step)[row]);
    population_.ran_out_of_memory |=
        !departures_.push({row, step - time_since_death(dead, particle)});
  }
}

bool LiveLayer::was_replaced_before(std::uint32_t row, std::uint32_t id, Ticks time) {
  for (std::size_t index = emitters_[row].first_run;
       program_.replaces() && index < runs_.size() && runs_[index].row == row; ++index) {
    const BirthRun& run = runs_[index];
    const std::uint32_t successor =
        id + program_.capacity - static_cast<std::uint32_t>(run.first_id);
    if (successor < run.count) {
      return run.time_of(successor) < time;
    }
  }
  return false;
}

void LiveLayer::fire_death_events(cpu::Columns dead, std::size_t count, cpu::Scratch& scratch) {
  cpu::Kernel& kernel = pool_.on_death.kernel();
  kernel.run(dead, count, pool_.table, scratch.registers.data());
  const cpu::Source fires = kernel.output(ir::Output::Fires, dead, scratch.registers.data());
  const cpu::Source inherit = kernel.output(ir::Output::Inherit, dead, scratch.registers.data());

  for (std::size_t particle = 0; particle < count; ++particle) {
    const ir::Word row = dead[column::kRow][particle];
    const ir::Word id = dead[column::kId][particle];
    const Emitter& emitter = emitters_[row];
    const InstanceState& parent = instance_of(emitter);
    const Ticks age =
        std::min(Ticks{time_since_death(dead, particle)} << program_.age_shift, parent.step);
    if (fires[particle] == 0 || dead[column::kLife][particle] == 0 ||
        was_replaced_before(row, id, parent.clock - age)) {
      continue;
    }
    const PendingPlay play{
        .age = age,
        .parent = emitter.instance,
        .parent_number = parent.number,
        .layer = index_,
        .id = id,
        .seed = hash(hash(pool_.table.column(ir::Input::Seed)[row], id), kDeathEvent),
        .effect = &program_.on_death.effect,
        .spot = {.position = emitter.anchor + dead.vector(column::kPosition, particle),
                 .velocity = dead.vector(column::kVelocity, particle),
                 .scale = parent.path.spot().scale,
                 .floor = parent.path.spot().floor},
        .inherit = program_.on_death.sets_inherit ? std::optional(inherit.number(particle))
                                                  : std::nullopt};
    if (!population_.pending_plays.push(play)) {
      ++population_.refused_plays;
      population_.ran_out_of_memory = true;
    }
  }
}

}  // namespace mote::world
