// What each pass and each of the DrawOptions does to a view's images.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "vulkan/game_host.h"

namespace mote::vulkan {
namespace {

using Passes = GameHost;
using Color = std::array<float, 4>;

constexpr Material card(Blend blend = Blend::Alpha) {
  return {.shape = Shape::Square, .blend = blend};
}

// What a depth image holds for a wall at this z, in front of a Scene's camera.
float wall_at(float z) {
  const Camera camera = Scene().camera;
  return (10 - z - camera.near_plane) / (camera.far_plane - camera.near_plane);
}

// Of the pixel this far to the right of the middle.
Color middle(const LinearImage& image, int right = 0) {
  const auto channel = [&](Channel which) { return at(image, kMiddle + right, kMiddle, which); };
  return {channel(Red), channel(Green), channel(Blue), channel(Alpha)};
}

auto is_near(Color expected, float tolerance = 0.004f) {
  return testing::Pointwise(testing::FloatNear(tolerance), expected);
}

float largest_difference(const LinearImage& a, const LinearImage& b) {
  float largest = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    largest = std::max(largest, std::abs(a.pixels[index] - b.pixels[index]));
  }
  return largest;
}

TEST_F(Passes, EachBlendFollowsItsFormulaInEveryPassThatCanHaveIt) {
  // The paint is (0.25, 0.125, 0.5) at an alpha of 0.5, over (0.5, 0.5, 0.25).
  const std::pair<Blend, Color> blends[] = {{Blend::Alpha, {0.5f, 0.375f, 0.625f, 0.5f}},
                                            {Blend::Premultiplied, {0.5f, 0.375f, 0.625f, 0.5f}},
                                            {Blend::Additive, {0.75f, 0.625f, 0.75f, 0}},
                                            {Blend::SoftAdditive, {0.625f, 0.5625f, 0.625f, 0}},
                                            {Blend::Multiply, {0.375f, 0.3125f, 0.25f, 0}},
                                            {Blend::Masked, {0.5f, 0.25f, 1, 1}},
                                            {Blend::Opaque, {0.5f, 0.25f, 1, 1}}};
  for (const auto& [blend, expected] : blends) {
    SCOPED_TRACE(static_cast<int>(blend));
    Spec spec{.material = card(blend), .color = {0.5f, 0.25f, 1}, .alpha = 0.5f};
    Shot shot{.under = {{0.5f, 0.5f, 0.25f, 0}}};
    EXPECT_THAT(middle(draw(Scene().add(spec), shot)), is_near(expected));
    shot.options.order_independent = true;
    EXPECT_THAT(middle(draw(Scene().add(spec), shot)), is_near(expected));
    spec.pass = Pass::HalfResolution;
    EXPECT_THAT(middle(draw(Scene().add(spec), shot)), is_near(expected));
  }
}

TEST_F(Passes, SolidParticlesHideEachOtherInAnyOrderAndAMaskedOneHasHoles) {
  const Spec near{.material = card(Blend::Opaque), .position = {0, 0, 1}, .color = {1, 0, 0}};
  const Spec far{.material = card(Blend::Opaque), .radius = 3, .color = {0, 1, 0}};
  EXPECT_THAT(middle(draw(Scene().add(near).add(far))), is_near({1, 0, 0, 1}));
  EXPECT_THAT(middle(draw(Scene().add(far).add(near))), is_near({1, 0, 0, 1}));

  // A soft spot covers (1 - r^2)^2, which is a half at 0.541 of its radius.
  const Spec spot{
      .material = {.blend = Blend::Masked}, .position = {0, 0, 1}, .radius = 3, .color = {1, 0, 0}};
  const LinearImage image = draw(Scene().add(far).add(spot));
  EXPECT_THAT(middle(image, 15), is_near({1, 0, 0, 1}));
  EXPECT_THAT(middle(image, 18), is_near({0, 1, 0, 1}));
}

TEST_F(Passes, ASolidParticleHidesAndSoftensSmokeAndGivesTheHostItsDepth) {
  const auto with_smoke = [](float z) {
    Scene scene;
    scene.add({.material = card(Blend::Opaque), .color = {}});
    return scene.add(
        {.material = {.shape = Shape::Square, .soft = 2}, .position = {0, 0, z}, .radius = 3});
  };
  EXPECT_EQ(middle(draw(with_smoke(-1)))[Red], 0);
  EXPECT_EQ(middle(draw(with_smoke(-1)), 20)[Red], 1);
  EXPECT_NEAR(middle(draw(with_smoke(1)))[Red], 0.5, 0.01);
  EXPECT_EQ(middle(draw(with_smoke(1), {.options = {.quality = Quality::Low}}))[Red], 1);

  const LinearImage depth =
      draw(with_smoke(1), {.wall = wall_at(-5), .read = &Target::solid_depth});
  EXPECT_NEAR(middle(depth)[Red], 10, 0.002);
  EXPECT_NEAR(middle(depth, 20)[Red], 15, 0.002);
}

TEST_F(Passes, ADecalPaintsTheSceneInItsBoxAndNotTheParticlesInFront) {
  const float half_root = std::sqrt(0.5f);
  for (const Blend blend : {Blend::Alpha, Blend::Multiply, Blend::Opaque}) {
    Scene scene;
    scene.add({.material = {.geometry = Geometry::Decal, .shape = Shape::Square, .blend = blend},
               .radius = 2,
               .color = {1, 0, 0},
               .extra = Extra{.turn = {half_root, 0, 0, half_root}}});
    scene.add({.material = card(Blend::Opaque),
               .position = {0, 0, 0.2},
               .radius = 0.5f,
               .color = {0, 1, 0}});
    Shot shot{.under = {{1, 1, 1, 1}}, .wall = wall_at(0)};
    const LinearImage image = draw(scene, shot);
    EXPECT_THAT(middle(image), is_near({0, 1, 0, 1}));
    EXPECT_THAT(middle(image, 15), is_near({1, 0, 0, 1}));
    EXPECT_THAT(middle(image, 25), is_near({1, 1, 1, 1}));
    shot.wall = wall_at(-3);
    EXPECT_THAT(middle(draw(scene, shot), 15), is_near({1, 1, 1, 1}));
  }
}

TEST_F(Passes, ATranslucentMeshShowsItsFrontOverItsBack) {
  // A red triangle that faces the camera comes first, then a green one behind it that faces away.
  const auto corner = [](float x, float y, float z) {
    const std::uint8_t red = z > 0 ? 255 : 0;
    return MeshVertex{
        {x, y, z}, {0, 0, z}, {}, {red, static_cast<std::uint8_t>(255 - red), 0, 255}};
  };
  const MeshVertex corners[] = {corner(-1, -1, 1),  corner(1, -1, 1), corner(0, 1, 1),
                                corner(-1, -1, -1), corner(0, 1, -1), corner(1, -1, -1)};
  const std::uint32_t indices[] = {0, 1, 2, 3, 4, 5};
  const MeshPart part{.index_count = 6};
  const Mesh mesh{1, corners, indices, {&part, 1}};
  const Spec shell{.material = {.geometry = Geometry::Mesh,
                                .shape = Shape::None,
                                .facing = Facing::Fixed,
                                .mesh = &mesh},
                   .alpha = 0.5f};
  Scene scene;
  EXPECT_THAT(middle(draw(scene.add(shell))), is_near({0.5f, 0.25f, 0, 0.75f}));

  // A second, nearer one lies wholly over the first.
  Spec nearer = shell;
  nearer.position.z = 3;
  scene.add(nearer).batches = {{.count = 2, .sorted = true}};
  EXPECT_THAT(middle(draw(scene)), is_near({0.625f, 0.3125f, 0, 0.9375f}));
}

TEST_F(Passes, OrderIndependentBlendingIgnoresOrderAndComesCloseToTheSortedPicture) {
  const Spec red{.material = card(), .position = {0, 0, 5}, .color = {1, 0, 0}, .alpha = 0.5f};
  const Spec green{.material = card(), .color = {0, 1, 0}, .alpha = 0.5f};
  Spec light{.material = card(Blend::Additive), .position = {0, 0, 7}, .color = {0, 0, 3}};
  const Shot shot{.options = {.order_independent = true}};
  for (const float ortho_height : {6.5f, 0.0f}) {
    const auto picture = [&](std::initializer_list<Spec> specs) {
      Scene scene;
      scene.camera.ortho_height = ortho_height;
      for (const Spec& spec : specs) {
        scene.add(spec);
      }
      return middle(draw(scene, shot));
    };
    light.position.z = 7;
    const Color one = picture({green, red, light, light});
    EXPECT_THAT(picture({light, red, light, green}), is_near(one, 0.001f));
    EXPECT_THAT(one, is_near({0.5f, 0.25f, 6, 0.75f}, 0.03f));
    EXPECT_NEAR(one[Alpha], 0.75, 0.001);
    EXPECT_EQ(one[Blue], 6);

    // A quarter of the light that is behind both comes through.
    light.position.z = -9;
    EXPECT_NEAR(picture({green, red, light})[Blue], 0.75, 0.03);
  }
}

TEST_F(Passes, HalfResolutionSmokeLooksTheSameBeforeAFloorThatRunsToTheHorizon) {
  Scene scene{.camera = {.position = {0, 2, 10}, .aspect = 1}};
  const Spec smoke{.position = {0, 2, 5}, .radius = 1.5f, .pass = Pass::HalfResolution};
  const LinearImage alone = draw(scene.add(smoke));
  scene.add({.material = {.shape = Shape::Square, .facing = Facing::Ground, .blend = Blend::Opaque},
             .position = {0, 0, -995},
             .radius = 1000,
             .color = {}});
  const LinearImage before_floor = draw(scene);
  ASSERT_EQ(at(before_floor, 0, kMiddle + 5, Alpha), 1);
  for (int y = kMiddle + 2; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      ASSERT_NEAR(at(before_floor, x, y), at(alone, x, y), 0.015) << x << ", " << y;
    }
  }
}

