// What one dispatch of a member's kernel is told.
#pragma once

#include <cstdint>

#include "mote/vectors.h"

namespace mote::vulkan {

// What step.comp is to do.
enum class Task : std::uint32_t {
  Step,
  CatchUp,  // a step that leaves the bounds alone
  Census,   // one that only counts, buries and bounds: the living stay as they are stored
  Carry,    // clears, evicts and carries the rows that say so
};

// The uniforms of member.glsl.
struct Job {
  Vec3 gravity;
  Task task = Task::Step;
  Vec3 wind;
  std::uint32_t substep = 0;  // age units
  std::uint32_t tally = 0;    // the ledger's word that counts the pool's slots
  std::uint32_t capacity = 0;
  std::uint32_t event_capacity = 0;
  std::uint32_t cue_capacity = 0;
  std::uint32_t first = 0;  // the slot that inspection begins at
  std::uint32_t count = 0;  // of births, of the parent's events at the most, or of slots to inspect
  std::uint32_t runs = 0;
  // The quads of the depot at which these begin, or 0 for none.
  std::uint32_t solids = 0;
  std::uint32_t zones = 0;
  std::uint32_t depth = 0;
};

}  // namespace mote::vulkan
