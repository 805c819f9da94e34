#include <cmath>
#include <numbers>
#include <set>

#include "draw/view.h"

namespace mote::testing {
namespace {

using Headings = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(Rates, Headings, frame_rates());

constexpr double kHalfTolerance = 3e-3;
constexpr Axes kMirror{.x = {-1, 0, 0}};

// Where a point of the particle's own space is drawn, in radii from it.
Vec3 placed(const ParticleExtra& extra, Vec3 point) {
  const Vec3 size = to_vector(extra.size);
  const Vec3 scaled{point.x * size.x, point.y * size.y, point.z * size.z};
  const Vec3 axis = to_vector(extra.turn);
  const float w = to_float(extra.turn[3]);
  const Vec3 swing = cross(axis, scaled) * (2 / (dot(axis, axis) + w * w));
  return scaled + swing * w + cross(axis, swing);
}

ParticleExtra only_extra(const std::string& keys, double seconds, const Spot& spot = {},
                         double fps = 60) {
  View view(one_layer("count: 1, " + keys), fps);
  const DrawData data = view.after(seconds, spot);
  EXPECT_EQ(data.extras.size(), 1U);
  return data.extras.empty() ? ParticleExtra{} : data.extras[0];
}

float frame_of(const ParticleExtra& extra) {
  return static_cast<float>(extra.frame) / kFrameSteps;
}

TEST(Flipbook, ASheetOverARandomLifeNeverComesBackToItsFirstFrame) {
  View view(one_layer("count: 200, life: [0.5, 1.5], flipbook: {grid: [4, 4], blend: true}"));
  view.play();
  for (const double time : {0.0, 0.3, 0.77, 1.3}) {
    view.run_until(time);
    for (const ParticleState& particle : view.particles()) {
      EXPECT_EQ(particle.frame, std::min(15.0f, std::floor(16 * particle.age / particle.life)));
    }
    const DrawData data = view.collect();
    EXPECT_FALSE(data.materials[0].flipbook.loops);
    for (const ParticleExtra& extra : data.extras) {
      EXPECT_LE(frame_of(extra), 15);
    }
  }
}

TEST(Flipbook, AFrameRateLoopsOverTheFramesThatAreUsed) {
  const std::string book = "flipbook: {grid: [4, 2], frames: 6, fps: 10, start: 2, ";
  EXPECT_NEAR(frame_of(only_extra(book + "speed: 0.5}", 1.25)), 2 + 6.25 - 6, 0.02);
  EXPECT_NEAR(frame_of(only_extra(book + "speed: -1}", 0.35)), 2 - 3.5 + 6, 0.02);
  EXPECT_EQ(frame_of(only_extra(book + "loop: false}", 5)), 5);
}

TEST(Flipbook, ARandomStartGivesEachFrameToSomeParticles) {
  View view(one_layer("count: 4000, flipbook: {grid: [2, 2], start: [0, 4], speed: 0}"));
  view.after(1);
  const std::vector<ParticleState> particles = view.particles();
  for (const float frame : {0.0f, 1.0f, 2.0f, 3.0f}) {
    EXPECT_NEAR(share_of(particles, [&](const auto& each) { return each.frame == frame; }), 0.25,
                0.03);
  }
}

TEST_P(Headings, AParticleThatIsBrakedToRestKeepsItsDirection) {
  for (const char* keys :
       {"facing: velocity", "stretch: 0.1, shape: leaf", "kind: mesh, facing: velocity"}) {
    const ParticleExtra extra =
        only_extra(std::string(keys) + ", velocity: [-3, -4, 0], drag: 50", 5, {}, GetParam());
    EXPECT_TRUE(is_near(placed(extra, {0, 1, 0}), {-0.6f, -0.8f, 0}, kHalfTolerance)) << keys;
  }
}

TEST_P(Headings, ItFollowsAFlightAndIgnoresATremble) {
  const auto heading = [](const std::string& keys) {
    return placed(only_extra("facing: velocity, " + keys, 2, {}, GetParam()), {0, 1, 0});
  };
  EXPECT_TRUE(is_near(heading("velocity: [0, 5, 0], gravity: 1"), {0, -1, 0}, kHalfTolerance));
  EXPECT_TRUE(is_near(heading("velocity: [0.001, 0, 0], force: 'vec(0, cos(age * 30), 0) * 0.1'"),
                      {1, 0, 0}, 0.05));
  EXPECT_TRUE(is_near(heading("speed: 0"), {0, 1, 0}, kHalfTolerance));
}

TEST(Facing, AStretchedSpriteReachesBackAlongItsPath) {
  View view(one_layer("count: 1, shape: star, radius: 0.5, velocity: [4, 0, 0], stretch: 0.5"));
  const DrawData data = view.after(1);
  EXPECT_EQ(data.materials[0].facing, Facing::Volume);
  const Vec3 centre = place_of(data, data.records[0]);
  EXPECT_TRUE(is_near(centre + placed(data.extras[0], {0, 0.5f, 0}), {4.5f, 0, 0}, kHalfTolerance));
  EXPECT_TRUE(
      is_near(centre + placed(data.extras[0], {0, -0.5f, 0}), {1.5f, 0, 0}, kHalfTolerance));
}

TEST(Facing, AnAxisIsTheSpotsNormalOrADirectionInItsFrame) {
  for (const char* keys :
       {"facing: axis", "facing: volume", "facing: normal", "kind: decal, decal: 1"}) {
    for (const Vec3 normal : {Vec3{0, -1, 0}, Vec3{0.6f, 0, 0.8f}}) {
      EXPECT_TRUE(is_near(placed(only_extra(keys, 0, {.normal = normal}), {0, 1, 0}), normal,
                          kHalfTolerance))
          << keys;
    }
  }
  const ParticleExtra extra =
      only_extra("facing: {mode: axis, axis: [0, -2, 0]}", 0, {.normal = {1, 0, 0}});
  EXPECT_TRUE(is_near(placed(extra, {0, 1, 0}), {-1, 0, 0}, kHalfTolerance));
}

TEST(Facing, OnlyALocalParticleTurnsWithItsSpot) {
  for (const bool is_local : {true, false}) {
    View view(
        one_layer(std::string("kind: mesh, count: 1, space: ") + (is_local ? "local" : "world")));
    const Instance instance = view.play();
    view.run_until(0.1);
    view.world.move(instance, {.normal = {1, 0, 0}});
    view.run_until(0.2);
    EXPECT_TRUE(is_near(placed(view.collect().extras[0], {0, 1, 0}),
                        is_local ? Vec3{1, 0, 0} : Vec3{0, 1, 0}, kHalfTolerance));
  }
}

TEST(Facing, AMeshIsScaledThenTurnedAboutXYAndZ) {
  const ParticleExtra extra =
      only_extra("kind: mesh, proportions: [2, 1, 3], orientation: [pi / 2, 0, pi / 2]", 0);
  EXPECT_TRUE(is_near(placed(extra, {1, 0, 0}), {0, 2, 0}, 0.01));
  EXPECT_TRUE(is_near(placed(extra, {0, 1, 0}), {0, 0, 1}, 0.01));
  EXPECT_TRUE(
      is_near(placed(only_extra("kind: mesh, spin: pi / 2", 1), {1, 0, 0}), {0, 0, -1}, 0.01));
}

TEST(Facing, AProportionBelowZeroMirrorsThatAxis) {
  const ParticleExtra extra = only_extra("proportions: [-2, 1, 1]", 0);
  EXPECT_TRUE(is_near(placed(extra, {1, 1, 0}), {-2, 1, 0}, 0.01));
}

TEST(Facing, AHeadingFollowsTheDrift) {
  const ParticleExtra extra = only_extra("facing: velocity, drift: [3, 0, 0]", 1);
  EXPECT_TRUE(is_near(placed(extra, {0, 1, 0}), {1, 0, 0}, 0.01));
}

TEST(Sorting, ABiasCountsAsThatManyMetresNearer) {
  for (const char* form : {"", "beam: {to: [1, 0, 0], segments: 1}, "}) {
    for (const auto& [bias, last_z] : {std::pair{"1.9", 2.0}, {"2.1", 0.0}}) {
      View view(std::string("test: {layers: [{kind: sprite, count: 1, offset: [0, 0, 2]}, ") +
                "{kind: sprite, count: 1, " + form + "sortBias: " + bias + "}]}");
      const DrawData data = view.after(0.1);
      EXPECT_NEAR(place_of(data, data.records.back()).z, last_z, 0.01) << form << bias;
    }
  }
}

TEST(Facing, AMirroredSpotDrawsTheMirrorImageOfAMesh) {
  for (const char* space : {"world", "local"}) {
    const std::string keys =
        std::string("kind: mesh, flip: 3, spin: 1, orientation: [1, 2, 3], space: ") + space;
    const Vec3 point = placed(only_extra(keys, 1), {0.3f, 0.5f, 0.7f});
    const Vec3 mirrored = placed(only_extra(keys, 1, {.axes = kMirror}), {0.3f, 0.5f, 0.7f});
    EXPECT_TRUE(is_near(mirrored, {-point.x, point.y, point.z}, kHalfTolerance));
  }
}

TEST(Extras, SagAndDissolveFollowTheAge) {
  const ParticleExtra extra =
      only_extra("life: 4, sag: 3, dissolve: true, velocity: [1, 2, 3]", 1, {.scale = 2});
  EXPECT_EQ(to_float(extra.sag), 2 * 3 / 2.0f);
  EXPECT_EQ(to_float(extra.dissolve), 0.25f);
  EXPECT_EQ(to_vector(extra.velocity), (Vec3{2, 4, 6}));
  EXPECT_EQ(extra.age, 1);
}

TEST(Enlarge, BeyondItsDistanceItKeepsItsSizeOnScreenUpToALimit) {
  View view(one_layer("count: 1, radius: 1, offset: [2, 0, 0], enlarge: {beyond: 10, max: 6}"));
  view.after(0);
  for (const auto& [distance, radius] : {std::pair{8.0, 1.0f}, {40, 4}, {500, 6}}) {
    const DrawData data = view.collect({.position = {0, 0, distance}});
    EXPECT_EQ(to_float(data.records[0].radius), radius);
    EXPECT_TRUE(is_near(place_of(data, data.records[0]), {2, 0, 0}));
  }
  EXPECT_EQ(view.only_particle().radius, 1);
}

TEST(Enlarge, SpacingGrowsTheWholeLayerAboutItsSpot) {
  View view(one_layer("count: 1, offset: [2, 1, 0], enlarge: {beyond: 10, spacing: true}"));
  const DrawData data = view.after(0, {.position = {0, 0, 20}});
  EXPECT_TRUE(is_near(place_of(data, data.records[0]), {6, 3, 20}));
}

TEST(Enlarge, AShotGrowsOnlyWhenItIsAimedAtTheCamera) {
  const auto radius = [](Vec3 normal) {
    View view(one_layer("count: 1, radius: 1, enlarge: {beyond: 10, aim: 30}"));
    return to_float(view.after(0, {.normal = normal}).records[0].radius);
  };
  EXPECT_EQ(radius({0, 0, 1}), 5);
  EXPECT_GT(radius({0.4f, 0, 1}), 1);
  EXPECT_LT(radius({0.4f, 0, 1}), 5);
  EXPECT_EQ(radius({0.6f, 0, 1}), 1);
  EXPECT_EQ(radius({0, 0, -1}), 1);
}

TEST(Culling, WhatReachesIntoTheViewIsKept) {
  constexpr Camera kNarrow{.position = {0, 0, 50}, .ortho_height = 2, .aspect = 1};
  for (const char* keys : {"proportions: [1, 11, 1]", "proportions: [1, -11, 1]",
                           "pivot: [0, 10, 0]", "sag: 20", "kind: mesh, proportions: [1, 11, 1]"}) {
    View view(one_layer(std::string("count: 1, radius: 1, offset: [0, 11, 0], ") + keys));
    EXPECT_EQ(view.after(1, {}, kNarrow).records.size(), 1U) << keys;
  }
  View view(one_layer("count: 1, radius: 1, offset: [0, 11, 0], kind: mesh"));
  EXPECT_EQ(view.after(1, {}, kNarrow).records.size(), 0U);
}

TEST(Launch, OutwardGoesAwayFromTheMiddleOfTheShape) {
  View view(one_layer("count: 50, offset: [5, 0, 0], from: circle, outward: 3"));
  view.after(0);
  for (const ParticleState& particle : view.particles()) {
    const Vec3 away = particle.position - Position{5, 0, 0};
    EXPECT_TRUE(is_near(particle.velocity, away * (3 / length(away))));
  }
}

}  // namespace
}  // namespace mote::testing
