#include <numbers>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

using Placement = Rendering;

constexpr Material square(Facing facing) {
  return {.shape = Shape::Square, .facing = facing};
}

// A turn about a unit vector.
std::array<float, 4> turn_about(Vec3 axis, float degrees) {
  const Vec3 v = axis * std::sin(degrees * kPi / 360);
  return {v.x, v.y, v.z, std::cos(degrees * kPi / 360)};
}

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

TEST_F(Placement, SizeScalesAndMirrorsAQuadAboutItsPivot) {
  Spec card{.material = square(Facing::Camera), .extra = Extra{.size = {2, 0.5f, 1}}};
  card.material.pivot = {-0.5f, -1, 0};
  const LinearImage plain = linear(card);
  EXPECT_NEAR(sum(plain), 40 * 10, 1);
  EXPECT_NEAR(centroid(plain)[0], 10, 0.05);
  EXPECT_NEAR(centroid(plain)[1], 5, 0.05);

  card.material.shape = Shape::Shard;
  const LinearImage shard = linear(card);
  card.extra = Extra{.size = {-2, 0.5f, 1}};
  const LinearImage mirrored = linear(card);
  EXPECT_GT(sum(shard), 50);
  for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
    const int x = pixel % kSide;
    ASSERT_NEAR(at(mirrored, kSide - 1 - x, pixel / kSide), at(shard, x, pixel / kSide), 0.01);
  }
}

TEST_F(Placement, AFixedQuadLiesLevelAndIsThenTurned) {
  // Stood up by 30 degrees, it shows half of itself, and its up leans up.
  Spec card{.material = square(Facing::Fixed), .extra = Extra{.turn = turn_about({1, 0, 0}, 30)}};
  card.material.pivot = {0, -1, 0};
  const LinearImage image = linear(card);
  EXPECT_NEAR(sum(image), 200, 1);
  EXPECT_NEAR(centroid(image)[1], 5, 0.05);
}

TEST_F(Placement, AnAxisQuadKeepsItsWidthFromEverySideAndFadesAwayEndOn) {
  for (const float around : {0.0f, 1.0f, 2.5f}) {
    const Position eye{10 * std::sin(around), 0, 10 * std::cos(around)};
    Scene scene;
    scene.camera.position = eye;
    scene.camera.forward = Position{} - eye;
    scene.add({.material = square(Facing::Axis), .extra = Extra{.size = {0.5f, 2, 1}}});
    EXPECT_NEAR(sum(linear(scene)), 10 * 40, 1);
  }
  for (const float off_the_axis : {30.0f, 2.0f, 0.5f, 0.0f, -0.5f}) {
    const Extra tipped{.turn = turn_about({1, 0, 0}, 90 - off_the_axis)};
    const float area = 400 * std::abs(std::sin(off_the_axis * kPi / 180));
    EXPECT_NEAR(sum(linear({.material = square(Facing::Axis), .extra = tipped})), area, 1);
  }
}

TEST_F(Placement, AVolumeHasTheOutlineOfAnEllipsoidWhoseFootStaysInPlace) {
  for (const float degrees : {0.0f, 45.0f, 80.0f, 90.0f, 180.0f}) {
    for (const float rotation : {0.0f, 0.15f}) {
      const LinearImage image =
          linear({.material = {.shape = Shape::Disc, .facing = Facing::Volume, .pivot = {0, -1, 0}},
                  .radius = 0.5f,
                  .pose = {rotation, 0, 0},
                  .extra = Extra{.turn = turn_about({1, 0, 0}, degrees), .size = {1, 3, 1}}});
      const float side_on = std::cos(degrees * kPi / 180);
      const float half_length = std::hypot(15 * side_on, 5 * std::sin(degrees * kPi / 180));
      EXPECT_NEAR(sum(image), kPi * 5 * half_length, 1.5) << degrees;
      EXPECT_NEAR(centroid(image)[1], 15 * side_on, 0.1) << degrees;
      EXPECT_EQ(at(image, kMiddle + 7, kMiddle - 8), 0) << degrees;
    }
  }
}

TEST_F(Placement, DrawnTowardTheCameraAQuadClearsTheSceneAndKeepsItsPicture) {
  for (const float ortho_height : {0.0f, 6.5f}) {
    const auto draw = [&](Stage stage, float toward_camera) {
      options.stage = stage;
      Scene scene{.camera = {.position = {0, 8, 0},
                             .forward = {0, -1, 0},
                             .ortho_height = ortho_height,
                             .aspect = 1}};
      return linear(scene.add({.material = {.shape = Shape::Disc, .toward_camera = toward_camera},
                               .position = {1, -1, 0.5}}));
    };
    const LinearImage alone = draw(Stage::None, 0);
    EXPECT_EQ(sum(draw(Stage::Ground, 0.9f)), 0);
    // The second would take it behind the camera.
    for (const float radii : {1.2f, 50.0f}) {
      const LinearImage nearer = draw(Stage::Ground, radii);
      EXPECT_NEAR(sum(nearer), sum(alone), 0.5);
      EXPECT_NEAR(centroid(nearer)[0], centroid(alone)[0], 0.02);
    }
  }
}

TEST_F(Placement, ASpark200MetresAwayKeepsItsPixelsAndItsLightInEveryFrame) {
  // A pixel is 400 / 65 m there.
  const float pixel = 400.0f / kSide;
  const float light = 1e4f * kPi * std::pow(0.02f / pixel, 2.0f) / 3;
  const auto draw = [&](int frame, float min_pixels) {
    Scene scene{.camera = {.fov = 90, .aspect = 1}};
    const double moved = pixel * (0.05 + frame / 8.0);
    return linear(scene.add({.material = {.min_pixels = min_pixels},
                             .position = {moved, 0.6 * moved, -200},
                             .radius = 0.02f,
                             .color = {1e4f, 0, 0}}));
  };
  for (int frame = 0; frame < 8; ++frame) {
    EXPECT_NEAR(sum(draw(frame, 3)), light, 0.08 * light);
    const LinearImage wider = draw(frame, 8);
    EXPECT_NEAR(sum(wider), light, 0.02 * light);
    EXPECT_GT(at(wider, kMiddle + 3, kMiddle), 0);
  }
  EXPECT_EQ(sum(draw(4, 0)), 0);
}

TEST_F(Placement, SagLowersTheFootAndLeavesTheTopHoweverTheQuadIsTurned) {
  for (const float rotation : {0.0f, 0.07f, 0.125f, 0.25f, 0.4f, -0.5f}) {
    Spec spray{.material = {.shape = Shape::Disc}, .pose = {rotation}, .extra = Extra{.sag = 1}};
    // From 10 pixels above the middle to 20 below.
    const LinearImage disc = linear(spray);
    EXPECT_NEAR(sum(disc), kPi * 10 * 15, 2) << rotation;
    EXPECT_NEAR(centroid(disc)[1], -5, 0.05) << rotation;

    spray.material.shape = Shape::Square;
    const float angle = 2 * kPi * rotation;
    const float height = 20 * (std::abs(std::cos(angle)) + std::abs(std::sin(angle)));
    EXPECT_NEAR(sum(linear(spray)), 400 * (height + 10) / height, 2) << rotation;
  }
}

}  // namespace
}  // namespace mote::vulkan