TEST_F(Passes, HalfResolutionLeavesNoHaloOrStaircaseAtAnOutlineAndShadesAQuarter) {
  Scene scene;
  scene.add(
      {.material = card(Blend::Masked), .radius = 1.5f, .pose = {0.07f, 0, 0}, .color = {1, 0, 0}});
  scene.add({.material = card(Blend::Masked),  // a pole, 2 pixels wide
             .position = {2.5, 0, 0},
             .pose = {0.01f, 0, 0},
             .color = {1, 0, 0},
             .extra = Extra{.size = {0.16f, 3, 1}}});
  for (const float z : {-3.0f, 3.0f}) {
    scene.add({.position = {0, 0, z},
               .radius = 6,
               .color = {0, 1, 1},
               .alpha = z < 0 ? 1 : 0.3f,
               .pass = Pass::HalfResolution});
  }
  Shot half;
  Shot full{.options = {.half_resolution = false}};
  EXPECT_LT(largest_difference(draw(scene, half), draw(scene, full)), 0.05f);

  scene.batches.erase(scene.batches.begin(), scene.batches.begin() + 2);
  half.size = full.size = {64, 64};
  half.read = full.read = &Target::overdraw;
  EXPECT_EQ(sum(draw(scene, full)), 2 * 64 * 64);
  EXPECT_EQ(sum(draw(scene, half)), 2 * 32 * 32);
  half.size = {5, 3};
  EXPECT_EQ(sum(draw(scene, half)), 2 * 3 * 2);
}

