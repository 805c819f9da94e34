#include <array>
#include <cmath>

#include "scene/wall.h"

namespace mote::testing {
namespace {

using Colliders = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Colliders, frame_rates());

constexpr double kGravity = 9.81;

Placed<Collider> place(Stage& stage, const Collider& collider) {
  return placed(stage.world.surroundings().add(collider));
}

// Each surface passes through (0, 0, 0), and faces (0.6, 0.8, 0) there.
TEST_P(Colliders, EveryShapeReflectsABallAboutItsNormal) {
  const Vec3 normal{0.6f, 0.8f, 0};
  const std::array<float, 6> slope{3, 0, -3, 3, 0, -3};
  for (const Position origin : {Position{}, Position{3e7, -2e6, 5e7}}) {
    const Position behind = origin + normal * -2;
    const std::array<Collider, 6> shapes{
        Plane{origin, normal * 7},
        Sphere{behind, 2},
        Capsule{behind + Vec3{0, 0, -1}, behind + Vec3{0, 0, 3}, 2},
        OrientedBox{behind, {2, 1, 1}, normal, {0, 0, 1}},
        OrientedBox{origin + Vec3{-1, -1, 0}},  // its edge
        HeightField{origin + Vec3{-4, 0, -1}, 4, 2, 3, 2, slope}};
    for (std::size_t index = 0; index <= shapes.size(); ++index) {
      Stage stage(one_layer("count: 1, velocity: [0, -2, 0], "
                            "collide: {bounce: 0.5, friction: 0, radius: 0.5}"),
                  GetParam());
      Wall wall({origin, normal});
      if (index < shapes.size()) {
        place(stage, shapes[index]);
      } else {
        stage.world.surroundings().set_ray_caster(&wall);
      }
      const Position touch = origin + normal * 0.5f;
      stage.play({.position = touch + Vec3{0, 1.01f, 0}});
      stage.run_until(1.005);
      const Vec3 after = Vec3{0, -2, 0} + normal * (1.5f * 1.6f);
      EXPECT_TRUE(is_near(stage.only_particle().velocity, after)) << index;
      EXPECT_TRUE(is_near(stage.only_particle().position, touch + after * 0.5f)) << index;
    }
  }
}

// It holds where friction is above tan(a), and else speeds up at g (sin(a) - friction cos(a)).
TEST_P(Colliders, FrictionDecidesWhetherASlopeHolds) {
  const Plane slope{{}, {0.6f, 0.8f, 0}};
  const std::array<float, 8> heights{3, 0, -3, -6, 3, 0, -3, -6};
  for (const double friction : {0.0, 0.5, 0.8}) {
    for (int way = 0; way < 3; ++way) {
      Stage stage(
          one_layer("count: 1, gravity: 1, collide: {friction: " + std::to_string(friction) + "}"),
          GetParam());
      Wall wall(slope);
      if (way == 0) {
        stage.world.surroundings().set_ray_caster(&wall);
      } else {
        place(stage, way == 1 ? Collider(slope) : HeightField{{-4, 0, -1}, 4, 2, 4, 2, heights});
      }
      stage.play({.position = {0, 1e-5, 0}});
      stage.run_until(1);
      const double slid = std::max(kGravity * (0.6 - friction * 0.8), 0.0) / 2;
      EXPECT_TRUE(
          is_near(stage.only_particle().position, {slid * 0.8, slid * -0.6, 0}, 2 * kMillimetre))
          << friction << ' ' << way;
    }
  }
}

TEST_P(Colliders, ASlideAlongTheFloorEndsAtAThinWall) {
  Stage stage(
      one_layer("count: 1, gravity: 1, velocity: [40, 0, 1], collide: {bounce: 0, friction: 0}"),
      GetParam());
  place(stage, OrientedBox{.center = {3, 0, 0}, .half_size = {0.005f, 9, 9}});
  stage.play({.floor = 0});
  stage.run_until(2);
  EXPECT_TRUE(is_near(stage.only_particle().position, {2.995, 0, 2}));
}

TEST_P(Colliders, NothingSinksIntoRoughGroundOrLeavesAPen) {
  constexpr std::size_t kSide = 21;
  std::vector<float> heights;
  for (std::size_t index = 0; index < kSide * kSide; ++index) {
    heights.push_back(static_cast<float>(index * 7919 % 13) / 13);
  }
  Stage stage(one_layer("count: 300, speed: [1, 60], spread: 180, gravity: 1, "
                        "collide: {bounce: [0, 0.9], friction: [0, 0.3]}"),
              GetParam());
  place(stage, HeightField{{-10, 0, -10}, 1, 1, kSide, kSide, heights});
  for (const Vec3 side : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
    place(stage, OrientedBox{Position{} + side * 5, {0.005f, 900, 900}, side});
  }
  stage.play({.position = {0, 2, 0}});
  stage.run_until(4);
  for (const ParticleState& particle : stage.particles()) {
    const auto [x, y, z] = particle.position;
    ASSERT_LT(std::max(std::abs(x), std::abs(z)), 4.995);
    const auto corner = static_cast<std::size_t>(std::floor(z + 10) * kSide + std::floor(x + 10));
    const double u = x - std::floor(x);
    const double v = z - std::floor(z);
    const double ground = heights[corner] * (1 - std::max(u, v)) +
                          heights[corner + (u > v ? 1 : kSide)] * std::abs(u - v) +
                          heights[corner + kSide + 1] * std::min(u, v);
    ASSERT_GT(y, ground - 1e-5);
  }
}

TEST_P(Colliders, TheEarliestOfTheFloorAndTheCollidersIsMet) {
  for (const double floor : {0.9, 1.1}) {
    Stage stage(one_layer("count: 1, velocity: [0, -90, 0], collide: {die: true}, onDeath: mark") +
                    "mark: {layers: [{kind: sprite, count: 1, life: 9}]}",
                GetParam());
    place(stage, Plane{{0, 0.95, 0}});
    place(stage, Sphere{{}, 1});
    stage.play({.position = {0, 20, 0}, .floor = floor});
    stage.run_until(1);
    const double height = std::max(floor, 1.0);
    EXPECT_TRUE(is_near(stage.only_particle().position, {0, height, 0}));
    EXPECT_NEAR(1 - stage.only_particle().age, (20 - height) / 90, 1e-5);
  }
}

TEST_P(Colliders, AParticleThatStartsInsideIsLetOutAndKeepsItsSpeed) {
  Stage stage(one_layer("count: 1, velocity: [0.5, 0, 0], collide: true"), GetParam());
  place(stage, OrientedBox{});
  stage.play({.position = {0.7, 0.2, 0}});
  stage.run_until(1);
  EXPECT_TRUE(is_near(stage.only_particle().position, {1.5, 0.2, 0}));
}

TEST_P(Colliders, ARestingParticleWakesWhenItsColliderMovesOrGoes) {
  Stage stage(one_layer("count: 1, gravity: 1, spin: 1, collide: {bounce: 0, radius: 0.25}"),
              GetParam());
  Surroundings around = stage.world.surroundings();
  const auto shelf = place(stage, OrientedBox{.center = {0, -1, 0}});
  stage.play({.position = {0, 1.25, 0}});
  stage.run_until(1);
  ASSERT_EQ(around.update(shelf, OrientedBox{.center = {0, -2, 0}}), Status::Ok);
  stage.run_until(2);
  EXPECT_TRUE(is_near(stage.only_particle().position, {0, -0.75, 0}));
  ASSERT_EQ(around.remove(shelf), Status::Ok);
  stage.run_until(3);
  EXPECT_TRUE(is_near(stage.only_particle().position, {0, -0.75 - kGravity / 2, 0}));
  // It turns only while it falls.
  EXPECT_NEAR(stage.only_particle().rotation, 2 * std::sqrt(2 / kGravity) + 1, kMillisecond);
}

TEST(Colliders, OnlyAWrittenCollideMeetsThem) {
  for (const std::string keys : {"kind: spark", "kind: flake", "kind: spark, collide: true"}) {
    Stage stage(one_layer("count: 1, speed: 0, gravity: 1, " + keys));
    place(stage, Plane{{0, -1, 0}});
    stage.play();
    stage.run_until(2);
    EXPECT_EQ(stage.only_particle().position.y > -1, keys.ends_with("true")) << keys;
  }
}

TEST(Colliders, BadValuesAndStaleHandlesAreRefused) {
  World world;
  Surroundings around = world.surroundings();
  const auto first = placed(around.add(Sphere{}));
  const std::array<float, 4> holed{0, 0, NAN, 0};
  const std::array<float, 4> level{};
  for (const Collider& bad : std::initializer_list<Collider>{
           Plane{{}, {}}, Plane{{NAN, 0, 0}}, Sphere{{}, 0}, Sphere{{}, INFINITY},
           Capsule{{}, {0, NAN, 0}}, OrientedBox{.half_size = {1, -1, 1}},
           OrientedBox{.x_axis = {0, 2, 0}}, HeightField{{}, 1, 1, 2, 2, holed},
           HeightField{{}, 1, 1, 2, 3, level}, HeightField{{}, 1, 1, 1, 4, level}}) {
    const auto added = around.add(bad);
    ASSERT_FALSE(added);
    EXPECT_EQ(added.error(), Status::InvalidArgument);
    EXPECT_EQ(around.update(first, bad), Status::InvalidArgument);
  }
  const auto second = placed(around.add(Sphere{}));
  EXPECT_EQ(around.remove(first), Status::Ok);
  EXPECT_NE(placed(around.add(Sphere{})), first);
  EXPECT_EQ(around.update(first, Sphere{}), Status::StaleHandle);
  EXPECT_EQ(around.remove(Placed<Collider>{}), Status::StaleHandle);
  EXPECT_EQ(around.remove(second), Status::Ok);
}

}  // namespace
}  // namespace mote::testing
