#include "cpu/pool.h"

#include <hwy/cache_control.h>

#include <algorithm>

#include "cpu/trail.h"

namespace mote::cpu {
namespace {

using ir::Input;
namespace column = ir::column;

// Motion with no closed form moves no longer than this at a time, unless that would take more than
// kMaxSubsteps. It is a little over a frame at 60 fps, so that a frame that runs late takes just
// one.
constexpr Ticks kLongestSubstep = kTicksPerSecond / 50;
constexpr std::int32_t kMaxSubsteps = 512;

bool passes_parameters(const ir::LayerProgram& layer) {
  return std::ranges::any_of(layer.actions(), &ir::EventAction::passes_parameters);
}

template <class Function>
void for_each_block(Page& page, Function function) {
  for (std::uint32_t first = page.stepped; first < page.count; first += kBlockSize) {
    function(page.columns().from(first), std::min<std::size_t>(kBlockSize, page.count - first),
             first);
  }
}

}  // namespace

std::int32_t substep_length(const ir::LayerProgram& layer, std::int32_t longest) {
  return std::max(static_cast<std::int32_t>(kLongestSubstep >> layer.age_shift),
                  longest / kMaxSubsteps + 1);
}

Pool::Pool(Allocator& allocator, const ir::LayerProgram& layer, const InstructionSet& set,
           const scene::Scene& scene, Ticks fixed_step)
    : program(layer),
      instructions(set),
      table(allocator),
      pages(allocator, layer.column_count + (fixed_step != 0 ? kTravelColumns : 0)),
      emit(allocator),
      birth_event(allocator),
      death_event(allocator),
      look(allocator),
      extra(allocator),
      inspect(allocator),
      fixed_step_(fixed_step),
      scene_(&scene),
      read_by_move_(layer.move.inputs()),
      is_born_on_mesh_(layer.birth.inputs()[index_of(Input::HasMesh)]),
      birth_(allocator),
      move_together_(allocator),
      move_apart_(allocator),
      move_in_zones_(allocator),
      resolve_(allocator),
      wrap_(allocator) {}

bool Pool::assemble(Workers& workers) {
  const ir::InputSet read_by_emit = program.emit.inputs();
  for (Input input = ir::kFirstInstanceInput; input < ir::kFirstClockInput; input = input + 1) {
    if (read_by_emit[index_of(input)] || input == Input::Seed || input == Input::Step ||
        input == Input::Order || (input == Input::Ahead && interpolates()) ||
        (input == Input::OldestId && program.replaces())) {
      table.add_input(input);
    }
  }
  const bool feels_zones =
      read_by_move_[index_of(Input::ZoneWind)] || read_by_move_[index_of(Input::ZoneForce)];
  for (std::size_t part = 0; (feels_zones || program.meets_colliders) && part < 6; ++part) {
    table.add_input(Input::Anchor + part);
  }
  if (is_born_on_mesh_) {
    table.add_input(Input::Generation);
  }
  // A device hands these on to the effects that events play.
  if (program.has_events()) {
    table.add_input(Input::Scale);
    table.add_input(Input::Floor);
  }
  for (std::size_t slot = 0; slot < ir::kMaxParameterSlots && passes_parameters(program); ++slot) {
    table.add_input(Input::Parameter + slot);
  }
  if (program.appearance->ribbon) {
    table.add_input(Input::Cycle);
    table.add_input(Input::Scale);
  }
  if (feels_zones && !move_in_zones_.assemble(program.move, {.clocks = true, .zones = true},
                                              instructions, table)) {
    return false;
  }

  struct Part {
    Routine& routine;
    const ir::Program& source;
    Variant variant;
  };
  std::size_t registers = move_in_zones_.register_count();
  for (const Part& part :
       {Part{birth_, program.birth}, Part{move_together_, program.move},
        Part{move_apart_, program.move, {.clocks = true}},
        Part{resolve_, program.resolve, {.clocks = true}}, Part{wrap_, program.wrap},
        Part{birth_event, program.birth_event}, Part{death_event, program.death_event},
        Part{look, program.look, {.records = true}}, Part{extra, program.extra},
        Part{inspect, program.inspect}}) {
    if (!part.routine.assemble(part.source, part.variant, instructions, table)) {
      return false;
    }
    registers = std::max(registers, part.routine.register_count());
  }
  return emit.assemble(program.emit, {}, instructions, table) &&
         workers.reserve(registers,
                         program.meets_floor() || interpolates() ? program.column_count : 0);
}

void Pool::give_birth(Page& page, Scratch& scratch) {
  for_each_block(page, [&](Columns block, std::size_t count, std::uint32_t /*first*/) {
    if (is_born_on_mesh_) {
      sample_meshes(block, count, scratch);
    }
    birth_.kernel().run(block, count, table, scratch.registers.data());
  });
}

void Pool::prepare_advance(const Conditions& conditions, Scratch& scratch) {
  const std::int32_t longest = conditions.longest_step;
  longest_step_ = longest;
  substep_length_ = longest;
  in_zones_ = (read_by_move_[index_of(Input::ZoneWind)] && scene_->has(Zone::Kind::Wind)) ||
              (read_by_move_[index_of(Input::ZoneForce)] && scene_->has(Zone::Kind::Force));
  among_colliders_ = program.meets_colliders && scene_->affects_contacts();
  casts_rays_ = among_colliders_ && conditions.casts_rays;
  if (program.needs_substeps || in_zones_) {
    substep_length_ = substep_length(program, longest);
  }
  own_clocks_ = conditions.newborns || substep_length_ < longest || table.is_mixed(Input::Step) ||
                program.times_deaths() || in_zones_ || among_colliders_;
  table.set_common(Input::Gravity, conditions.gravity);
  table.set_common(Input::Wind, conditions.wind);
  table.set_common(Input::Dt, ir::to_word(static_cast<float>(longest) * unit_seconds()));

  Word* const registers = scratch.registers.data();
  if (!own_clocks_) {
    move_together_.bind(table, registers);
  }
  if (own_clocks_ || has_floors) {
    mover().bind(table, registers);
  }
  if (has_floors || among_colliders_) {
    resolve_.bind(table, registers);
  }
  if (!program.wrap.stores.empty()) {
    wrap_.bind(table, registers);
  }
  for (Page& page : interpolates() ? pages.in_use() : std::span<Page>()) {
    note_travel(page.columns().from(page.stepped), page.count - page.stepped, false);
  }
}

void Pool::advance(Page& page, Scratch& scratch) {
  const bool may_die_on_the_way = own_clocks_ || program.dies_on_contact || program.replaces();
  std::size_t dead = 0;
  for_each_block(page, [&](Columns block, std::size_t count, std::uint32_t first) {
    const auto age_by = [&](std::int32_t units) {
      return instructions.age_and_find_dead(block, count, units, first, &scratch.dead[dead]);
    };
    std::size_t found = 0;
    if (among_colliders_) {
      advance_among_colliders(block, count, scratch);
    } else if (own_clocks_) {
      advance_own_clocks(block, count, scratch);
    } else if (longest_step_ > 0) {
      found = age_by(longest_step_);
      move_and_collide(move_together_.kernel(), block, count, scratch);
    }
    if (interpolates()) {
      note_travel(block, count, true);
    }
    extend_trails(block, count);
    if (!program.wrap.stores.empty()) {
      wrap(block, count, scratch);
    }
    if (program.replaces()) {
      mark_replaced(block, count);
    }
    found = may_die_on_the_way ? age_by(0) : found;
    // Filling their holes will write to the columns that a move leaves out of the cache.
    for (const std::uint32_t hole : std::span(&scratch.dead[dead], found)) {
      for (std::uint32_t index = column::kId; index < program.column_count; ++index) {
        hwy::Prefetch(page.columns()[index] + hole);
      }
    }
    dead += found;
  });
  page.remove({scratch.dead.data(), dead}, program.times_deaths());
  page.stepped = page.count;
}

void Pool::advance_own_clocks(Columns block, std::size_t count, Scratch& scratch) {
  Word* const units_left = scratch.lanes.data();
  spread_input(Input::Step, block, count, units_left);
  const Substep substep{units_left, substep_length_, unit_seconds(), scratch.input(Input::Dt),
                        scratch.input(Input::Lag)};
  // One instance that has a long way to catch up must not hold up the blocks that it has no part
  // in.
  const auto longest = static_cast<std::int32_t>(*std::max_element(units_left, units_left + count));
  for (std::int32_t done = 0; done < longest; done += substep_length_) {
    instructions.begin_substep(block, count, substep);
    move_and_collide(mover().kernel(), block, count, scratch);
    extend_trails(block, count);
  }
}

void Pool::advance_among_colliders(Columns block, std::size_t count, Scratch& scratch) {
  if (!casts_rays_) {
    begin_flight(scratch.flight[0], block, count);
    fly(scratch.flight[0], scratch);
  }
}

void Pool::extend_trails(Columns block, std::size_t count) const {
  for (std::size_t particle = 0; program.trail && particle < count; ++particle) {
    Trail(*program.trail, block, particle).extend();
  }
}

void Pool::wrap(Columns block, std::size_t count, Scratch& scratch) {
  wrap_.kernel().run(block, count, table, scratch.registers.data());
  for (std::size_t particle = 0; program.trail && particle < count; ++particle) {
    const Trail trail(*program.trail, block, particle);
    const Vec3 jump = block.vector(column::kPosition, particle) - trail.last_place();
    if (jump != Vec3{}) {
      trail.carry([jump](Vec3 place) { return place + jump; });
    }
  }
}

void Pool::mark_replaced(Columns block, std::size_t count) const {
  const Word* const oldest = table.column(Input::OldestId);
  for (std::size_t particle = 0; particle < count; ++particle) {
    // The difference keeps its sign when ids wrap round.
    const Word younger_by = block[column::kId][particle] - oldest[block[column::kRow][particle]];
    if (static_cast<std::int32_t>(younger_by) < 0 &&
        block[column::kAge][particle] < block[column::kLife][particle]) {
      block[column::kLife][particle] = 0;
    }
  }
}

}  // namespace mote::cpu