TEST_F(Passes, DistortionsAddUpPaintNothingAndHideBehindTheScene) {
  const Spec haze{
      .material = {.distortion = {.strength = 0.2f}}, .radius = 3, .pass = Pass::Distortion};
  Shot shot{.read = &Target::distortion};
  const LinearImage none = draw({}, shot);
  EXPECT_EQ(std::ranges::max(none.pixels), 0);
  LinearImage once = draw(Scene().add(haze), shot);
  EXPECT_GT(largest_difference(once, none), 0.005f);
  for (float& offset : once.pixels) {
    offset *= 2;
  }
  EXPECT_LT(largest_difference(draw(Scene().add(haze).add(haze), shot), once), 0.0005f);
  EXPECT_EQ(draw(Scene().add(haze)).pixels, none.pixels);

  shot.wall = wall_at(1);
  EXPECT_EQ(draw(Scene().add(haze), shot).pixels, none.pixels);
  shot = {.options = {.quality = Quality::Low}, .read = &Target::distortion};
  EXPECT_EQ(draw(Scene().add(haze), shot).pixels, none.pixels);
}

TEST_F(Passes, MotionAndMarksAreThoseOfWhatIsSeen) {
  // The picture is 6.5 m wide and high.
  const Extra moving{.velocity = {6.5f, 3.25f, 0}};
  Material hero = card(Blend::Additive);
  hero.motion_blur = false;
  hero.graded = false;
  Scene scene;
  scene.add({.material = card(Blend::Opaque), .position = {-2, 0, 0}, .extra = moving});
  scene.add({.material = hero,
             .position = {0, 0, -1},
             .radius = 3,
             .color = {0.5f, 0, 0},
             .extra = moving});
  scene.add({.material = card(), .position = {2, 0, 2}, .alpha = 0.5f, .extra = moving});

  const LinearImage motion = draw(scene, {.read = &Target::motion});
  EXPECT_THAT(middle(motion, -20), is_near({1, -0.5f, 10, 1}, 0.01f));
  EXPECT_THAT(middle(motion), is_near({0, 0, 5.5f, 0.5f}, 0.01f));
  EXPECT_THAT(middle(motion, 20), is_near({0.5f, -0.25f, 6.75f, 0.75f}, 0.01f));
  const LinearImage marks = draw(scene, {.read = &Target::marks});
  EXPECT_THAT(middle(marks, -20), is_near({0, 0, 0, 1}));
  EXPECT_THAT(middle(marks), is_near({0.5f, 0.5f, 0, 0.5f}));
  EXPECT_THAT(middle(marks, 20), is_near({0.25f, 0.25f, 0, 0.75f}, 0.006f));
}

