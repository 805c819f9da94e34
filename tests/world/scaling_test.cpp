#include <algorithm>
#include <set>

#include "support/stage.h"

namespace mote::testing {
namespace {

const std::string tiered =
    "test:\n"
    "  bounds: 1\n"
    "  detail: {distance: [10, 50]}\n"
    "  layers:\n"
    "    - {name: core, kind: sprite, count: 100, jitter: 1}\n"
    "    - {name: middle, kind: sprite, count: 1000, jitter: 1, quality: medium}\n"
    "    - {name: extra, kind: sprite, count: 1000, jitter: 1, quality: ultra}\n";

using Shown = std::set<std::tuple<std::string, std::uint32_t, double>>;

Shown shown(Stage& stage, const Spot& spot = {}) {
  stage.play(spot);
  stage.run_until(0.1);
  Shown all;
  for (const ParticleState& particle : stage.particles()) {
    all.emplace(particle.layer, particle.id, particle.position.x);
  }
  return all;
}

std::size_t count_of(const Shown& all, const std::string& layer) {
  return std::ranges::count(all, layer, [](const auto& particle) { return std::get<0>(particle); });
}

TEST(Scaling, ALowerTierShowsASubsetAndNeverCutsTheCore) {
  Shown above;
  for (const auto& [quality, density, count] : {std::tuple{Quality::Ultra, 1.0f, 2100},
                                                {Quality::High, 1.0f, 1100},
                                                {Quality::Medium, 0.5f, 600},
                                                {Quality::Medium, 0.2f, 300},
                                                {Quality::Potato, 0.2f, 100},
                                                {Quality::Off, 1.0f, 0}}) {
    Stage stage(tiered);
    ASSERT_EQ(stage.world.set_quality(quality, density), Status::Ok);
    const Shown now = shown(stage);
    EXPECT_NEAR(static_cast<double>(now.size()), count, 2);
    EXPECT_TRUE(above.empty() || std::ranges::includes(above, now));
    EXPECT_EQ(stage.counts().born + stage.counts().thinned, 2100U);
    above = now;
  }
}

TEST(Scaling, LoweringTheQualityLeavesWhatIsAlive) {
  Stage stage(one_layer("rate: 10, quality: high"));
  stage.start();
  stage.run_until(1.05);
  stage.world.set_quality(Quality::Low);
  stage.run_until(2.05);
  stage.world.set_quality(Quality::High);
  stage.run_until(2.15);
  EXPECT_EQ(stage.counts().alive, 12U);
  EXPECT_EQ(stage.particles().back().id, 21U);
}

Shown shown_from(const std::string& file, double distance) {
  Stage stage(file);
  const std::array viewers{Camera{.position = {0, 0, 900}},
                           Camera{.position = {0, 0, distance}, .fov = 90}};
  EXPECT_EQ(stage.world.set_viewers(viewers), Status::Ok);
  return shown(stage);
}

TEST(Scaling, DetailFallsWithTheNearestViewersDistance) {
  EXPECT_EQ(shown_from(tiered, 10).size(), 2100U);
  const Shown halfway = shown_from(tiered, 30);
  EXPECT_NEAR(static_cast<double>(count_of(halfway, "middle")), 500, 2);
  EXPECT_EQ(count_of(halfway, "extra"), 0U);
  EXPECT_EQ(shown_from(tiered, 80).size(), 100U);
}

// With a field of 90 degrees, a box 2 m across is 1 / distance of the picture's height.
TEST(Scaling, ASmallEffectOnScreenGivesWayToItsFallback) {
  std::string file = tiered + "    - {name: far, kind: sprite, count: 1, fallback: true}\n";
  file.replace(file.find("distance: [10, 50]"), 18, "screenSize: [0.1, 0.02]");
  EXPECT_EQ(shown_from(file, 9.9).size(), 2100U);
  EXPECT_EQ(count_of(shown_from(file, 49), "core"), 100U);
  const Shown far = shown_from(file, 51);
  EXPECT_EQ(far.size(), 1U);
  EXPECT_EQ(count_of(far, "far"), 1U);
}

TEST(Scaling, AnEffectSleepsOffScreenAndHasCaughtUpWhenItIsSeenAgain) {
  const std::string file =
      one_layer("rate: 10, life: 2, speed: [0, 1], drag: 1", "bounds: 2\n  sleep: true");
  const Camera facing{.position = {0, 0, 10}};
  const Camera away{.position = {0, 0, 10}, .forward = {0, 0, 1}};
  for (const double nap : {0.5, 30.0}) {
    Stage watched(file);
    Stage napping(file);
    for (Stage* stage : {&watched, &napping}) {
      stage->start();
      stage->world.set_viewers({&facing, 1});
      stage->run_until(1.05);
    }
    napping.world.set_viewers({&away, 1});
    napping.run_until(1.05 + nap);
    EXPECT_EQ(napping.counts().born, 11U);
    EXPECT_EQ(napping.counts().alive, nap < 2 ? 11U : 0U);

    napping.world.set_viewers({&facing, 1});
    napping.run_until(1.06 + nap);
    watched.run_until(1.06 + nap);
    const auto expected = watched.particles();
    ASSERT_EQ(napping.counts().alive, expected.size());
    for (std::size_t index = 0; index < expected.size(); ++index) {
      EXPECT_TRUE(is_near(napping.particles()[index].position, expected[index].position));
    }
  }
}

TEST(Scaling, ABudgetThinsAmbientEffectsFirstAndEvenly) {
  Stage stage(one_layer("rate: 1000, life: 1"));
  stage.world.set_budget(2600);
  std::vector<Instance> instances;
  for (const Budget budget : {Budget::Ambient, Budget::Ambient, Budget::Combat, Budget::Hero}) {
    instances.push_back(stage.world.start(stage.library["test"], {}, {.budget = budget}));
  }
  stage.run_until(3, [&](double /*end*/) { ASSERT_LE(stage.counts().alive, 2600U); });
  EXPECT_NEAR(static_cast<double>(stage.world.alive(instances[0])), 300, 20);
  EXPECT_NEAR(static_cast<double>(stage.world.alive(instances[1])), 300, 20);
  EXPECT_EQ(stage.world.alive(instances[2]), 1000U);
  EXPECT_EQ(stage.world.alive(instances[3]), 1000U);
}

TEST(Scaling, LowerClassesMakeWayForAHeroThatComesLateAndForASmallerBudget) {
  Stage stage(one_layer("count: 600", "budget: ambient"));
  stage.world.set_budget(1000);
  stage.play();
  stage.play();
  stage.run_until(0.5);
  EXPECT_NEAR(static_cast<double>(stage.counts().alive), 1000, 2);
  const Instance hero = stage.world.play(stage.library["test"], {}, {.budget = Budget::Hero});
  stage.run_until(0.6);
  EXPECT_EQ(stage.world.alive(hero), 600U);
  EXPECT_EQ(stage.counts().alive, 1000U);
  stage.world.set_budget(700);
  stage.run_until(0.7);
  EXPECT_EQ(stage.world.alive(hero), 600U);
  EXPECT_EQ(stage.counts().alive, 700U);
}

}  // namespace
}  // namespace mote::testing
