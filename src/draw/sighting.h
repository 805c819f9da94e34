// Runs a pool's `look` and `extra`, which must be bound, and reads what they give.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "cpu/pool.h"

namespace mote::draw {

// Where `look` leaves its outputs, but for the position.
cpu::Looks find_looks(cpu::Kernel& look, cpu::Columns columns, cpu::Scratch& scratch);

// Calls `visit(block, looks)` for each block of the page, as it is to be drawn.
template <class Visit>
void look_at_blocks(cpu::Pool& pool, cpu::Page& page, cpu::Scratch& scratch, Visit visit) {
  cpu::Kernel& look = pool.look.kernel();
  cpu::Looks looks = find_looks(look, page.columns(), scratch);
  for (std::uint32_t first = 0; first < page.count; first += cpu::kBlockSize) {
    looks.count = std::min<std::size_t>(cpu::kBlockSize, page.count - first);
    cpu::Columns block = page.columns().from(first);
    if (pool.interpolates()) {
      const cpu::Columns ahead = std::exchange(block, {scratch.batch.data()});
      looks.count = pool.look_back(ahead, looks.count, block);
    }
    look.run(block, looks.count, pool.table, scratch.registers.data());
    // Only the position is read straight from its columns: see Variant::records.
    for (std::size_t axis = 0; axis < 3; ++axis) {
      looks.position[axis] =
          look.output(ir::Output::Position + axis, block, scratch.registers.data());
    }
    visit(block, looks);
  }
}

// Breaks a tie in a sort: by instance, layer and id, and never by a place in memory.
inline std::uint64_t tie_of(const cpu::Pool& pool, cpu::Columns block, std::size_t particle) {
  const cpu::Word order = pool.table.column(ir::Input::Order)[block[ir::column::kRow][particle]];
  return std::uint64_t{order} << 32 | block[ir::column::kId][particle];
}

// What `extra` gives for a block. Making it overwrites what `look` left in the registers.
class Extras {
 public:
  Extras(cpu::Pool& pool, cpu::Columns block, std::size_t count, cpu::Scratch& scratch);

  ParticleExtra extra(std::size_t particle) const;
  CustomValues custom_values(std::size_t particle) const;
  Vec3 span(std::size_t particle) const { return vector(ir::Output::Span, particle); }
  Light light(std::size_t particle, Vec3 position) const;

 private:
  static constexpr std::size_t kFirst = index_of(ir::Output::ExtraHalves);

  const cpu::Source& output(ir::Output which) const { return outputs_[index_of(which) - kFirst]; }
  Vec3 vector(ir::Output first, std::size_t particle) const;

  std::array<cpu::Source, index_of(ir::Output::Radius) - kFirst> outputs_;
  const cpu::Word* ages_;
  double unit_seconds_;
};

// All that is known of one particle, whether or not it is in view.
struct Sighting {
  ParticleRecord record;
  ParticleExtra extra;
  Vec3 span;
  Light light;
  std::uint64_t tie = 0;
  cpu::Columns columns;  // from its own on
  CustomValues custom_values{};
};

// Calls `visit(sighting)` for each particle of the pool. `records` has room for a block.
template <class Visit>
void sight_each(cpu::Pool& pool, cpu::Scratch& scratch, ParticleRecord* records, Visit visit) {
  const bool is_custom = pool.program.appearance->custom.has_value();
  for (cpu::Page& page : pool.pages.in_use()) {
    look_at_blocks(pool, page, scratch, [&](cpu::Columns block, const cpu::Looks& looks) {
      pool.instructions.write_records(looks, 0, records);
      const Extras extras(pool, block, looks.count, scratch);
      for (std::size_t particle = 0; particle < looks.count; ++particle) {
        visit(Sighting{records[particle], extras.extra(particle), extras.span(particle),
                       extras.light(particle, records[particle].position),
                       tie_of(pool, block, particle), block.from(particle),
                       is_custom ? extras.custom_values(particle) : CustomValues{}});
      }
    });
  }
}

}  // namespace mote::draw