TEST_F(Passes, OpacityThinsEveryKindOfParticleAndTheLowestQualityDrawsNone) {
  for (const Blend blend : {Blend::Alpha, Blend::Additive, Blend::Opaque}) {
    Scene scene;
    scene.add({.material = card(blend), .radius = 9});
    EXPECT_NEAR(sum(draw(scene, {.options = {.opacity = 0.25f}})) / (kSide * kSide), 0.25, 0.005);
    EXPECT_EQ(sum(draw(scene, {.options = {.quality = Quality::Off}})), 0);
  }
}

TEST_F(Passes, OverdrawCountsEveryFragmentAndItsMapGrowsHotter) {
  Scene scene;
  scene.add({.material = card(), .radius = 9, .alpha = 0.01f});
  for (int copy = 0; copy < 63; ++copy) {
    scene.add({.material = card(Blend::Additive), .position = {0, 0, -5}});
  }
  const LinearImage counts = draw(scene, {.wall = wall_at(-1), .read = &Target::overdraw});
  EXPECT_EQ(middle(counts)[Red], 64);
  EXPECT_EQ(middle(counts, 20)[Red], 1);

  const Shot heat{.under = {{1, 0, 1, 0}}, .options = {.show_overdraw = true}};
  const LinearImage map = draw(scene, heat);
  EXPECT_THAT(middle(map), is_near({1, 1, 1, 1}));
  EXPECT_GT(middle(map, 20)[Blue], 5 * (middle(map, 20)[Red] + middle(map, 20)[Green]));
  EXPECT_THAT(middle(draw({}, heat)), is_near({0, 0, 0, 1}));
}

TEST_F(Passes, CutOutsSaveFragmentsAndChangeNothing) {
  Scene scene;
  scene.add({.radius = 3});
  Shot cut;
  Shot whole{.options = {.cutouts = false}};
  EXPECT_LT(largest_difference(draw(scene, cut), draw(scene, whole)), 0.002f);
  cut.read = whole.read = &Target::overdraw;
  EXPECT_NEAR(sum(draw(scene, whole)), 60 * 60, 2 * 60 + 1);
  // A regular octagon has 83% of the square around it.
  EXPECT_LT(sum(draw(scene, cut)), 0.87f * 60 * 60);
}

}  // namespace
}  // namespace mote::vulkan
