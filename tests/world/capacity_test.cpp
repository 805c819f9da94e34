#include "support/stage.h"

namespace mote::testing {
namespace {

using Capacity = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Capacity, ::testing::Values(0.5, 30.0, 144.0, kUneven));

std::vector<std::uint32_t> ids_of(Stage& stage) {
  std::vector<std::uint32_t> ids;
  for (const ParticleState& particle : stage.particles()) {
    ids.push_back(particle.id);
  }
  return ids;
}

TEST_P(Capacity, ABirthReplacesTheOneThatManyBeforeItInItsOwnInstance) {
  Stage stage(one_layer("rate: 10, capacity: 3"), GetParam());
  stage.start();
  stage.start();
  stage.run_until(2.05);
  EXPECT_EQ(ids_of(stage), (std::vector<std::uint32_t>{18, 19, 20, 18, 19, 20}));
  EXPECT_EQ(stage.counts().born, 42U);
  EXPECT_EQ(stage.counts().died, 36U);
  EXPECT_EQ(stage.counts().dropped, 0U);
}

// Births 0 and 1 fill it until 0.45 s and 0.55 s, so the next to find room are 5 and 6.
TEST_P(Capacity, AFullLayerDropsBirthsUntilOneDies) {
  Stage stage(one_layer("rate: 10, life: 0.45, capacity: 2, whenFull: drop"), GetParam());
  stage.start();
  stage.run_until(1.75);
  EXPECT_EQ(ids_of(stage), (std::vector<std::uint32_t>{15, 16}));
  EXPECT_EQ(stage.counts().born, 8U);
  EXPECT_EQ(stage.counts().dropped, 10U);
}

TEST(Capacity, ABurstKeepsItsLastBirthsOrItsFirst) {
  Stage replacing(one_layer("count: 10000000, capacity: 2"));
  Stage dropping(one_layer("count: 10000000, capacity: 2, whenFull: drop"));
  for (Stage* stage : {&replacing, &dropping}) {
    stage->play();
    stage->run_until(0.1);
  }
  EXPECT_EQ(ids_of(replacing), (std::vector<std::uint32_t>{9'999'998, 9'999'999}));
  EXPECT_EQ(ids_of(dropping), (std::vector<std::uint32_t>{0, 1}));
}

TEST_P(Capacity, OnlyAParticleThatDiesBeforeItIsReplacedHasAnEvent) {
  const std::string child = "child: {layers: [{count: 1, life: 100}]}\n";
  Stage replaced(one_layer("rate: 10, life: 0.21, capacity: 2, onDeath: child") + child,
                 GetParam());
  Stage dying(one_layer("rate: 10, life: 0.19, capacity: 2, onDeath: child") + child, GetParam());
  for (Stage* stage : {&replaced, &dying}) {
    stage->play();
    stage->run_until(2);
  }
  EXPECT_EQ(replaced.counts().alive, 2U);
  EXPECT_EQ(dying.counts().alive, 10U);
}

TEST(Capacity, TheWorldsLimitsHoldAndAreCounted) {
  Stage stage(one_layer("count: 700"), 60, {.max_particles = 1000, .max_instances = 2});
  EXPECT_TRUE(stage.play());
  EXPECT_TRUE(stage.play());
  EXPECT_FALSE(stage.play());
  stage.run_until(0.1);
  EXPECT_EQ(stage.counts().alive, 1000U);
  EXPECT_EQ(stage.counts().dropped, 400U);
  EXPECT_EQ(stage.world.counts().refused_plays, 1U);
}

}  // namespace
}  // namespace mote::testing
