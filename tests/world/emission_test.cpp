#include <cmath>
#include <numbers>

#include "support/stage.h"

namespace mote::testing {
namespace {

using Emission = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Emission, frame_rates());

TEST_P(Emission, BurstsAtOneMomentAllFireAndALoopRepeatsThem) {
  Stage stage(one_layer("count: 1, delay: 0.1, bursts: [{count: 10}, {at: 0.5, count: 100, repeat: "
                        "2, every: 0.3}]",
                        "loop: 1"),
              GetParam());
  stage.start();
  stage.run_until(2.7);
  EXPECT_EQ(stage.counts().born, 2U * 211 + 111);
}

TEST(Emission, LiveBoundsHoldTheParticlesWithTheirRadii) {
  Stage stage(one_layer("count: 2, offset: [id * 3, 0, 0], radius: 0.5, delay: 1"));
  const Instance instance = stage.play({.position = {10, 0, 0}});
  stage.play({.position = {-90, 0, 0}});
  stage.run_until(0.5);
  EXPECT_FALSE(stage.world.live_bounds(instance));
  EXPECT_FALSE(stage.world.declared_bounds(instance));
  stage.run_until(1.5);
  EXPECT_EQ(stage.world.live_bounds(instance)->min, (Position{9.5, -0.5, -0.5}));
  EXPECT_EQ(stage.world.live_bounds(instance)->max, (Position{13.5, 0.5, 0.5}));
}

// Straight lines between the frames would lie 2.2 cm inside the circle.
TEST(Emission, BirthsFollowACurvedPathBetweenFrames) {
  const auto on_circle = [](double time) {
    const double angle = 4 * std::numbers::pi * time;
    return Spot{.position = {std::cos(angle), 0, std::sin(angle)}};
  };
  Stage stage(one_layer("rate: 1000, life: 0.5"), 30);
  const Instance instance = stage.start(on_circle(0));
  stage.run_until(1, [&](double end) { stage.world.move(instance, on_circle(end)); });
  for (const ParticleState& particle : stage.particles()) {
    EXPECT_NEAR(length(particle.position - Position{}), 1, kMillimetre);
  }
}

const Axes quarter_turn_about_y{.x = {0, 0, -1}, .z = {1, 0, 0}};

TEST_P(Emission, AMirroredTransformGivesTheMirrorImage) {
  const Spot mirrored{.axes = Axes{.x = {-1, 0, 0}}};
  Stage stage(
      one_layer(
          "count: 1, box: 1, jitter: 1, from: cone, speed: 1, spread: 50, up: true, vortex: 2"),
      GetParam());
  stage.play();
  stage.play(mirrored);
  stage.run_until(1);
  const Position plain = stage.particles().at(0).position;
  EXPECT_TRUE(is_near(stage.particles().at(1).position, {-plain.x, plain.y, plain.z}));
}

TEST(Emission, AnyTransformIsAppliedAsItsMatrix) {
  const std::vector<Axes> transforms = {{{2, 1, 0}, {-1, 3, 0.5}, {0.2f, 0, -4}},
                                        {{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
                                        {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}},
                                        {{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
                                        {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
  for (const Axes& axes : transforms) {
    Stage stage(one_layer("count: 1, offset: [1, 2, 3]"));
    stage.play({.axes = axes});
    stage.run_until(0);
    EXPECT_TRUE(is_near(stage.only_particle().position,
                        Position{} + (axes.x + axes.y * 2 + axes.z * 3), 1e-5));
  }
  EXPECT_FALSE(Stage(one_layer("count: 1")).play({.axes = Axes{.y = {1, 0, 0}}}));
}

TEST_P(Emission, ParticlesInLocalSpaceMoveWithTheSpot) {
  Stage stage(one_layer("count: 1, offset: [1, 0, 0], velocity: [1, 0, 0], space: local"),
              GetParam());
  const Instance instance = stage.play();
  stage.run_until(1);
  stage.world.move(instance, {.position = {500, 0, 0}, .scale = 2, .axes = quarter_turn_about_y});
  stage.run_until(2);
  EXPECT_TRUE(is_near(stage.only_particle().position, {500, 0, -6}));
  EXPECT_FLOAT_EQ(stage.only_particle().radius, 0.2f);
}

TEST_P(Emission, WrappedWeatherStaysEvenAroundAFastSpot) {
  Stage stage(
      one_layer("count: 4000, box: [5, 0, 5], offset: [0, 8, 0], velocity: [0, -1, 3], wrap: true"),
      GetParam());
  const Instance instance = stage.play();
  stage.run_until(0);
  const auto born = stage.particles();
  stage.run_until(2, [&](double end) {
    stage.world.move(instance, {.position = {203 * end, 0, 0}});
  });
  for (const ParticleState& particle : stage.particles()) {
    ASSERT_LE(std::abs(particle.position.x - 406), 5.001);
    ASSERT_LE(std::abs(particle.position.z), 5.001);
    // It has not been dragged along: it is a whole number of tiles from where it would have been.
    ASSERT_NEAR(std::remainder(particle.position.x - born[particle.id].position.x, 10), 0,
                kMillimetre);
    ASSERT_NEAR(particle.position.y, 6, kMillimetre);
  }
}

}  // namespace
}  // namespace mote::testing
