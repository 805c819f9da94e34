// From planned births to particles in pages, under the layer's capacity and the world's limit.
#include <algorithm>
#include <functional>
#include <ranges>

#include "world/live_layer.h"

namespace mote::world {

namespace column = ir::column;

// How many at the start of a run will be gone by the end of the step, and leave no trace.
std::uint64_t LiveLayer::count_unseen(const BirthRun& run) {
  std::uint64_t unseen = 0;
  if (program_.replaces()) {
    // One that is replaced at the instant of its birth can have no event either.
    const bool is_burst = run.interval == 0;
    const std::uint64_t end = program_.times_deaths() ? run.first_id + (is_burst ? run.count : 0)
                                                      : emitters_[run.row].schedule.next_id;
    unseen = std::min(end - std::min(end, run.first_id + program_.capacity), run.count);
  }
  const Ticks too_early = run.latest - program_.longest_life;
  if (!program_.times_deaths() && run.earliest <= too_early) {
    const auto births = std::views::iota(std::int64_t{0}, static_cast<std::int64_t>(run.count));
    const auto first_alive = std::ranges::partition_point(births, [&](std::int64_t birth) {
      return run.time_of(static_cast<std::uint64_t>(birth)) <= too_early;
    });
    unseen = std::max(unseen, static_cast<std::uint64_t>(first_alive - births.begin()));
  }
  return unseen;
}

// A newborn's age starts below zero, by as long as the step runs before it is born.
std::size_t LiveLayer::place(const BirthRun& run, std::uint64_t first, std::uint64_t count) {
  const InstanceState& instance = instance_of(emitters_[run.row]);
  const std::uint32_t shift = program_.age_shift;
  const Ticks step_start = (instance.clock - instance.step) >> shift;
  std::size_t placed = 0;
  while (placed < count) {
    cpu::Page* page = pool_.pages.page_with_room();
    if (page == nullptr) {
      population_.ran_out_of_memory = true;
      break;
    }
    const cpu::Columns newborns = page->columns().from(page->count);
    const std::size_t fitting =
        std::min<std::uint64_t>(count - placed, cpu::kPageSize - page->count);
    for (std::size_t particle = 0; particle < fitting; ++particle) {
      const std::uint64_t birth = first + placed + particle;
      newborns[column::kId][particle] = static_cast<ir::Word>(run.first_id + birth);
      newborns[column::kRow][particle] = run.row;
      newborns[column::kAge][particle] =
          static_cast<ir::Word>(step_start - (run.time_of(birth) >> shift));
    }
    page->count += static_cast<std::uint32_t>(fitting);
    placed += fitting;
  }
  return placed;
}

std::size_t LiveLayer::place_newborns() {
  std::size_t total = 0;
  for (; runs_placed_ < runs_.size(); ++runs_placed_) {
    const BirthRun run = runs_[runs_placed_];
    const std::uint64_t unseen = count_unseen(run);
    std::uint64_t wanted = std::min(run.count - unseen, population_.room);
    if (program_.drops_when_full() && run.interval == 0) {
      wanted = std::min<std::uint64_t>(wanted, program_.capacity);
    }
    const std::size_t placed = place(run, unseen, wanted);
    add_alive(emitters_[run.row], static_cast<std::int64_t>(placed));
    counts_.born += unseen + placed;
    counts_.died += unseen;
    counts_.dropped += run.count - unseen - placed;
    total += placed;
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
        expect_departure(birth + static_cast<std::int32_t>(columns[column::kLife][particle]));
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
