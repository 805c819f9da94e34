#include "support/stage.h"

namespace mote::testing {
namespace {

using LiveChange = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, LiveChange, frame_rates());

TEST(LiveChange, LayersAreMatchedByNameAndPastBurstsStayPast) {
  Stage stage("test: {layers: [{name: a, rate: 10, life: 1}, {name: b, count: 5, life: 9}]}");
  stage.start();
  stage.run_until(1.05);
  stage.load(
      "test: {layers: [{name: c, count: 7}, {name: b, count: 6}, {name: d, rate: 2, life: 9}]}");
  stage.run_until(3);
  EXPECT_EQ(stage.counts().born, 11U + 5U + 4U);
  EXPECT_EQ(stage.counts().alive, 5U + 4U);
}

TEST(LiveChange, OldPoolsAreFreedOnceTheyHaveDrained) {
  Stage stage(one_layer("rate: 10, life: 0.5"));
  stage.start();
  for (int second = 1; second <= 5; ++second) {
    stage.load(one_layer("rate: 10, life: 0.5"));
    stage.run_until(second);
  }
  EXPECT_EQ(stage.world.layer_count(), 1U);
  EXPECT_EQ(stage.counts().born, 51U);
}

TEST(LiveChange, ABrokenFileLeavesTheOldEffectPlaying) {
  Stage stage(one_layer("rate: 10"));
  stage.start();
  EXPECT_FALSE(stage.library.load_text(one_layer("rate: 99, life: -1")));
  stage.run_until(1.05);
  EXPECT_EQ(stage.counts().born, 11U);
}

TEST_P(LiveChange, WhatWasFixedAtBirthStaysFixed) {
  Stage stage(one_layer("rate: 1, radius: size, opacity: size", "parameters: {size: 0.25}"),
              GetParam());
  const Instance instance = stage.start();
  stage.run_until(0.5);
  stage.world.set(instance, {"size", 0.5f});
  stage.world.move(instance, {.scale = 3});
  stage.run_until(1.5);
  const auto particles = stage.particles();
  ASSERT_EQ(particles.size(), 2U);
  EXPECT_EQ(particles[0].radius, 0.25f);
  EXPECT_EQ(particles[1].radius, 1.5f);
  EXPECT_EQ(particles[0].alpha, 0.5f);
}

TEST(LiveChange, TheHostsParametersOutliveAReloadAndTheRestTakeNewDefaults) {
  Stage stage(one_layer("rate: 1, velocity: [a, b, 0]", "parameters: {a: 1, b: 2}"));
  const Instance instance = stage.start();
  stage.world.set(instance, {"a", 7.0f});
  stage.load(one_layer("rate: 1, velocity: [a, b, c]", "parameters: {c: 0, b: 3, a: 4}"));
  EXPECT_EQ(stage.world.set(instance, {"c", 9.0f}), Status::Ok);
  stage.run_until(0.5);
  EXPECT_EQ(stage.only_particle().velocity, (Vec3{7, 3, 9}));
}

}  // namespace
}  // namespace mote::testing
