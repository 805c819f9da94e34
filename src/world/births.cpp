// From planned births to particles in pages, under the layer's capacity and the world's limit.
#include <algorithm>

#include <functional>

#include "base/hash.h"
#include "world/live_layer.h"

namespace mote::world {

namespace column = ir::column;

// How many at the start of a run will be gone by the end of the step and leave no trace, or fall in
// time that the clock has jumped over.
std::uint64_t LiveLayer::count_unseen(const BirthRun& run) {
  const bool leaves_traces = program_.has_events() || program_.drops_when_full();
  std::uint64_t unseen = 0;
  if (program_.replaces() && !program_.on_birth) {
    // One that is replaced at the instant of its birth can have no later event either.
    const bool is_burst = run.interval == 0;
    const std::uint64_t end = leaves_traces ? run.first_id + (is_burst ? run.count : 0)
                                            : emitters_[run.row].schedule.next_id;
    unseen = std::min(end - std::min(end, run.first_id + program_.capacity), run.count);
  }
  Ticks too_early = run.latest - instance_of(emitters_[run.row]).step - 1;
  if (!leaves_traces) {
    too_early = std::max(too_early, run.latest - program_.longest_life);
  }
  if (run.earliest > too_early) {
    return unseen;
  }
  for (std::uint64_t end = run.count; unseen < end;) {
    const std::uint64_t middle = unseen + (end - unseen) / 2;
    if (run.time_of(middle) <= too_early) {
      unseen = middle + 1;
    } else {
      end = middle;
    }
  }
  return unseen;
}

// Ranks by the golden ratio spread any share of the ids evenly, and a smaller share is always part
// of a larger. A core layer's first birth ranks lowest.
//
// A newborn's age starts below zero, by as long as the step runs before it is born.
LiveLayer::Placing LiveLayer::place(const BirthRun& run, std::uint64_t first, std::uint64_t most) {
  const InstanceState& instance = instance_of(emitters_[run.row]);
  const std::uint64_t ranks_kept = population_.ranks_kept(instance, *effect_, program_);
  if (ranks_kept == 0) {
    return {0, run.count - first};
  }
  const ir::Word first_rank = program_.is_core() ? 0 : pool_.table.column(ir::Input::Seed)[run.row];
  const std::uint32_t shift = program_.age_shift;
  const Ticks step_start = (instance.clock - instance.step) >> shift;

  Placing placing;
  cpu::Page* page = nullptr;
  for (std::uint64_t birth = first; birth < run.count && placing.placed < most; ++birth) {
    const auto id = static_cast<ir::Word>(run.first_id + birth);
    if (first_rank + id * kHashKeySpread >= ranks_kept) {
      ++placing.thinned;
      continue;
    }
    if (page == nullptr || page->count == cpu::kPageSize) {
      page = pool_.pages.page_with_room();
    }
    if (page == nullptr) {
      population_.ran_out_of_memory = true;
      break;
    }
    const cpu::Columns newborn = page->columns().from(page->count++);
    *newborn[column::kId] = id;
    *newborn[column::kRow] = run.row;
    *newborn[column::kAge] = static_cast<ir::Word>(step_start - (run.time_of(birth) >> shift));
    ++placing.placed;
  }
  return placing;
}

std::size_t LiveLayer::place_newborns() {
  std::size_t total = 0;
  for (; runs_placed_ < runs_.size(); ++runs_placed_) {
    const BirthRun run = runs_[runs_placed_];
    if (program_.role != ir::Role::Particles) {
      fire_own_births(run);
      continue;
    }
    Emitter& emitter = emitters_[run.row];
    std::uint64_t& allowance = population_.allowances[index_of(instance_of(emitter).budget)];
    std::uint64_t most = std::min(population_.room, allowance);
    if (program_.drops_when_full() && run.interval == 0) {
      most = std::min<std::uint64_t>(most, program_.capacity);
    }
    const std::uint64_t unseen = count_unseen(run);
    const auto [placed, thinned] =
        device_ ? order_births(run, unseen, most) : place(run, unseen, most);
    const std::uint64_t placed_here = device_ ? 0 : placed;
    add_alive(emitter, static_cast<std::int64_t>(placed_here));
    allowance -= placed;
    counts_.born += unseen + placed_here;
    counts_.died += unseen;
    counts_.thinned += thinned;
    (allowance == 0 ? counts_.thinned : counts_.dropped) += run.count - unseen - placed - thinned;
    total += placed_here;
  }
  return total;
}

// Plays the step's births and deaths through in order, so that the same births find the layer full
// at any frame rate. An emitter's newborns lie together, oldest first.
void LiveLayer::admit_newborns(cpu::Scratch& scratch) {
  if (!program_.drops_when_full()) {
    return;
  }
  std::ranges::sort(departures_);
  Array<std::int32_t>& upcoming = upcoming_departures_;
  const auto expect_departure = [&](std::int32_t time) {
    if (upcoming.push(time)) {
      std::ranges::push_heap(upcoming, std::greater{});
    } else {
      population_.ran_out_of_memory = true;
    }
  };
  std::uint32_t row = column::kNone;
  std::uint32_t occupied = 0;

  for (cpu::Page& page : pool_.pages.in_use()) {
    const cpu::Columns columns = page.columns();
    std::size_t refused = 0;
    for (std::uint32_t particle = page.stepped; particle < page.count; ++particle) {
      if (row != columns[column::kRow][particle]) {
        row = columns[column::kRow][particle];
        occupied = emitters_[row].alive_before_step;
        upcoming.clear();
        for (const Departure& old :
             std::ranges::equal_range(departures_, row, {}, &Departure::row)) {
          expect_departure(old.time);
        }
      }
      const std::int32_t birth = -static_cast<std::int32_t>(columns[column::kAge][particle]);
      for (; !upcoming.empty() && upcoming[0] <= birth; --occupied) {
        std::ranges::pop_heap(upcoming, std::greater{});
        upcoming.pop();
      }
      if (occupied < program_.capacity) {
        ++occupied;
        expect_departure(static_cast<std::int32_t>(birth + columns[column::kLife][particle]));
      } else {
        scratch.dead[refused++] = particle;
        add_alive(emitters_[row], -1);
        --counts_.born;
        ++counts_.dropped;
      }
    }
    page.remove({scratch.dead.data(), refused}, false);
    page.removed = 0;
  }
}

}  // namespace mote::world
