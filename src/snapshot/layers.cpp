#include <algorithm>
#include <utility>

#include "snapshot/access.h"
#include "snapshot/codes.h"
#include "snapshot/geometry.h"

namespace mote::snapshot {
namespace {

using ir::Input;
using world::Emitter;
using world::InstanceState;
using world::kNoInstance;
namespace column = ir::column;

// A row that is over is freed by the next step.
enum class Row : std::uint8_t { Free, Over, InUse };

constexpr std::uint64_t kMostBirths = std::uint64_t{1} << 62;

void transfer(Archive& archive, world::Schedule& schedule) {
  for (bool* flag : {&schedule.has_births_to_come, &schedule.is_flowing, &schedule.knows_timing}) {
    archive.flag(*flag);
  }
  archive.number(schedule.next_due);
  archive.number(schedule.next_burst, 0);
  archive.number(schedule.planned_until, -1, kLatest);
  archive.number(schedule.base, 0, kLatest);
  archive.number(schedule.delay, 0, to_ticks(ir::kMaxSeconds));
  archive.number(schedule.duration, 0, to_ticks(ir::kMaxSeconds));
  archive.number(schedule.next_id, 0, kMostBirths);
  archive.number(schedule.streamed, 0, kMostBirths);
  archive.number(schedule.phase_at_base, 0, static_cast<double>(kMostBirths));
  archive.number(schedule.burst_births, 0, static_cast<double>(kMostBirths));
  for (double* rate : {&schedule.rate, &schedule.wanted_rate, &schedule.per_meter}) {
    archive.number(*rate, 0, ir::kMaxRate);
  }
}

void transfer_emitter(Archive& archive, Emitter& emitter, const InstanceState& instance) {
  archive.assign(emitter.generation, instance.generation);
  archive.number(emitter.revision);
  archive.flag(emitter.is_draining);
  snapshot::transfer(archive, emitter.anchor);
  snapshot::transfer(archive, emitter.axes);
  transfer(archive, emitter.schedule);
  const Ticks planned = emitter.schedule.planned_until;
  archive.require(instance.generation != 0 && (emitter.is_draining || instance.is_stopped ||
                                               planned == instance.clock || planned == -1));
}

// Those that a draw list sets are left out.
bool is_saved(const cpu::Table& table, Input input) {
  return table.has(input) && (input < Input::Origin || input > Input::Ahead);
}

// The table is stored, and not worked out from the instances, since a change to an instance reaches
// it only with the next step, and never reaches a layer that is draining.
void transfer_table(Archive& archive, cpu::Table& table, std::span<const Emitter> emitters) {
  std::array<Input, ir::kInputCount> inputs{};
  std::size_t count = 0;
  for (Input input = ir::kFirstInstanceInput; input < ir::kFirstClockInput; input = input + 1) {
    inputs[count] = input;
    count += is_saved(table, input) ? 1 : 0;
  }
  for (Input& input : std::span(inputs).first(archive.count(count, inputs.size(), 1))) {
    snapshot::transfer(archive, input);
    for (std::uint32_t row = 0; row < emitters.size() && archive.ok(); ++row) {
      if (emitters[row].instance == kNoInstance) {
        continue;
      }
      ir::Word word = archive.is_reading() ? 0 : table.column(input)[row];
      archive.number(word);
      if (archive.is_reading()) {
        table.set(row, input, word);
      }
    }
  }
}

// Adds pages that hold `count` particles between them.
bool make_room(cpu::Pages& pages, std::size_t count) {
  while (count > 0) {
    cpu::Page* const page = pages.page_with_room();
    if (page == nullptr) {
      return false;
    }
    page->count = static_cast<std::uint32_t>(std::min(count, cpu::kPageSize));
    count -= page->count;
  }
  return true;
}

// Each instance must give birth in every layer of its program, once, and in no other.
void check_emitters(Archive& archive, world::Simulation& simulation, std::size_t slots) {
  Array<std::uint32_t> layers_seen(simulation.allocator());
  if (!archive.allocated(layers_seen.resize(slots))) {
    return;
  }
  world::Instances& instances = simulation.instances();
  for (const Owned<world::LiveLayer>& layer : simulation.layers()) {
    for (const Emitter& emitter : layer->emitters()) {
      if (emitter.instance != kNoInstance && !emitter.is_draining) {
        archive.require(instances[emitter.instance].program.get() == &layer->effect() &&
                        layers_seen[emitter.instance]++ == layer->index());
      }
    }
  }
  for (const std::uint32_t index : instances.playing()) {
    archive.require(layers_seen[index] == instances[index].program->layers.size());
  }
}

}  // namespace

void transfer(Archive& archive, Counts& counts) {
  for (std::uint64_t* count : {&counts.died, &counts.dropped, &counts.thinned}) {
    archive.number(*count);
  }
  archive.assign(counts.born, counts.alive + counts.died);
}

void Access::transfer_emitters(Archive& archive, world::LiveLayer& layer) {
  Array<InstanceState>& slots = layer.population_.instances.slots_;
  std::size_t free = 0;
  archive.list(layer.emitters_, kNoInstance, [&](Emitter& emitter) {
    Row row = emitter.instance == kNoInstance ? Row::Free
              : layer.is_over(emitter)        ? Row::Over
                                              : Row::InUse;
    archive.choice(row, Row::InUse);
    if (row == Row::Free) {
      ++free;
      return;
    }
    archive.assign(emitter.instance, archive.index(emitter.instance, slots.size()));
    if (row == Row::Over) {
      archive.assign(emitter.is_draining, true);
    } else if (archive.ok()) {
      transfer_emitter(archive, emitter, slots[emitter.instance]);
    }
  });

  const std::size_t rows = layer.emitters_.size();
  Array<bool> is_listed(layer.allocator());
  if (!archive.ok() || (archive.is_reading() &&
                        !archive.allocated(layer.reserve_emitters(0) && is_listed.resize(rows)))) {
    return;
  }
  archive.list(layer.free_rows_, rows, [&](std::uint32_t& row) {
    archive.assign(row, archive.index(row, rows));
    if (archive.is_reading()) {
      archive.require(layer.emitters_[row].instance == kNoInstance &&
                      !std::exchange(is_listed[row], true));
    }
  });
  archive.require(layer.free_rows_.size() == free);
  transfer_table(archive, layer.pool_.table, layer.emitters_);
}

// Column by column, so that the size of a page is no part of the format.
void Access::transfer_particles(Archive& archive, world::LiveLayer& layer) {
  cpu::Pool& pool = layer.pool_;
  archive.flag(pool.has_floors);
  const std::size_t count =
      archive.count(layer.counts_.alive, ~0U, pool.column_count() * sizeof(ir::Word));
  archive.require(!pool.has_floors || pool.program.meets_floor());
  archive.require(count == 0 || pool.program.role == ir::Role::Particles);
  if (!archive.require(count <= layer.population_.room, Status::WorldFull) ||
      (archive.is_reading() && !archive.allocated(make_room(pool.pages, count)))) {
    return;
  }
  for (std::uint32_t index = 0; index < pool.column_count(); ++index) {
    for (cpu::Page& page : pool.pages.in_use()) {
      archive.raw(std::span(page.columns()[index], page.count));
    }
  }
  if (!archive.is_reading()) {
    return;
  }

  constexpr auto kMostLife = std::numeric_limits<std::int32_t>::max() - kLongestStep;
  for (cpu::Page& page : pool.pages.in_use()) {
    const cpu::Columns columns = page.columns();
    for (std::size_t particle = 0; particle < page.count; ++particle) {
      const ir::Word row = columns[column::kRow][particle];
      const ir::Word life = columns[column::kLife][particle];
      // Only a row that is in use has a generation.
      if (!archive.require(row < layer.emitters_.size() && layer.emitters_[row].generation != 0 &&
                           columns[column::kAge][particle] < life && life <= kMostLife)) {
        return;
      }
      layer.add_alive(layer.emitters_[row], 1);
    }
  }
}

void Access::transfer_layers(Archive& archive, const Catalog& catalog,
                             world::Simulation& simulation) {
  const std::size_t count = archive.count(simulation.layers_.size(), ~0U, 1);
  std::size_t first = 0;
  while (first < count && archive.ok()) {
    Shared<ir::EffectProgram> program;
    if (!archive.is_reading()) {
      program = simulation.layers_[first]->effect_;
    }
    catalog.refer(archive, program);
    if (!archive.ok() || !archive.allocated(!simulation.layers_of(program).empty())) {
      return;
    }
    // A program that came before has added no layers.
    const std::size_t end = first + program->layers.size();
    archive.require(end == simulation.layers_.size());
    for (; first < end && archive.ok(); ++first) {
      world::LiveLayer& layer = *simulation.layers_[first];
      transfer_emitters(archive, layer);
      transfer_particles(archive, layer);
      snapshot::transfer(archive, layer.counts_);
    }
  }
  if (archive.require(first == count) && archive.is_reading()) {
    check_emitters(archive, simulation, simulation.instances().slots_.size());
  }
}

}  // namespace mote::snapshot
