#include <cmath>

#include "support/stage.h"

namespace mote::testing {
namespace {

using Clocks = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Clocks, frame_rates());

TEST(Clocks, AMoveInTheFirstStepComesAfterThePrewarm) {
  Stage stage(one_layer("rate: 10", "prewarm: 3"), 2);
  stage.world.move(stage.start(), {.position = {2, 0, 0}});
  stage.run_until(0.5);
  ASSERT_EQ(stage.counts().alive, 36U);
  for (const ParticleState& particle : stage.particles()) {
    EXPECT_NEAR(particle.position.x, particle.id <= 30 ? 0 : 0.4 * (particle.id - 30), kMillimetre);
  }
}

TEST(Clocks, SeekingEitherWayGivesTheBitsThatPlayingDoesAndLeavesOthersAlone) {
  const std::string file = one_layer(
      "rate: 30, life: [0.5, 1], speed: 3, spread: 90, turbulence: 1, gravity: 1, collide: true, "
      "onDeath: {layers: [{count: 2, life: 0.4}], cue: gone}");
  const Spot spot{.floor = -0.5};
  Stage played(file);
  played.start(spot, 7);
  played.run_until(9.51);

  for (const double from : {0.0, 3.0, 12.0}) {
    Stage stage(file);
    const Instance instance = stage.start(spot, 7);
    stage.run_until(from);
    const std::size_t heard = stage.world.events().size();
    ASSERT_EQ(stage.world.seek(instance, 9.51), Status::Ok);
    EXPECT_EQ(bits_of(stage.particles()), bits_of(played.particles())) << from;
    EXPECT_EQ(stage.world.events().size(), heard);
  }

  const auto before = bits_of(played.particles());
  const Instance other = played.start(spot, 8);
  played.world.seek(other, 2);
  played.world.kill(other);
  EXPECT_EQ(bits_of(played.particles()), before);
}

TEST(Clocks, AnInstanceCanBeRestartedInTheFrameInWhichItFinishes) {
  Stage stage(one_layer("count: 5, life: 0.5, jitter: 1"), 10);
  const Instance instance = stage.play({}, 1);
  stage.run_until(0.1);
  const auto first = bits_of(stage.particles());
  stage.run_until(0.5);
  ASSERT_EQ(stage.world.finished().size(), 1U);
  ASSERT_EQ(stage.world.restart(instance), Status::Ok);
  stage.run_until(0.6);
  EXPECT_EQ(bits_of(stage.particles()), first);

  ASSERT_EQ(stage.world.restart(instance, 2), Status::Ok);
  stage.run_until(0.7);
  EXPECT_EQ(stage.counts().alive, 5U);
  EXPECT_NE(bits_of(stage.particles()), first);
  stage.run_until(2);
  EXPECT_EQ(stage.world.restart(instance), Status::StaleInstance);
}

TEST_P(Clocks, TimeScalesMultiplyAndTheRealClockIgnoresTheWorlds) {
  Stage stage(one_layer("count: 1, speed: 1") +
                  "menu: {clock: real, layers: [{kind: sprite, count: 1, life: 9}]}",
              GetParam());
  stage.play();
  stage.world.set_time_scale(stage.play(), 3);
  stage.world.play(stage.library["menu"]);
  stage.world.set_time_scale(0.5);
  stage.run_until(1);
  stage.world.hit_stop(0.25);
  stage.run_until(2);
  stage.world.set_time_scale(0);
  stage.run_until(3);
  const auto particles = stage.particles();
  EXPECT_NEAR(particles.at(0).position.y, 0.875, 1e-4);
  EXPECT_NEAR(particles.at(1).position.y, 2.625, 1e-4);
  EXPECT_NEAR(particles.at(2).age, 3, 1e-5);
}

TEST(Clocks, SlowMotionIsDrawnSmoothlyWithOrWithoutAFixedStep) {
  for (const double fixed_step : {0.0, 1.0 / 60}) {
    Stage stage(one_layer("count: 1, speed: 1"), 240, {.fixed_step = fixed_step});
    stage.world.set_time_scale(0.1);
    stage.play();
    DrawList list;
    for (int frame = 1; frame <= 200; ++frame) {
      stage.run_until(frame / 240.0);
      ASSERT_EQ(stage.world.collect({.position = {0, 0, 5}}, list), Status::Ok);
      ASSERT_EQ(list.data().records.size(), 1U);
      ASSERT_NEAR(list.data().records[0].position.y, frame * 0.1 / 240, 1e-6) << fixed_step;
    }
  }
}

TEST(Clocks, WithAFixedStepTheHostsFramesChangeNoBit) {
  const auto play = [](double fps) {
    Stage stage(one_layer("rate: 50, speed: 2, spread: 90, turbulence: 1, drag: 1"), fps,
                {.fixed_step = 0.02});
    stage.start();
    stage.run_until(1.51);
    return bits_of(stage.particles());
  };
  EXPECT_EQ(play(144), play(kUneven));
  EXPECT_EQ(play(144), play(2));
}

TEST(Clocks, WithAFixedStepNothingIsDrawnBeforeItsBirth) {
  Stage stage(one_layer("rate: 1000, speed: 1"), 60, {.fixed_step = 0.1});
  stage.start();
  stage.run_until(0.0305);
  DrawList list;
  stage.world.collect({.position = {0, 0, 5}}, list);
  EXPECT_EQ(list.data().records.size(), 31U);
}

TEST(Clocks, AHugeStepReplaysOnlyWhatCouldBeAliveAndCountsTheCuesThatItSkips) {
  Stage stage(one_layer("rate: 1000, life: 0.1, onDeath: {layers: [{count: 1, life: 0.05}]}",
                        "loop: 1\n  cues: [{at: 0.5, name: tick}]"));
  stage.start();
  ASSERT_EQ(stage.world.step(86'400), Status::Ok);
  EXPECT_EQ(stage.counts().alive, 150U);
  EXPECT_EQ(stage.world.events().size() + stage.world.counts().lost_events, 86'400U);
}

}  // namespace
}  // namespace mote::testing
