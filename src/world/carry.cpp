// Moves the particles of an instance whose anchor has moved, or in local space, whose frame has.
#include "base/geometry.h"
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

void store(cpu::Columns columns, std::uint32_t first, std::size_t particle, Vec3 v) {
  columns[first][particle] = ir::to_word(v.x);
  columns[first + 1][particle] = ir::to_word(v.y);
  columns[first + 2][particle] = ir::to_word(v.z);
}

}  // namespace

void LiveLayer::note_carry(Emitter& emitter, const Path& path) {
  const Position anchor = path.anchor_for(program_.is_local);
  const Axes axes = program_.is_local ? path.axes() : Axes{};
  if (emitter.alive > 0 && (emitter.anchor != anchor || emitter.axes != axes)) {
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
      const Vec3 position = columns.vector(column::kPosition, particle);
      if (program_.is_local) {
        store(columns, column::kPosition, particle, carried(emitter.carry, position));
        store(columns, column::kVelocity, particle,
              carried(emitter.carry, columns.vector(column::kVelocity, particle)));
      } else {
        store(columns, column::kPosition, particle, position + emitter.anchor_shift);
      }
      if (program_.meets_floor()) {
        ir::Word& floor = columns[program_.floor_column][particle];
        floor = ir::to_word(ir::to_float(floor) + emitter.anchor_shift.y);
      }
    }
  }
  for (Emitter& emitter : emitters_) {
    emitter.must_carry = false;
  }
}

}  // namespace mote::world
