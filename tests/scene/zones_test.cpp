#include <cmath>

#include "scene/wall.h"

namespace mote::testing {
namespace {

using Zones = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Zones, frame_rates());

Placed<Zone> place(Stage& stage, const Zone& zone) {
  return placed(stage.world.surroundings().add(zone));
}

TEST_P(Zones, AWindZoneAddsToTheWindThatALayerFeels) {
  Stage stage(one_layer("count: 1, drag: 2, wind: 0.5"), GetParam());
  stage.wind = {0, 0, 2};
  place(stage, {.kind = Zone::Kind::Wind,
                .volume = OrientedBox{.half_size = {9, 9, 9}},
                .direction = {3, 0, 0},
                .strength = 4});
  stage.play();
  stage.play({.position = {0, 10, 0}});
  stage.run_until(1);
  const double drift = 1 - (1 - std::exp(-2)) / 2;
  EXPECT_TRUE(is_near(stage.particles()[0].position, {2 * drift, 0, drift}));
  EXPECT_TRUE(is_near(stage.particles()[1].position, {0, 10, drift}));
}

// A push that fades from a to 0 in T leaves a speed of a T / 2, and has covered a T^2 / 3.
TEST_P(Zones, ABlastPushesOutwardAndFadesAway) {
  const Position far{4e7, 0, -4e7};
  Stage stage(one_layer("count: 1"), GetParam());
  const auto blast = place(
      stage,
      {.volume = Sphere{far, 9}, .flow = Zone::Flow::Radial, .strength = 6, .duration = 0.5f});
  stage.play({.position = far + Vec3{0.6f, 0, 0.8f}});
  stage.run_until(1);
  EXPECT_TRUE(is_near(stage.only_particle().velocity, Vec3{0.6f, 0, 0.8f} * 1.5f));
  EXPECT_TRUE(is_near(stage.only_particle().position, far + Vec3{0.6f, 0, 0.8f} * 2.25f));
  EXPECT_EQ(stage.world.surroundings().remove(blast), Status::StaleHandle);
}

TEST_P(Zones, AnOrbitKeepsItsRadiusForAMinute) {
  for (const bool by_zone : {false, true}) {
    Stage stage(one_layer(std::string("count: 1, offset: [2, 0, 0], velocity: [0, 0, 4]") +
                          (by_zone ? "" : ", attract: 8")),
                GetParam());
    if (by_zone) {
      place(stage, {.volume = Sphere{{}, 9}, .flow = Zone::Flow::Radial, .strength = -8});
    }
    stage.play();
    for (int second = 1; second <= 60; ++second) {
      stage.run_until(second);
      ASSERT_NEAR(length(stage.only_particle().position - Position{}), 2, 0.01);
    }
  }
}

TEST(Zones, StrengthBuildsUpFromTheEdgeAndAVortexTurnsAnticlockwise) {
  const OrientedBox turned{.half_size = {8, 1, 4}, .x_axis = {0, 0, 1}};
  for (const auto& volume : {decltype(Zone::volume)(Sphere{{}, 4}), {turned}}) {
    Stage stage(one_layer("count: 1"));
    place(stage, {.volume = volume, .flow = Zone::Flow::Vortex, .strength = 6, .falloff = 0.5f});
    for (const double x : {1.0, 3.0, 4.5}) {
      stage.play({.position = {x, 0, 0}});
    }
    stage.run_until(0.01);
    EXPECT_TRUE(is_near(stage.particles()[0].velocity, {0, 0, -0.06f}, 1e-6));
    EXPECT_TRUE(is_near(stage.particles()[1].velocity, {0, 0, -0.03f}, 1e-6));
    EXPECT_EQ(stage.particles()[2].velocity, Vec3{});
  }
}

TEST(Zones, OneThatIsGoneLeavesNoTrace) {
  const auto run = [](bool had_zone) {
    Stage stage(one_layer("count: 50, speed: 3, spread: 90, drag: 1"), 7);
    if (had_zone) {
      EXPECT_EQ(stage.world.surroundings().remove(place(stage, {.strength = 5})), Status::Ok);
    }
    stage.play();
    stage.run_until(1);
    return bits_of(stage.particles());
  };
  EXPECT_EQ(run(true), run(false));
}

TEST(Zones, BadValuesAreRefused) {
  World world;
  const auto good = placed(world.surroundings().add(Zone{}));
  for (const Zone& bad : {Zone{.volume = Sphere{{}, -1}}, Zone{.direction = {}},
                          Zone{.strength = NAN}, Zone{.falloff = 2}, Zone{.duration = 0}}) {
    EXPECT_FALSE(world.surroundings().add(bad));
    EXPECT_EQ(world.surroundings().update(good, bad), Status::InvalidArgument);
  }
}

}  // namespace
}  // namespace mote::testing
