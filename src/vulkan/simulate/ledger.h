// What the kernels write for the host to read. shaders/ledger.glsl has the same layout.
#pragma once

#include <array>
#include <cstdint>

#include "mote/vectors.h"

namespace mote::vulkan {

inline constexpr std::uint32_t kGroupSize = 128;
inline constexpr std::uint32_t kGroupsInARow = 32768;

struct Tally {
  std::uint32_t count;
  std::array<std::uint32_t, 3> groups;  // of a dispatch that covers them
};

// A ledger is one of these for each member, then a RowLedger for each row. The counts from `born`
// on only ever go up, and wrap round.
struct MemberLedger {
  std::array<Tally, 2> slots;
  Tally events;
  std::uint32_t held;  // alive, or waiting to be born
  std::uint32_t born;
  std::uint32_t died;
  std::uint32_t dropped;
  std::uint32_t thinned;
  std::uint32_t lost_events;
  std::uint32_t cues;
  std::uint32_t unused;
};

struct RowLedger {
  std::uint32_t held;
  std::uint32_t descendants;
};

using RowExtremes = std::array<std::uint32_t, 6>;

struct Cue {
  std::uint32_t member;
  std::uint32_t type;
  std::uint32_t age;
  std::uint32_t instance_index;
  std::uint32_t instance_generation;
  std::array<std::uint32_t, 2> clock;
  std::array<Vec3, 2> anchor;
  Vec3 place;
  Vec3 velocity;
  Vec3 normal;
};

// One slot of an inspected pool.
struct Sample {
  std::uint32_t life;  // 0 if it is empty, and then nothing else was written
  std::uint32_t age;
  std::uint32_t id;
  std::uint32_t row;
  std::uint32_t seed;
  std::uint32_t clock;
  Vec3 position;
  Vec3 velocity;
  float radius;
  float rotation;
  Rgba color;
  float frame;
};

}  // namespace mote::vulkan
