// Everything that is written in SIMD. It is compiled once for each instruction set.
#pragma once

#include <array>
#include <cstdint>

#include "cpu/step.h"
#include "mote/draw_list.h"
#include "mote/simd.h"
#include "scene/current.h"

namespace mote::cpu {

// One substep for particles that each have a clock of their own.
struct Substep {
  Word* units_left = nullptr;  // of the step, for each particle; it takes up to `length` of them
  std::int32_t length = 0;
  float unit_seconds = 0;
  Word* dt = nullptr;
  Word* lag = nullptr;
};

// A point is inside where dot(normal, point) + offset is at least 0.
struct Plane {
  Vec3 normal;
  float offset = 0;
};
// The near plane comes first.
using Frustum = std::array<Plane, 6>;

struct Box {
  Vec3 min;
  Vec3 max;
};

// The outputs of `look` for a block.
struct Looks {
  std::array<Source, 3> position;
  std::array<Source, 3> origin;
  Source reach;
  std::array<Source, 4> halves;
  Source form;
  std::size_t count = 0;
  // In place of `halves` 0, 2 and 3: the operands of the HalvesOfLines that would give each.
  bool has_lines = false;
  std::array<std::array<Source, ir::kMaxOperands>, 3> lines{};
};

// Balls that each move in a straight line.
struct Paths {
  std::array<const Word*, 6> anchor;  // as Input::Anchor holds it
  std::array<const Word*, 3> from;
  std::array<const Word*, 3> to;
  Source radius;
  std::size_t count = 0;
};

// What counts as near a collider: this many metres, and this share of the distances involved.
inline constexpr float kNearMargin = 0.01f;
inline constexpr float kRoundingMargin = 1e-6f;

struct CurrentSample {
  const scene::Current* current = nullptr;
  float left = 0;       // the share of its strength at the end of the step...
  float faded = 0;      // ...and how much more it had at the start
  Source step_to_come;  // for each particle, as a share of the step
  std::array<Word*, 3> sum;
};

// A function that finds particles writes their indices, in order, to `found`, which needs room for
// all of them and kMaxLanes more. It returns how many there are.
struct InstructionSet {
  // Bit n of `uniform_operands` is set if operand n is the same for every particle.
  StepFunction (*step_for)(ir::Op op, unsigned uniform_operands, bool reads_columns);
  // Fetches `table_column` for each particle's instance.
  StepFunction gather;

  // Adds `units` to each age, and finds those that have reached their life. Indices start at
  // `first`.
  std::size_t (*age_and_find_dead)(Columns block, std::size_t count, std::int32_t units,
                                   std::uint32_t first, std::uint32_t* found);
  // Ages each particle, and gives it the part of the substep for which it is alive.
  void (*begin_substep)(Columns block, std::size_t count, const Substep& substep);
  std::size_t (*find_below)(const Word* height, const Word* floor, Source radius, std::size_t count,
                            std::uint32_t* found);

  // A box in the world around all that is near the paths.
  Box (*bound_paths)(const Paths& paths);
  std::size_t (*find_near)(const Paths& paths, const scene::Extent& extent, std::uint32_t* found);
  // Along one axis, where each particle will be halfway through its move.
  void (*find_middles)(const Word* position, const Word* velocity, const Word* dt,
                       std::size_t count, Word* middles);
  // Adds the zone's flow at the end of each path to its sum.
  void (*add_current)(const Paths& paths, const CurrentSample& sample);

  // Writes exactly `looks.count` records, and returns a box around their positions.
  Box (*write_records)(const Looks& looks, std::uint16_t material, ParticleRecord* records);
  // Also writes every particle's distance from the near plane to `depths`.
  std::size_t (*find_visible)(const Looks& looks, const Frustum& frustum, Word* depths,
                              std::uint32_t* found);
};

// One that is not supported gives way to the best that is.
const InstructionSet& instruction_set(Simd simd);

}  // namespace mote::cpu
