#include <gtest/gtest.h>

#include <algorithm>

#include "bench/budget/barrage.h"
#include "mote/library.h"

namespace mote::bench::budget {
namespace {

std::vector<Census> play(Cast cast) {
  const Result<Barrage> barrage = Stage().play(Library::builtin()["explosion"], cast);
  EXPECT_TRUE(barrage);
  return barrage ? barrage->frames : std::vector<Census>(1);
}

std::uint64_t peak_of(const std::vector<Census>& frames) {
  return std::ranges::max(frames, {}, &Census::alive).alive;
}

TEST(Barrage, AsksForSeveralTimesTheBudget) {
  EXPECT_GT(peak_of(play(Cast::HeroesAlone)) * (kExplosions / kHeroes), 5 * kParticles);
}

TEST(Barrage, UsesNineTenthsOfTheBudgetAndNeverPassesIt) {
  const std::uint64_t peak = peak_of(play(Cast::Everyone));
  EXPECT_LE(peak, 20'000U);
  EXPECT_GE(peak, 18'000U);
}

TEST(Barrage, EachHeroHasAllOfItsParticlesInEveryFrame) {
  const std::vector<Census> crowded = play(Cast::Everyone);
  std::vector<Census> alone = play(Cast::HeroesAlone);
  ASSERT_GT(std::ranges::min(alone.front().heroes), 0U);
  ASSERT_GE(crowded.size(), alone.size());
  alone.resize(crowded.size());
  for (std::size_t frame = 0; frame < crowded.size(); ++frame) {
    ASSERT_EQ(crowded[frame].heroes, alone[frame].heroes) << "frame " << frame;
  }
}

TEST(Barrage, SharesAreOfTheBudgetAndOfWhatTheHeroesHaveAlone) {
  const Census crowded[] = {{5'000, {10, 20}}, {15'000, {0, 30}}, {100, {}}};
  const Census alone[] = {{40, {20, 20}}, {40, {10, 30}}};
  const BudgetUse use = compare(crowded, alone);
  EXPECT_EQ(use.peak, 15'000U);
  EXPECT_DOUBLE_EQ(use.peak_share, 0.75);
  EXPECT_DOUBLE_EQ(use.hero_share, 60.0 / 80);
}

}  // namespace
}  // namespace mote::bench::budget
