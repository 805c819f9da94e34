#include <limits>

#include "support/stage.h"

namespace mote::testing {
namespace {

using LifeCycle = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, LifeCycle, frame_rates());

TEST_P(LifeCycle, AChildStartsWhereAndWhenItsParentDied) {
  Stage stage(one_layer("count: 1, life: 0.777, speed: 10, onDeath: {play: child, inherit: 0.5}") +
                  "child: {layers: [{kind: sprite, count: 1, life: 9, inherit: 3}]}",
              GetParam());
  stage.play({.position = {1, 0, 0}, .scale = 2});
  stage.run_until(1);
  const ParticleState child = stage.only_particle();
  EXPECT_EQ(child.effect, "child");
  EXPECT_NEAR(child.age, 0.223, 1e-5);
  EXPECT_FLOAT_EQ(child.radius, 0.2f);
  EXPECT_TRUE(is_near(child.velocity, {0, 10, 0}));
  EXPECT_TRUE(is_near(child.position, {1, 20 * 0.777 + 10 * 0.223, 0}));
}

TEST(LifeCycle, AChainOfEventsRunsWithinOneStep) {
  Stage stage(one_layer("count: 2, life: 0.1, onDeath: second") +
                  "second: {layers: [{count: 3, life: 0.2, onDeath: third}]}\n"
                  "third: {layers: [{count: 1, life: 9}]}",
              1);
  stage.play();
  stage.run_until(1);
  ASSERT_EQ(stage.counts().alive, 6U);
  EXPECT_NEAR(stage.particles()[0].age, 0.7, 1e-5);
}

TEST(LifeCycle, AnEventFiresByItsChance) {
  Stage stage(one_layer("count: 20000, life: 0.1, onDeath: {play: child, chance: 0.25}") +
              "child: {layers: [{count: 1, life: 9}]}");
  stage.play();
  stage.run_until(0.2);
  EXPECT_NEAR(static_cast<double>(stage.counts().alive), 5000, 200);
}

TEST(LifeCycle, AFinishedInstanceComesBackOnlyIfTheWorldHasRoom) {
  Stage stage(one_layer("count: 1, life: 0.1"), 1, {.max_instances = 1});
  const Instance finished = stage.play();
  stage.run_until(1);
  EXPECT_TRUE(stage.play());
  EXPECT_EQ(stage.world.restart(finished), Status::WorldFull);
  EXPECT_EQ(stage.world.seek(finished, 0), Status::WorldFull);
  EXPECT_EQ(stage.world.counts().instances, 1U);
}

TEST(LifeCycle, EventsPlayInTheStepAfterManyInstancesFinished) {
  Stage stage(
      one_layer("count: 1, life: 1.5, onDeath: brief") + "brief: {layers: [{count: 1, life: 0.9}]}",
      1);
  stage.play();
  for (int copy = 0; copy < 3; ++copy) {
    stage.world.play(stage.library["brief"]);
  }
  stage.run_until(2);
  EXPECT_EQ(stage.only_particle().effect, "brief");
}

TEST(LifeCycle, AReloadGivesAFinishedInstanceNoBirths) {
  Stage stage(one_layer("count: 1, life: 0.1") + "other: {layers: [{count: 0, delay: 9}]}", 2);
  const Instance other = stage.world.play(stage.library["other"]);
  stage.start();
  stage.run_until(0.5);
  stage.load(one_layer("name: stream, rate: 10"));
  stage.world.seek(other, 0.1);
  ASSERT_EQ(stage.counts().alive, 0U);
  stage.run_until(2);
  EXPECT_EQ(stage.counts().born, 1U);
}

TEST(LifeCycle, ClearingLeavesNothingAndOldHandlesStayStale) {
  Stage stage(one_layer("rate: 10"));
  const Instance old = stage.start();
  stage.run_until(1);
  stage.world.clear();
  EXPECT_EQ(stage.counts().born, 0U);
  EXPECT_TRUE(stage.world.is_playing(stage.start()));
  EXPECT_FALSE(stage.world.is_playing(old));
}

TEST(LifeCycle, AnInstanceOutlivesItsLibrary) {
  Stage stage(one_layer("rate: 10"));
  stage.start();
  stage.library = Library();
  stage.run_until(1.05);
  EXPECT_EQ(stage.counts().alive, 11U);
}

TEST(LifeCycle, BadArgumentsAreRefusedAndChangeNothing) {
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  Stage stage(one_layer("rate: 10 * heat", "parameters: {heat: 1}"));
  const Instance instance = stage.start();
  for (const Spot& spot : {Spot{.position = {kNan, 0, 0}}, Spot{.normal = {0, kNan, 0}},
                           Spot{.scale = 0}, Spot{.scale = kNan}, Spot{.floor = kNan}}) {
    EXPECT_FALSE(stage.play(spot));
    EXPECT_EQ(stage.world.move(instance, spot), Status::InvalidArgument);
  }
  EXPECT_FALSE(stage.world.play(stage.library["no such effect"]));
  EXPECT_EQ(stage.world.set(instance, {"heat", kNan}), Status::InvalidArgument);
  EXPECT_EQ(stage.world.set(instance, {"heat", Vec3{}}), Status::UnknownParameter);
  EXPECT_EQ(stage.world.set(instance, {"cold", 1.0f}), Status::UnknownParameter);
  EXPECT_EQ(stage.world.step(-1), Status::InvalidArgument);
  EXPECT_EQ(stage.world.step(kNan), Status::InvalidArgument);
  EXPECT_EQ(stage.world.step(1, {kNan, 0, 0}), Status::InvalidArgument);
  EXPECT_EQ(stage.world.set_gravity({kNan, 0, 0}), Status::InvalidArgument);
  stage.run_until(1.05);
  EXPECT_EQ(stage.counts().born, 11U);
}

TEST(LifeCycle, ASpotThatTravelsFarKeepsItsParticlesPrecise) {
  Stage stage(one_layer("rate: 10, life: 1"));
  const Instance instance = stage.start({.position = {1e7, 0, 0}});
  stage.run_until(100.05, [&](double end) {
    stage.world.move(instance, {.position = {1e7 + 300 * end, 0, 0}});
  });
  for (const ParticleState& particle : stage.particles()) {
    EXPECT_TRUE(is_near(particle.position, {1e7 + 30.0 * particle.id, 0, 0}));
  }
}

}  // namespace
}  // namespace mote::testing
