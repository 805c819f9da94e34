#include "world/live_layer.h"

#include <algorithm>
#include <utility>

#include "base/hash.h"

namespace mote::world {

using ir::Input;
namespace column = ir::column;

LiveLayer::LiveLayer(Allocator& allocator, Shared<ir::EffectProgram> effect, std::uint32_t index,
                     const cpu::InstructionSet& instructions, Population& population)
    : played_alive(allocator),
      effect_(std::move(effect)),
      index_(index),
      program_(effect_->layers[index]),
      population_(population),
      pool_(allocator, program_, instructions, population.scene, population.fixed_step),
      emit_reads_time_(program_.emit.inputs()[index_of(Input::Time)]),
      is_born_on_mesh_(program_.birth.inputs()[index_of(Input::HasMesh)]),
      emitters_(allocator),
      free_rows_(allocator),
      new_rows_(allocator),
      runs_(allocator),
      departures_(allocator),
      upcoming_departures_(allocator),
      row_orders_(allocator),
      later_ranks_(allocator),
      birth_orders_(allocator) {
  if (program_.on_collide) {
    pool_.contact_listener = this;
  }
}

bool LiveLayer::reserve_emitters(std::size_t count) {
  const std::size_t rows = emitters_.size() + count - std::min(count, free_rows_.size());
  if (device_ && !(row_orders_.reserve(rows) && later_ranks_.reserve(rows * played_alive.size()))) {
    return false;
  }
  return emitters_.reserve(rows) && free_rows_.reserve(rows) && new_rows_.reserve(rows) &&
         pool_.table.reserve_rows(rows);
}

void LiveLayer::add_emitter(std::uint32_t instance, const Schedule& schedule) {
  const InstanceState& state = population_.instances[instance];
  Emitter emitter{.instance = instance,
                  .generation = state.generation,
                  .anchor = state.path.anchor_for(program_.is_local),
                  .axes = program_.is_local ? state.path.axes() : Axes{},
                  .schedule = schedule};
  auto row = static_cast<std::uint32_t>(emitters_.size());
  if (free_rows_.empty()) {
    emitters_.push_reserved(emitter);
  } else {
    row = free_rows_.pop();
    emitter.must_clear = emitters_[row].must_clear;
    emitters_[row] = emitter;
  }
  new_rows_.push_reserved(row);

  cpu::Table& table = pool_.table;
  table.set_rows_in_use(emitters_.size() - free_rows_.size());
  write_seed(row);
  table.set(row, Input::ParentColor, state.parent_color);
  table.set(row, Input::Order, static_cast<ir::Word>(state.number * ir::kMaxLayers + index_));
  table.set(row, Input::OwnInherit, state.inherit ? 0.0f : 1.0f);
  table.set(row, Input::EventInherit, state.inherit.value_or(0));
  table.set(row, Input::Generation, state.generation);
  write_inputs(row);
}

void LiveLayer::write_seed(std::uint32_t row) {
  const std::uint32_t seed = instance_of(emitters_[row]).seed;
  pool_.table.set(row, Input::Seed, hash(seed, hash_text(ir::view(program_.name))));
  pool_.table.set(row, Input::OldestId, ir::Word{0});
}

void LiveLayer::rewind(std::uint32_t instance) {
  for (std::uint32_t row = 0; row < emitters_.size(); ++row) {
    if (emitters_[row].instance == instance && !is_over(emitters_[row])) {
      emitters_[row].schedule = {};
      write_seed(row);
    }
  }
}

void LiveLayer::shift(Position by) {
  for (Emitter& emitter : emitters_) {
    emitter.anchor = shifted(emitter.anchor, by);
  }
  origin_shift_ = shifted(origin_shift_, by);
  if (device_) {
    send_order(false);
  }
}

bool LiveLayer::is_over(const Emitter& emitter) {
  return instance_of(emitter).generation != emitter.generation ||
         (emitter.is_draining && !emitter.has_particles());
}

void LiveLayer::free_row(std::uint32_t row) {
  emitters_[row].instance = kNoInstance;
  free_rows_.push_reserved(row);
  pool_.table.set_rows_in_use(emitters_.size() - free_rows_.size());
  pool_.has_floors &= !is_idle();
}

void LiveLayer::write_inputs(std::uint32_t row) {
  Emitter& emitter = emitters_[row];
  const InstanceState& instance = instance_of(emitter);
  emitter.revision = instance.revision;
  instance.path.write_inputs(pool_.table, row, program_.is_local);
  pool_.has_floors |=
      program_.meets_floor() && (program_.has_own_floor || instance.path.spot.floor != kNoFloor);
  note_carry(emitter, instance.path);
  if (emitter.is_draining) {
    return;
  }
  for (const ir::ParameterSlot& slot : effect_->parameters) {
    for (std::size_t part = slot.first; part < slot.first + slot.width(); ++part) {
      pool_.table.set(row, Input::Parameter + part, instance.parameters[part]);
    }
  }
  emitter.schedule.knows_timing = false;
  emitter.schedule.next_due = 0;
}

inline void LiveLayer::write_clock(std::uint32_t row) {
  const InstanceState& instance = instance_of(emitters_[row]);
  cpu::Table& table = pool_.table;
  const std::uint32_t shift = program_.age_shift;
  const Ticks units = (instance.clock >> shift) - ((instance.clock - instance.step) >> shift);
  longest_step_ = std::max(longest_step_, static_cast<std::int32_t>(units));
  table.set(row, Input::Step, static_cast<ir::Word>(units));
  if (table.has(Input::Time)) {
    table.set(row, Input::Time, static_cast<float>(to_seconds(instance.clock)));
  }
  if (table.has(Input::Cycle)) {
    const Ticks in_cycle = instance.clock % (ir::kCycleSeconds * kTicksPerSecond);
    table.set(row, Input::Cycle, static_cast<float>(to_seconds(in_cycle)));
  }
}

inline void LiveLayer::plan(std::uint32_t row) {
  Emitter& emitter = emitters_[row];
  InstanceState& instance = instance_of(emitter);
  Schedule& schedule = emitter.schedule;
  emitter.alive_before_step = emitter.alive;
  emitter.first_run = static_cast<std::uint32_t>(runs_.size());
  if (!emitter.is_draining && !instance.is_stopped) {
    if (instance.clock >= schedule.next_due && !instance.is_asleep) {
      plan_window(row, instance);
    }
    schedule.planned_until = instance.is_asleep ? schedule.planned_until : instance.clock;
    instance.has_births_to_come |= schedule.has_births_to_come;
  }
  instance.has_births_to_come |= emitter.descendants > 0;
  // A row without particles is left out, so that one which sleeps does not slow the others.
  if (emitter.has_particles() || runs_.size() > emitter.first_run) {
    write_clock(row);
  }
}

void LiveLayer::plan_window(std::uint32_t row, const InstanceState& instance) {
  Schedule& schedule = emitters_[row].schedule;
  const InstanceState& root = population_.instances[instance.root];
  const Window window{
      .row = row,
      .from = std::max<Ticks>(instance.clock - instance.step, 0),
      .to = instance.clock,
      .runs_until_stopped = instance.runs_until_stopped,
      .loop = effect_->loop,
      .rate_reads_time = emit_reads_time_,
      .is_replayed = root.pace != 0 || root.clock <= root.program->prewarm,
      .speed = instance.path.is_moving
                   ? double{length(instance.path.mean_velocity)} / instance.path.spot.scale
                   : 0};
  const auto [skipped, lost] = plan_births(pool_, window, schedule, runs_);
  population_.ran_out_of_memory |= lost > 0;
  if (program_.role == ir::Role::Particles) {
    counts_.born += skipped;
    counts_.died += skipped;
    counts_.dropped += lost;
  } else if (program_.role == ir::Role::Cue) {
    population_.lost_events += lost + (root.audible_from < root.clock - root.step ? skipped : 0);
  }
  if (program_.replaces() && schedule.next_id > program_.capacity) {
    pool_.table.set(row, Input::OldestId,
                    static_cast<ir::Word>(schedule.next_id - program_.capacity));
  }
}

bool LiveLayer::begin_step() {
  new_rows_.clear();
  runs_.clear();
  runs_placed_ = 0;
  departures_.clear();
  longest_step_ = 0;
  for (const Input input : {Input::Step, Input::Time, Input::Cycle}) {
    pool_.table.forget(input);
  }

  for (std::uint32_t row = 0; row < emitters_.size(); ++row) {
    const Emitter& emitter = emitters_[row];
    if (emitter.instance == kNoInstance) {
      continue;
    }
    if (is_over(emitter)) {
      free_row(row);
      continue;
    }
    if (emitter.revision != instance_of(emitter).revision) {
      write_inputs(row);
    }
    plan(row);
  }
  if (device_) {
    return false;
  }
  if (std::exchange(must_carry_, false)) {
    carry_particles();
  }

  const bool advances = counts_.alive > 0 && (longest_step_ > 0 || !runs_.empty() ||
                                              !population_.scene.disturbed().empty());
  for (cpu::Page& page : pool_.pages.in_use()) {
    page.stepped = advances ? 0 : page.count;
  }
  return advances;
}

void LiveLayer::plan_new_emitters() {
  for (const std::uint32_t row : new_rows_) {
    plan(row);
  }
  new_rows_.clear();
}

ir::Word LiveLayer::ahead_of(const Emitter& emitter) {
  const InstanceState& root = population_.instances[instance_of(emitter).root];
  const Ticks ahead = std::clamp<Ticks>(root.clock - root.goal, 0, population_.fixed_step);
  return static_cast<ir::Word>(ahead >> program_.age_shift);
}

void LiveLayer::prepare_look(Position viewpoint) {
  cpu::Table& table = pool_.table;
  const auto column = [&](std::size_t axis) {
    return table.column(table.index(Input::Origin + axis));
  };
  ir::Word* const xs = column(0);
  ir::Word* const ys = column(1);
  ir::Word* const zs = column(2);
  const Emitter* first = nullptr;
  bool is_mixed = false;
  for (std::uint32_t row = 0; row < emitters_.size(); ++row) {
    const Emitter& emitter = emitters_[row];
    if (emitter.alive == 0) {
      continue;
    }
    first = first != nullptr ? first : &emitter;
    is_mixed = is_mixed || emitter.anchor != first->anchor;
    const Vec3 origin = emitter.anchor - viewpoint;
    xs[row] = ir::to_word(origin.x);
    ys[row] = ir::to_word(origin.y);
    zs[row] = ir::to_word(origin.z);
    if (pool_.interpolates()) {
      table.set(row, Input::Ahead, ahead_of(emitter));
    }
  }
  table.set_common(Input::Origin, first != nullptr ? first->anchor - viewpoint : Vec3{});
  for (std::size_t axis = 0; is_mixed && axis < 3; ++axis) {
    table.set_mixed(Input::Origin + axis);
  }
}

}  // namespace mote::world
