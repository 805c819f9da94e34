// A crowd of explosions played at once, which asks for many times the world's budget.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

#include "bench/bench.h"
#include "mote/result.h"
#include "mote/world.h"

namespace mote::bench::budget {

inline constexpr std::uint32_t kExplosions = 500;
inline constexpr std::uint32_t kHeroes = 10;
inline constexpr std::uint32_t kParticles = 20'000;

enum class Cast : std::uint8_t {
  Everyone,     // under the budget
  HeroesAlone,  // with the same spots and seeds, and no budget
};

// The particles alive at the end of a frame.
struct Census {
  std::uint64_t alive = 0;
  std::array<std::uint64_t, kHeroes> heroes{};  // in each one's own layers
};

struct Barrage {
  std::vector<Census> frames;
  std::chrono::duration<double, std::nano> time{};  // spent in playing, stepping and collecting
};

// Steps and collects until every explosion has finished. A stage can be used again, as a game's is.
class Stage {
 public:
  Result<Barrage> play(const Effect& explosion, Cast cast);

 private:
  World world_;
  DrawList list_;
};

BudgetUse compare(std::span<const Census> everyone, std::span<const Census> heroes_alone);

// Of the built-in explosion.
Result<Measurement> measure();

}  // namespace mote::bench::budget
