#include <numbers>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

using Placement = Rendering;

constexpr float kPi = std::numbers::pi_v<float>;

TEST_F(Placement, OnlyPerspectiveDividesPlaceAndSizeByDepth) {
  const Spec disc{.material = {.shape = Shape::Disc}, .position = {2, 1, 5}};
  const LinearImage parallel = linear(disc);
  EXPECT_NEAR(centroid(parallel)[0], 20, 0.05);
  EXPECT_NEAR(centroid(parallel)[1], 10, 0.05);
  EXPECT_NEAR(sum(parallel), kPi * 100, 2);

  // At 90 degrees, 5 m away, half the picture spans 5 m.
  Scene scene{.camera = {.position = {0, 0, 10}, .fov = 90, .aspect = 1}};
  const LinearImage converging = linear(scene.add(disc));
  EXPECT_NEAR(centroid(converging)[0], 13, 0.05);
  EXPECT_NEAR(centroid(converging)[1], 6.5, 0.05);
  EXPECT_NEAR(sum(converging), kPi * 6.5 * 6.5, 2);

  Scene behind{.camera = scene.camera};
  EXPECT_EQ(sum(linear(behind.add({.position = {0, 0, 12}}))), 0);
}

TEST_F(Placement, QuadsTurnAsTheirFacingSays) {
  // A streak's light leans toward its head, which is the quad's up.
  const auto lean = [&](Facing facing, Vec3 pose, const Camera& camera) {
    Scene scene{.camera = camera};
    return centroid(linear(scene.add(
        {.material = {.shape = Shape::Streak, .facing = facing}, .radius = 3, .pose = pose})));
  };
  const Camera front = Scene().camera;
  Camera above = front;
  above.position = {0, 10, 0};
  above.forward = {0, -1, 0};
  EXPECT_GT(lean(Facing::Camera, {}, front)[1], 2);
  EXPECT_LT(lean(Facing::Camera, {0.25f, 0, 0}, front)[0], -2);
  EXPECT_GT(lean(Facing::Ground, {}, above)[1], 2);
  EXPECT_LT(lean(Facing::Ground, {0.25f, 0, 0}, above)[0], -2);
  EXPECT_GT(lean(Facing::Tumbling, {0, 0.25f, 0}, front)[1], 2);

  // Tipped 30 degrees from level, it shows half of its 20 x 20 pixels.
  const Spec tipped{.material = {.shape = Shape::Square, .facing = Facing::Tumbling},
                    .pose = {0, 1 / 12.0f, 0}};
  EXPECT_NEAR(sum(linear(tipped)), 200, 2);
}

TEST_F(Placement, AStreakTrailsBehindItsParticleAndIsADotAtRestOrEndOn) {
  Spec spark{.material = {.shape = Shape::Streak, .facing = Facing::Velocity},
             .radius = 0.4f,
             .pose = {2, 0, 0}};
  const LinearImage moving = linear(spark);
  EXPECT_NEAR(at(moving, kMiddle, kMiddle), 1, 0.01);
  EXPECT_GT(at(moving, kMiddle - 15, kMiddle), 0.2);
  EXPECT_EQ(at(moving, kMiddle - 25, kMiddle), 0);
  EXPECT_EQ(at(moving, kMiddle + 5, kMiddle), 0);

  for (const Vec3 streak : {Vec3{}, Vec3{0, 0, 2}, Vec3{0, 0, -2}}) {
    spark.pose = streak;
    const LinearImage dot = linear(spark);
    EXPECT_NEAR(at(dot, kMiddle, kMiddle), 1, 0.01);
    EXPECT_NEAR(at(dot, kMiddle + 2, kMiddle), at(dot, kMiddle, kMiddle + 2), 0.01);
  }
}

TEST_F(Placement, AParticleSmallerThanAPixelKeepsItsLightWhereverItFalls) {
  // Areas in square pixels, for a radius of a fifth of a pixel.
  const std::pair<Shape, float> areas[] = {
      {Shape::Soft, kPi * 0.04f / 3}, {Shape::Disc, kPi * 0.04f}, {Shape::Square, 4 * 0.04f}};
  for (const double shift : {0.0, 0.025, 0.05}) {
    for (const auto& [shape, area] : areas) {
      const Spec speck{
          .material = {.shape = shape}, .position = {shift, shift, 0}, .radius = 0.02f};
      EXPECT_NEAR(sum(linear(speck)), area, 0.1 * area);
    }
  }
}

TEST_F(Placement, AThinStreakGivesLightInProportionToItsWidth) {
  const auto light = [&](float radius, double x) {
    return sum(linear({.material = {.shape = Shape::Streak, .facing = Facing::Velocity},
                       .position = {x, 2.5, 0},
                       .radius = radius,
                       .pose = {0, 5, 0}}));
  };
  const float wide = light(0.2f, 0);
  for (const double shift : {0.0, 0.025, 0.05}) {
    EXPECT_NEAR(light(0.01f, shift), wide / 20, 0.12 * wide / 20);
  }
}

TEST_F(Placement, TheGroundHidesWhatIsBelowItAndSoftensWhatIsNearIt) {
  options.stage = Stage::Ground;
  options.ground_height = 3;
  const auto centre_at = [&](double y, float soft) {
    Scene scene{.camera = {.position = {0, 13, 0}, .forward = {0, -1, 0}, .aspect = 1}};
    scene.add({.material = {.soft_radii = soft}, .position = {0, y, 0}, .radius = 2});
    return at(linear(scene), kMiddle, kMiddle);
  };
  EXPECT_EQ(centre_at(2.99, 0), 0);
  EXPECT_NEAR(centre_at(3.01, 0), 1, 0.002);
  EXPECT_NEAR(centre_at(3.5, 0.5f), 0.5, 0.005);
  EXPECT_NEAR(centre_at(4, 0.5f), 1, 0.002);
}

TEST_F(Placement, WhatLiesOnTheGroundLooksAsItDoesWithNoGround) {
  for (const double distance : {3.0, 6.0, 40.0}) {
    const Position eye{0, 1, distance};
    Scene scene{.camera = {.position = eye, .forward = Position{} - eye, .aspect = 1}};
    scene.add({.material = {.shape = Shape::Ring, .facing = Facing::Ground, .soft_radii = 1}});
    scene.add({.material = {.shape = Shape::Square, .facing = Facing::Tumbling},
               .radius = 0.2f,
               .pose = {0.1f, 0.5f}});

    options.stage = Stage::None;
    const float alone = sum(linear(scene));
    options.stage = Stage::Ground;
    EXPECT_GT(alone, 0);
    EXPECT_NEAR(sum(linear(scene)), alone, 0.005 * alone) << distance;
  }
}

TEST_F(Placement, AParticleThinsOutBetweenItsFadeDistanceAndTheNearPlane) {
  const auto centre_at = [&](double depth) {
    Scene scene{.camera = {.aspect = 1, .near_plane = 1}};
    scene.add({.material = {.fade_near = {0, 3}}, .position = {0, 0, -depth}});
    return at(linear(scene), kMiddle, kMiddle);
  };
  EXPECT_NEAR(centre_at(3), 1, 0.002);
  EXPECT_NEAR(centre_at(2), 0.5, 0.002);
  EXPECT_NEAR(centre_at(1.01), 0, 0.002);
}

}  // namespace
}  // namespace mote::vulkan
