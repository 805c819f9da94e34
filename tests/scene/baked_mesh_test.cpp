#include "base/geometry.h"
#include "scene/soup.h"
#include "scene/volume.h"
#include "scene/wall.h"

namespace mote::testing {
namespace {

using BakedMeshes = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, BakedMeshes, frame_rates());

// At right angles, and along none of the grid's lines.
constexpr Vec3 kAcross{2.0f / 3, -1.0f / 3, 2.0f / 3};
constexpr Vec3 kTilted{2.0f / 3, 2.0f / 3, -1.0f / 3};
constexpr Vec3 kAlong = cross(kAcross, kTilted);

double distance_in(const DistanceField& field, Vec3 place) {
  const Shared<scene::Volume> volume = scene::Volume::of(field);
  return volume->read((scene::widen(place) - volume->corner) * (1 / volume->cell)).distance *
         volume->cell;
}

TEST(Baking, ABallGivesTheDistanceToItsSurfaceEvenWithHolesInIt) {
  for (const bool has_holes : {false, true}) {
    Soup ball;
    ball.add_unit_ball(32);
    for (std::size_t first = 0; has_holes && first < ball.corners.size(); first += 3 * 97) {
      ball.corners[first] = ball.corners[first + 1];
    }
    const DistanceField field = ball.bake(32);
    for (int index = 0; index < 2000; ++index) {
      const auto turn = static_cast<float>(index);
      const float radius = 0.5f + turn / 2000;
      const Vec3 way = direction_or({std::sin(turn), std::sin(turn * 2.3f), std::cos(turn)}, {});
      // A cell is 0.0625 m. Far from the surface, a sample may measure the second nearest triangle.
      const double tolerance = (has_holes ? 0.0625 : 0.01) + 0.05 * std::abs(radius - 1);
      ASSERT_NEAR(distance_in(field, way * radius), radius - 1, tolerance) << index;
    }
  }
}

TEST(Baking, AnOpenBoxAndBoxesThatOverlapAreSolidAndARoomIsNot) {
  Soup open;
  open.add_box({}, kAcross, kTilted, kAlong);
  open.corners.resize(30);
  EXPECT_LT(distance_in(open.bake(16), kAlong * 0.5f), -0.4);

  Soup pair;
  pair.add_box({}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1});
  pair.add_box({1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1});
  EXPECT_LT(distance_in(pair.bake(16), {0.5f, 0, 0}), -0.3);

  Soup room;
  room.add_box({}, {-1, 0, 0}, {0, 1, 0}, {0, 0, 1});
  EXPECT_GT(distance_in(room.bake(16), {}), 0.8);
}

TEST_P(BakedMeshes, AFlatFaceReflectsABallWhereverItIsPlaced) {
  Soup box;
  box.add_box({0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1});
  const Vec3 normal{0.6f, 0.8f, 0};
  const Position origin{3e7, -2e6, 5e7};
  Stage stage(one_layer("count: 1, velocity: [0, -2, 0], "
                        "collide: {bounce: 0.5, friction: 0, radius: 0.5}"),
              GetParam());
  placed(stage.world.surroundings().add(BakedMesh{box.bake(16), origin, {0, 0, 1}, normal, 2}));
  const Position touch = origin + normal * 0.5f;
  stage.play({.position = touch + Vec3{0, 1.01f, 0}});
  stage.run_until(1.005);
  const Vec3 after = Vec3{0, -2, 0} + normal * (1.5f * 1.6f);
  EXPECT_TRUE(is_near(stage.only_particle().position, touch + after * 0.5f));
}

TEST_P(BakedMeshes, NoFastParticleLeavesARoomOfSheetsOrEntersASolid) {
  for (const float side : {-1.0f, 1.0f}) {
    Soup walls;
    walls.add_box({}, kAcross * side, kTilted, kAlong);
    Stage stage(one_layer("count: 300, speed: [1, 100], spread: 180, gravity: 1, attract: 30, "
                          "collide: {bounce: [0, 0.9], friction: [0, 0.3]}, offset: [0, " +
                          std::string(side < 0 ? "0, 0]" : "2, 0]")),
                GetParam());
    placed(stage.world.surroundings().add(BakedMesh{walls.bake(16)}));
    stage.play();
    stage.run_until(1);
    for (const ParticleState& particle : stage.particles()) {
      const Vec3 place = particle.position - Position{};
      const float out =
          largest_magnitude({dot(place, kAcross), dot(place, kTilted), dot(place, kAlong)}) - 1;
      // A solid's edges are rounded off by less than half of a cell, which is 0.21 m.
      ASSERT_GT(out * side, side < 0 ? 0 : -0.1);
    }
  }
}

TEST(BakedMeshes, BadMeshesAndPlacesAreRefused) {
  const std::array<Vec3, 5> points{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {2, 0, 0}, {NAN, 0, 0}}};
  using Indices = std::vector<std::uint32_t>;
  for (const Indices& bad : {Indices{}, {0, 1}, {0, 1, 5}, {0, 1, 4}, {0, 1, 3}, {0, 0, 0}}) {
    EXPECT_FALSE(DistanceField::bake(points, bad));
  }
  const Indices good{0, 1, 2};
  EXPECT_FALSE(DistanceField::bake(points, good, 3));
  EXPECT_FALSE(DistanceField::bake(points, good, 257));
  const auto field = DistanceField::bake(points, good, 4);
  ASSERT_TRUE(field);
  World world;
  for (const BakedMesh& bad :
       {BakedMesh{}, BakedMesh{*field, {NAN, 0, 0}},
        BakedMesh{.field = *field, .x_axis = {0, 1, 0}}, BakedMesh{.field = *field, .scale = 0}}) {
    EXPECT_FALSE(world.surroundings().add(bad));
  }
}

}  // namespace
}  // namespace mote::testing
