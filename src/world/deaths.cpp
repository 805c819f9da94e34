// What follows from a death: the counts, room under a capacity, and events.
#include <algorithm>
#include <utility>

#include "world/live_layer.h"

namespace mote::world {

namespace column = ir::column;

void LiveLayer::count_removed(cpu::Page& page) {
  const ir::Word* const rows = page.columns()[column::kRow] + page.count;
  const std::size_t count = std::exchange(page.removed, 0);
  counts_.died += count;
  if (count > 0 && (pool_.even.which() & cpu::only(column::kRow)) != 0) {
    add_alive(emitters_[rows[0]], -static_cast<std::int64_t>(count));
    return;
  }
  for (const ir::Word row : std::span(rows, count)) {
    add_alive(emitters_[row], -1);
  }
}

void LiveLayer::bury(cpu::Scratch& scratch) {
  if (program_.on_death) {
    pool_.bind(pool_.death_event, scratch);
  }
  for (cpu::Page& page : pool_.pages.in_use()) {
    const cpu::Columns dead = page.columns().from(page.count);
    const std::size_t count = page.removed;
    count_removed(page);
    if (program_.drops_when_full()) {
      note_departures(dead, count);
    }
    for (std::size_t first = 0; program_.on_death && first < count; first += cpu::kBlockSize) {
      fire_death_events(dead.from(first), std::min(cpu::kBlockSize, count - first), scratch);
    }
  }
}

void LiveLayer::note_departures(cpu::Columns dead, std::size_t count) {
  for (std::size_t particle = 0; particle < count; ++particle) {
    const ir::Word row = dead[column::kRow][particle];
    const ir::Word since = dead[column::kAge][particle] - dead[column::kLife][particle];
    const auto time = static_cast<std::int32_t>(pool_.table.column(ir::Input::Step)[row] - since);
    population_.ran_out_of_memory |= !departures_.push({row, time});
  }
}

// `chooses(emitter)` is asked once for each particle.
template <class Chooses>
void LiveLayer::remove_where(Chooses chooses, cpu::Scratch& scratch) {
  for (cpu::Page& page : pool_.pages.in_use()) {
    std::size_t chosen = 0;
    for (std::uint32_t particle = 0; particle < page.count; ++particle) {
      if (chooses(emitters_[page.columns()[column::kRow][particle]])) {
        scratch.dead[chosen++] = particle;
      }
    }
    page.remove({scratch.dead.data(), chosen}, false);
    page.stepped = page.count;
    count_removed(page);
  }
}

void LiveLayer::remove_family(std::uint32_t root, cpu::Scratch& scratch) {
  if (device_) {
    clear_on_device(root);
    return;
  }
  const auto descends = [&](const Emitter& emitter) {
    return emitter.alive > 0 && instance_of(emitter).root == root;
  };
  if (std::ranges::any_of(emitters_, descends)) {
    remove_where(descends, scratch);
    pool_.pages.close_gaps();
  }
}

std::uint64_t LiveLayer::evict(Budget budget, std::uint64_t most, cpu::Scratch& scratch) {
  if (device_) {
    return evict_on_device(budget, most);
  }
  std::uint64_t evicted = 0;
  const auto makes_way = [&](const Emitter& emitter) {
    const bool does = evicted < most && instance_of(emitter).budget == budget;
    evicted += does ? 1 : 0;
    return does;
  };
  remove_where(makes_way, scratch);
  return evicted;
}

}  // namespace mote::world
