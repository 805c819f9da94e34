// With a fixed step, the simulation runs up to a step ahead of the host's time. Particles are drawn
// that far back along their last move.
#include <algorithm>

#include "cpu/pool.h"

namespace mote::cpu {

using ir::to_float;
using ir::to_word;
namespace column = ir::column;

// Before a move the columns take the position, and after it the difference.
void Pool::note_travel(Columns block, std::size_t count, bool has_moved) {
  const Word* const steps = table.column(ir::Input::Step);
  for (std::uint32_t axis = 0; axis < kTravelColumns; ++axis) {
    const Word* const positions = block[column::kPosition + axis];
    Word* const travels = block[program.column_count + axis];
    for (std::size_t particle = 0; particle < count; ++particle) {
      if (steps[block[column::kRow][particle]] != 0 || block[column::kAge][particle] == 0) {
        const float from = has_moved ? to_float(travels[particle]) : 0;
        travels[particle] = to_word(to_float(positions[particle]) - from);
      }
    }
  }
}

std::size_t Pool::look_back(Columns block, std::size_t count, Columns earlier) const {
  const Word* const aheads = table.column(ir::Input::Ahead);
  const auto step = static_cast<Word>(fixed_step_ >> program.age_shift);
  std::size_t born = 0;
  for (std::size_t particle = 0; particle < count; ++particle) {
    const Word ahead = aheads[block[column::kRow][particle]];
    const Word age = block[column::kAge][particle];
    if (age < ahead) {
      continue;
    }
    for (std::uint32_t index = 0; index < program.column_count; ++index) {
      earlier[index][born] = block[index][particle];
    }
    const float share =
        static_cast<float>(ahead) / static_cast<float>(std::max(std::min(step, age), Word{1}));
    for (std::uint32_t axis = 0; axis < kTravelColumns; ++axis) {
      Word& position = earlier[column::kPosition + axis][born];
      position = to_word(to_float(position) -
                         to_float(block[program.column_count + axis][particle]) * share);
    }
    earlier[column::kAge][born++] = age - ahead;
  }
  std::fill_n(earlier[column::kRow] + born, kMaxLanes, 0);
  return born;
}

}  // namespace mote::cpu
