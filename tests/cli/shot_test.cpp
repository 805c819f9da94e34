#include "shot/shot.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <stdexcept>

#include "mote/library.h"

namespace mote::cli {
namespace {

constexpr bool kStill = false;
constexpr bool kAnimated = true;

Shot plan(const std::string& layers, bool animated, const PlaybackOptions& playback = {},
          const PictureOptions& picture = {}) {
  Library library;
  if (const auto loaded = library.load_text("a: {layers: [" + layers + "]}"); !loaded) {
    throw std::runtime_error(loaded.error().message);
  }
  const auto shot = plan_shot(library["a"], playback, picture, animated);
  if (!shot) {
    throw std::runtime_error(shot.error().message);
  }
  return *shot;
}

// From -1 at the bottom of the picture to 1 at its top.
float height_on_screen(const Camera& camera, Position point) {
  const CameraAxes axes = axes_of(camera);
  const Vec3 offset = point - camera.position;
  const float slope = std::tan(camera.fov * std::numbers::pi_v<float> / 360);
  return dot(offset, axes.up) / (dot(offset, axes.forward) * slope);
}

// Degrees below the horizon.
float pitch_of(const Camera& camera) {
  return -std::asin(axes_of(camera).forward.y) * 180 / std::numbers::pi_v<float>;
}

constexpr const char* kBall = "{kind: sprite, count: 1, radius: 2, life: 2, offset: [0, 5, 0]}";
constexpr const char* kStarburst = "{kind: sprite, count: 200, speed: 4, spread: 180}";
constexpr const char* kChips =
    "{kind: flake, count: 99, speed: 4, spread: 40, gravity: 1, drag: 0, life: 4, radius: 0.05}";
constexpr const char* kPuddle = "{kind: sprite, count: 1, radius: 1.5, shape: disc, flat: true}";

TEST(Shot, EveryQualityGetsTheSameShot) {
  const std::string layers =
      std::string(kPuddle) + ", {kind: sprite, count: 9, speed: 4, life: 3, quality: high}";
  const Shot full = plan(layers, kAnimated);
  const Shot low = plan(layers, kAnimated, {.quality = Quality::Low});
  EXPECT_EQ(low.playback.quality, Quality::Low);
  EXPECT_EQ(low.camera.position, full.camera.position);
  EXPECT_EQ(low.interval.end, full.interval.end);
}

TEST(Shot, ABurstIsPlayedOnceUntilItIsGone) {
  const Shot shot = plan(kBall, kAnimated);
  EXPECT_TRUE(shot.playback.once);
  EXPECT_EQ(shot.interval.begin, 0);
  EXPECT_NEAR(shot.interval.end, 2.2, 0.2);
}

TEST(Shot, AnEndlessEffectIsWarmedUpUnlessATimeIsGiven) {
  const std::string stream = "{kind: sprite, rate: 20, life: 1.5, speed: 1}";
  EXPECT_GE(plan(stream, kAnimated).interval.begin, 1.5);
  const Shot timed = plan(stream, kAnimated, {.time = 0.7});
  EXPECT_EQ(timed.interval.begin, 0);
  EXPECT_EQ(timed.interval.end, 0.7);
}

TEST(Shot, AStillWaitsForSomethingToSee) {
  const Shot shot = plan("{kind: sprite, count: 9, delay: 20, life: 2, speed: 1}", kStill);
  EXPECT_GT(shot.interval.end, 20);
  EXPECT_LT(shot.interval.end, 22);
}

TEST(Shot, TheSubjectFillsThePictureDespiteAStray) {
  const std::string stray = ", {kind: sprite, count: 1, radius: 0.001, offset: [0, 90, 0]}";
  for (const std::string& layers : {std::string(kBall), kBall + stray}) {
    const Camera camera = plan(layers, kAnimated).camera;
    EXPECT_NEAR(height_on_screen(camera, {0, 6.5, 0}), 0.8, 0.15);
    EXPECT_NEAR(height_on_screen(camera, {0, 3.5, 0}), -0.8, 0.15);
  }
}

TEST(Shot, WhatIsGivenOfTheCameraIsKept) {
  const Camera placed = plan(kBall, kStill, {}, {.camera = Position{9, 1, 0}}).camera;
  EXPECT_EQ(placed.position, (Position{9, 1, 0}));
  EXPECT_NEAR(height_on_screen(placed, {0, 5, 0}), 0, 1e-3);

  const Camera aimed = plan(kBall, kStill, {}, {.look_at = Position{}, .fov = 70}).camera;
  EXPECT_EQ(aimed.fov, 70);
  EXPECT_NEAR(height_on_screen(aimed, {}), 0, 1e-3);
  EXPECT_LT(height_on_screen(aimed, {0, 6.5, 0}), 1);

  const Camera flat = plan(kBall, kStill, {}, {.ortho = 6}).camera;
  EXPECT_EQ(flat.forward, (Vec3{0, 0, -1}));
  EXPECT_NEAR(flat.position.y, 5, 1e-3);
}

TEST(Shot, WhatTheGroundWouldBuryIsLiftedUnlessAPlaceIsGiven) {
  EXPECT_GT(plan(kStarburst, kAnimated).playback.position.value_or(Position{}).y, 2);
  EXPECT_FALSE(plan(kBall, kAnimated).playback.position);
  EXPECT_TRUE(plan("{kind: mesh, count: 1}", kAnimated).playback.position);
  EXPECT_FALSE(plan("{kind: ring, count: 1, speed: 0, flat: true}", kAnimated).playback.position);
  EXPECT_FALSE(plan(kStarburst, kAnimated, {.floor = 0}).playback.position);
  EXPECT_FALSE(plan(kStarburst, kAnimated, {}, {.look_at = Position{}}).playback.position);
}

TEST(Shot, DebrisThatComesToRestOnTheGroundIsNotLifted) {
  EXPECT_FALSE(plan(kChips, kAnimated).playback.position);
}

TEST(Shot, AStillShowsDebrisNearTheTopOfItsFlight) {
  EXPECT_NEAR(plan(kChips, kStill).interval.end, 4 / 9.81, 0.15);
}

TEST(Shot, TheCameraIsLowUnlessSomethingLiesFlat) {
  EXPECT_LT(pitch_of(plan(kBall, kStill).camera), 5);
  EXPECT_GT(pitch_of(plan(kPuddle, kStill).camera), 20);
}

TEST(Shot, WhatIsLevelIsFramedAsADiscAtAnyHeight) {
  const std::string halo = "{kind: sprite, count: 1, radius: 2, flat: true, offset: [0, 5, 0]}";
  EXPECT_GT(height_on_screen(plan(halo, kStill).camera, {0, 6.6, 0}), 1);
}

TEST(Shot, AThinJetOverAWidePuddleStaysInThePicture) {
  const std::string jet = ", {kind: sprite, rate: 90, radius: 0.02, speed: 2, once: true}";
  const Camera camera = plan(kPuddle + jet, kAnimated).camera;
  EXPECT_NEAR(height_on_screen(camera, {0, 2, 0}), 0.85, 0.15);
}

TEST(Shot, FireworksAreLiftedThoughTheirSparksWouldBounce) {
  const std::string stars = "{kind: spark, count: 200, speed: 10, drag: 2, rise: 0, spread: ";
  EXPECT_GT(plan(stars + "180}", kAnimated).playback.position.value_or(Position{}).y, 5);
  EXPECT_FALSE(plan(stars + "80}", kAnimated).playback.position);
}

TEST(Shot, AStillComesAfterALoneFlash) {
  const std::string flash = ", {kind: glow, count: 1, radius: 5, life: 0.15, color: [9, 9, 9]}";
  EXPECT_GT(plan(kStarburst + flash, kStill).interval.end, 0.15);
}

TEST(Shot, WeatherIsSeenFromInside) {
  const Shot shot = plan(
      "{kind: sprite, rate: 500, radius: 0.02, box: [10, 4, 10], offset: [0, 4, 0]}", kAnimated);
  EXPECT_LT(std::hypot(shot.camera.position.x, shot.camera.position.z), 10);
  EXPECT_GT(shot.camera.position.y, 0.5);
}

TEST(Shot, BeamsMeshesAndStretchedQuadsAreFramedToTheirEnds) {
  for (const char* tall :
       {"{kind: beam, count: 1, radius: 0.05, beam: {to: [0, 8, 0]}}",
        "{kind: mesh, count: 1, radius: 0.2, proportions: [1, 20, 1], offset: [0, 4, 0]}",
        "{kind: sprite, count: 1, radius: 0.2, proportions: [1, 20, 1], pivot: [0, -1, 0], facing: "
        "axis}"}) {
    const Camera camera = plan(tall, kAnimated).camera;
    EXPECT_NEAR(height_on_screen(camera, {0, 8, 0}), 0.88, 0.1) << tall;
    EXPECT_NEAR(height_on_screen(camera, {}), -0.88, 0.1) << tall;
  }
}

TEST(Shot, ADecalIsSeenFromAboveAndLeftOnTheGround) {
  const Shot shot = plan("{kind: decal, count: 1, radius: 1, texture: runes}", kStill);
  EXPECT_GT(pitch_of(shot.camera), 30);
  EXPECT_FALSE(shot.playback.position);
}

TEST(Shot, WhatIsTallIsSeenFromLowDownDespiteADecalAtItsFoot) {
  const std::string bolt = "{kind: beam, count: 1, radius: 0.05, beam: {to: [0, 8, 0]}}, ";
  EXPECT_LT(
      pitch_of(plan(bolt + "{kind: decal, count: 1, radius: 2, texture: cracks}", kStill).camera),
      10);
}

TEST(Shot, TheSpotCirclesOnlyForWhatNeedsItToMove) {
  for (const char* trail :
       {"{perMeter: 5}", "{kind: ribbon, rate: 60}", "{rate: 9}, {perMeter: 5}"}) {
    EXPECT_TRUE(plan(trail, kAnimated).playback.circles) << trail;
    EXPECT_FALSE(plan(trail, kStill, {.move = Position{}}).playback.circles) << trail;
  }
  for (const char* still : {kBall, "{kind: ribbon, rate: 60, speed: 2}", "{rate: 9}, {rate: 0}"}) {
    EXPECT_FALSE(plan(still, kAnimated).playback.circles) << still;
  }
}

TEST(Shot, OnlyTheGroundStageBringsAFloor) {
  EXPECT_EQ(plan(kBall, kStill).playback.floor, 0.0);
  const Shot clear =
      plan(kBall, kStill, {}, {.background = BackgroundChoice{vulkan::Background::Transparent}});
  EXPECT_EQ(clear.image.stage, vulkan::Stage::None);
  EXPECT_FALSE(clear.playback.floor);
}

TEST(Shot, AnEffectThatShowsNothingStillGetsACamera) {
  const Shot shot = plan("{kind: sprite, count: 1, opacity: 0}", kAnimated);
  EXPECT_GT(shot.interval.end, 0);
  EXPECT_NEAR(height_on_screen(shot.camera, {}), 0, 0.1);
}

TEST(Shot, AnEffectsPreviewPlacesTheSpotUnlessTheOptionsDo) {
  Library library;
  ASSERT_TRUE(library.load_text(
      "a: {preview: {normal: [1, 0, 0], move: [0, 0, 2]}, layers: [{count: 1}]}"));
  const auto shown = plan_shot(library["a"], {}, {}, kStill);
  const auto placed = plan_shot(library["a"], {.position = Position{0, 1, 0}}, {}, kStill);
  ASSERT_TRUE(shown && placed);
  EXPECT_EQ(shown->playback.normal, (Vec3{1, 0, 0}));
  EXPECT_EQ(shown->playback.move, (Position{0, 0, 2}));
  EXPECT_FALSE(placed->playback.normal || placed->playback.move);
}

TEST(Shot, AGreatCrowdIsFramedAsASmallOneIs) {
  const auto distance = [](const std::string& count) {
    const Shot shot =
        plan("{kind: sprite, jitter: 2, offset: [0, 5, 0], count: " + count + "}", kStill);
    return length(shot.camera.position - shot.target);
  };
  EXPECT_NEAR(distance("500000") / distance("5000"), 1, 0.1);
}

}  // namespace
}  // namespace mote::cli
