#pragma once

#include <cstdint>

#include "base/array.h"
#include "cpu/pool.h"
#include "draw/sort.h"
#include "mote/draw_list.h"

namespace mote::draw {

// Turns pools into culled, ordered records for one camera: `begin`, `add` for each pool, `finish`.
class Collector {
 public:
  explicit Collector(Allocator& allocator)
      : materials_(allocator),
        batches_(allocator),
        records_(allocator),
        tasks_(allocator),
        waiting_(allocator),
        items_(allocator),
        spare_items_(allocator),
        ties_(allocator) {}

  void begin(const Camera& camera);
  // The pool's `look` must be bound. These two return false if memory ran out.
  [[nodiscard]] bool add(cpu::Pool& pool);
  [[nodiscard]] bool finish(cpu::Workers& workers);

  Allocator& allocator() const { return records_.allocator(); }
  DrawData data() const { return {camera_, records_, materials_, batches_}; }

 private:
  // Each page has a place set aside for all of its particles, and uses the start of it.
  struct Task {
    cpu::Pool* pool;
    cpu::Page* page;
    std::uint16_t material;
    std::uint32_t first;
    std::uint32_t written = 0;
    std::uint32_t visible = 0;
  };

  void look_at_page(Task& task, cpu::Scratch& scratch);
  std::size_t add_unsorted(const Task& task, const cpu::Looks& looks, cpu::Scratch& scratch);
  std::size_t add_sorted(const Task& task, const cpu::Looks& looks, cpu::Columns block,
                         cpu::Scratch& scratch);

  Camera camera_;
  cpu::Frustum frustum_{};
  Array<Material> materials_;
  Array<Batch> batches_;
  Array<ParticleRecord> records_;

  Array<Task> tasks_;
  std::uint32_t unsorted_count_ = 0;
  std::uint32_t sorted_count_ = 0;
  Array<ParticleRecord> waiting_;  // to be sorted
  Array<SortItem> items_;
  Array<SortItem> spare_items_;
  Array<std::uint64_t> ties_;
};

}  // namespace mote::draw

struct mote::DrawList::Storage : draw::Collector {
  using Collector::Collector;
};
