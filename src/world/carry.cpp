// Moves the particles of an instance whose anchor has moved, or in local space, whose frame has.
#include <utility>

#include "base/geometry.h"
#include "cpu/trail.h"
#include "world/live_layer.h"

namespace mote::world {
namespace {

namespace column = ir::column;

// The world's gravity and wind do not shrink with the spot, so what they did in a tiny frame can
// grow without bound in a huge one.
Vec3 carried(const Axes& change, Vec3 v) {
  constexpr float kGreatest = 1e15f;
  const Vec3 result = change * v;
  return is_finite(result) && largest_magnitude(result) < kGreatest ? result : v;
}

}  // namespace

void LiveLayer::note_carry(Emitter& emitter, const Path& path) {
  const Position anchor = path.anchor_for(program_.is_local);
  const Axes axes = program_.is_local ? path.axes() : Axes{};
  if (emitter.has_particles() && (emitter.anchor != anchor || emitter.axes != axes)) {
    emitter.anchor_shift = emitter.anchor - anchor;
    emitter.carry = emitter.axes == axes ? Axes{} : change_between(emitter.axes, axes);
    emitter.must_carry = true;
    must_carry_ = true;
  }
  emitter.anchor = anchor;
  emitter.axes = axes;
}

void LiveLayer::carry_particles() {
  for (cpu::Page& page : pool_.pages.in_use()) {
    const cpu::Columns columns = page.columns();
    for (std::size_t particle = 0; particle < page.count; ++particle) {
      const Emitter& emitter = emitters_[columns[column::kRow][particle]];
      if (!emitter.must_carry) {
        continue;
      }
      const auto carry = [&](Vec3 place) {
        return program_.is_local ? carried(emitter.carry, place) : place + emitter.anchor_shift;
      };
      const auto carry_column = [&](std::uint32_t first) {
        columns.set_vector(first, particle, carry(columns.vector(first, particle)));
      };
      carry_column(column::kPosition);
      if (program_.is_local) {
        carry_column(column::kVelocity);
      }
      if (program_.is_local && program_.heading_column != column::kNone) {
        carry_column(program_.heading_column);
      }
      if (program_.trail) {
        cpu::Trail(*program_.trail, columns, particle).carry(carry);
      }
      if (program_.meets_floor() && emitter.anchor_shift.y != 0) {
        ir::Word& floor = columns[program_.floor_column][particle];
        floor = ir::to_word(ir::to_float(floor) + emitter.anchor_shift.y);
      }
    }
  }
  for (Emitter& emitter : emitters_) {
    if (std::exchange(emitter.must_carry, false) && emitter.anchor_shift.y != 0 &&
        program_.meets_floor()) {
      pool_.even.forget(program_.floor_column);
    }
  }
}

}  // namespace mote::world
