#include <cmath>
#include <numbers>

#include "support/stage.h"

namespace mote::testing {
namespace {

using Motion = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Motion, frame_rates());

ParticleState after(double seconds, const std::string& keys, double fps, const Spot& spot = {},
                    Vec3 wind = {}) {
  Stage stage(one_layer("count: 1, " + keys), fps);
  stage.wind = wind;
  stage.play(spot);
  stage.run_until(seconds);
  return stage.only_particle();
}

TEST_P(Motion, PushDragAndWindTogetherAreSolvedExactlyAtAnyStep) {
  for (const double fps : {GetParam(), 1.0 / 3}) {
    const ParticleState particle =
        after(3, "velocity: [0, 0, 2], rise: 1.5, drag: 0.5, wind: 0.25", fps, {}, {8, 0, 0});
    const double faded = (1 - std::exp(-1.5)) / 0.5;
    EXPECT_TRUE(is_near(particle.position, {2 * (3 - faded), 3 * (3 - faded), 2 * faded}));
  }
}

TEST(Motion, OnlyASparkWithNoPushOfItsOwnFallsUnasked) {
  const auto fall = [](const std::string& keys) {
    return after(1, "speed: 0, drag: 0, " + keys, 60, {}, {5, 0, 0}).velocity.y;
  };
  EXPECT_NEAR(fall("kind: spark"), -9.81, 1e-4);
  EXPECT_NEAR(fall("kind: spark, rise: 1"), 1, 1e-4);
  EXPECT_NEAR(fall("kind: spark, gravity: [0, -2, 0]"), -2, 1e-4);
  EXPECT_EQ(fall("kind: flake"), 0);
  EXPECT_EQ(fall("kind: smoke"), 0);
}

TEST(Motion, SparksAndRingsIgnoreWind) {
  const auto drift = [](const std::string& kind) {
    return after(1, "speed: 0, kind: " + kind, 60, {}, {5, 0, 0}).velocity.x;
  };
  EXPECT_NEAR(drift("smoke"), 5 * (1 - std::exp(-1)), 1e-4);
  EXPECT_EQ(drift("spark"), 0);
  EXPECT_EQ(drift("ring"), 0);
}

TEST_P(Motion, ScaleMultipliesAnEffectsOwnPushes) {
  EXPECT_TRUE(
      is_near(after(1, "rise: 1, force: [3, 0, 0]", GetParam(), {.scale = 2}).velocity, {6, 2, 0}));
}

TEST(Motion, ALaunchIsAlongTheNormalUnlessItSaysUpOrThereIsNone) {
  const Spot tilted{.normal = {0, -3, 4}};
  EXPECT_TRUE(is_near(after(0, "speed: 2", 60, tilted).velocity, {0, -1.2f, 1.6f}));
  EXPECT_TRUE(is_near(after(0, "speed: 2, up: true", 60, tilted).velocity, {0, 2, 0}));
  EXPECT_TRUE(is_near(after(0, "speed: 2", 60, {.normal = {}}).velocity, {0, 2, 0}));
}

TEST(Motion, DirectionTakesThePlaceOfTheNormalInTheSpotsFrame) {
  EXPECT_TRUE(is_near(after(0, "speed: 10, direction: [3, 0, -4]", 60).velocity, {6, 0, -8}));
  EXPECT_TRUE(is_near(
      after(0, "speed: 2, direction: [0, -5, 0]", 60, {.normal = {1, 0, 0}}).velocity, {-2, 0, 0}));
}

TEST(Motion, AShapeIsTurnedOntoItsAxis) {
  const Position born =
      after(0, "from: {shape: cone, size: [0, 5, 0], axis: [3, 0, 4]}", 60).position;
  EXPECT_GT(born.x, 0);
  EXPECT_TRUE(is_near(born, {born.x, 0, born.x * 4 / 3}));
}

TEST(Motion, AFanIsEvenInItsAngleAndInItsTilt) {
  Stage stage(one_layer("count: 4000, speed: 1, direction: [1, 0, 0], fan: {angle: 60, tilt: 20}"));
  stage.play();
  stage.run_until(0);
  const auto share_within = [&](double angle, double tilt) {
    return share_of(stage.particles(), [&](const ParticleState& particle) {
      const Vec3 v = particle.velocity;
      constexpr double kDegree = std::numbers::pi / 180;
      return std::abs(std::atan2(v.y, v.x)) < angle * kDegree &&
             std::abs(std::asin(v.z)) < tilt * kDegree;
    });
  };
  EXPECT_EQ(share_within(60.01, 20.01), 1);
  EXPECT_NEAR(share_within(15, 90), 0.25, 0.03);
  EXPECT_NEAR(share_within(90, 15), 0.75, 0.03);
}

TEST_P(Motion, BrakingTakesAwaySpeedEvenlyAndThenHoldsAParticleStill) {
  EXPECT_TRUE(is_near(after(0.5, "speed: 5, braking: 4", GetParam()).position, {0, 2, 0}));
  EXPECT_TRUE(is_near(after(3, "speed: 5, braking: 4", GetParam()).position, {0, 25.0 / 8, 0}));
  EXPECT_TRUE(is_near(after(1, "rise: 3, braking: 4", GetParam()).position, {}));
  EXPECT_TRUE(is_near(after(1, "rise: 6, braking: 4", GetParam()).position, {0, 1, 0}));
}

TEST_P(Motion, DriftCarriesAParticleRoundAnOrbitWhateverTheDrag) {
  const ParticleState particle =
      after(1, "offset: [1, 0, 0], drag: 9, drift: 'cross(vec(0, 0, 2), position)'", GetParam());
  EXPECT_TRUE(is_near(particle.position, {std::cos(2.0), std::sin(2.0), 0}, 2 * kMillimetre));
}

TEST(Motion, ACohortSharesItsRandomValues) {
  Stage stage(one_layer("count: 9, cohort: 3, speed: [1, 2], spread: 90"));
  stage.play();
  stage.run_until(0);
  const std::vector<ParticleState> all = stage.particles();
  for (std::size_t id = 1; id < all.size(); ++id) {
    EXPECT_EQ(all[id].velocity == all[id - 1].velocity, id % 3 != 0) << id;
  }
}

TEST(Motion, ACohortHoldsTogetherPastTheIdsThatAFloatCounts) {
  // A day gives more ids than a signed int has.
  Stage stage(
      one_layer("rate: 30000, life: 0.001, cohort: 3, speed: [1, 2], offset: [id / 1e6, 0, 0]"));
  stage.start();
  stage.world.step(86'400);
  const std::vector<ParticleState> all = stage.particles();
  ASSERT_EQ(all.size(), 30U);
  EXPECT_NEAR(all.back().position.x, 30'000 * 86'400e-6, 1e-3);
  for (std::size_t index = 1; index < all.size(); ++index) {
    EXPECT_EQ(all[index].velocity == all[index - 1].velocity, all[index].id % 3 != 0) << index;
  }
}

TEST(Motion, ALayerInheritsItsShareOfTheSpotsVelocity) {
  const Spot spot{.velocity = {4, 0, 0}, .scale = 3};
  EXPECT_TRUE(is_near(after(0, "inherit: 0.5", 60, spot).velocity, {2, 0, 0}));
  EXPECT_TRUE(is_near(after(0, "speed: 0", 60, spot).velocity, {}));
}

TEST_P(Motion, AVortexCarriesAParticleRoundItsAxisWhateverTheDrag) {
  const double quarter_turn = std::numbers::pi / 2 * 2 / 3;
  EXPECT_TRUE(is_near(after(quarter_turn, "offset: [2, 1, 0], vortex: 3, drag: 9", GetParam(),
                            {.position = {5, 0, 0}})
                          .position,
                      {5, 1, -2}));
}

TEST(Motion, AnOrbitKeepsItsRadiusForAMinute) {
  Stage stage(one_layer("count: 1, offset: [1, 0, 0], velocity: [0, 0, 2], attract: 4"), 30);
  stage.play();
  for (int second = 1; second <= 60; ++second) {
    stage.run_until(second);
    EXPECT_NEAR(length(stage.only_particle().position - Position{}), 1, 0.002);
  }
}

TEST_P(Motion, ASpringWrittenAsAForceSwingsAsACosine) {
  const ParticleState particle = after(2, "offset: [1, 0, 0], force: -4 * position", GetParam());
  EXPECT_TRUE(is_near(particle.position, {std::cos(4.0), 0, 0}));
}

TEST(Motion, TurbulenceHasItsSpeedAndKeepsVolume) {
  const std::string flow = "turbulence: 1.5, turbulenceSize: 2, drag: 50, ";
  Stage cloud(one_layer(flow + "count: 5000, box: 30"), 1000);
  cloud.play();
  cloud.run_until(0);
  const auto before = cloud.particles();
  cloud.run_until(0.01);
  double mean_square = 0;
  for (const ParticleState& particle : cloud.particles()) {
    mean_square +=
        std::pow(length(particle.position - before[particle.id].position) / 0.01, 2) / 5000;
  }
  EXPECT_NEAR(std::sqrt(mean_square), 1.5, 0.05);

  Stage corner(one_layer(flow + "count: 4, offset: '0.01 * vec(id == 1, id == 2, id == 3)'"), 500);
  corner.play();
  corner.run_until(1);
  const auto moved = corner.particles();
  const auto edge = [&](std::size_t index) { return moved[index].position - moved[0].position; };
  EXPECT_GT(length(moved[0].position - Position{}), 0.2);
  EXPECT_NEAR(dot(edge(1), cross(edge(2), edge(3))), 1e-6, 5e-8);
}

TEST(Motion, FlutterSwaysLevelAtUpToItsSpeed) {
  Stage stage(one_layer("count: 1, flutter: 2, drag: 50"), 100);
  stage.play();
  Position last;
  double fastest = 0;
  for (int frame = 1; frame <= 300; ++frame) {
    stage.run_until(frame / 100.0);
    fastest = std::max(fastest, length(stage.only_particle().position - last) * 100.0);
    last = stage.only_particle().position;
  }
  EXPECT_NEAR(fastest, 2, 0.01);
  EXPECT_EQ(last.y, 0);
}

}  // namespace
}  // namespace mote::testing
