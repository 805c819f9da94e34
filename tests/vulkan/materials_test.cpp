#include <cmath>

#include "vulkan/game_host.h"
#include "vulkan/made.h"

namespace mote::vulkan {
namespace {

using Materials = Rendering;
using Distortion = GameHost;

constexpr Material kSheet{.shape = Shape::None};

double smoothstep(double x) {
  return x * x * (3 - 2 * x);
}

TEST_F(Materials, AGradientReplacesBrightnessAndPaintsNothingOutsideTheShape) {
  std::array<Rgba, kGradientSize> gradient;
  for (std::size_t index = 0; index < kGradientSize; ++index) {
    const float share = static_cast<float>(index) / (kGradientSize - 1);
    gradient[index] = {4 * share, 0, 1 - share, 1};
  }
  // A soft spot covers (1 - 0.5^2)^2 at half its radius.
  const LinearImage image = linear({.material = {.gradient = gradient}, .radius = 2});
  EXPECT_NEAR(off_middle(image, 10, 0, Red), 4 * 0.5625, 0.01);
  EXPECT_NEAR(off_middle(image, 10, 0, Blue), 1 - 0.5625, 0.002);
  EXPECT_EQ(off_middle(image, 10, 0, Alpha), 1);
  EXPECT_EQ(off_middle(image, 15, 15, Alpha), 0);
}

TEST_F(Materials, ADissolveTakesItsShareAndDiffersForEachParticle) {
  Spec spec{.material = kSheet, .radius = 4};
  spec.material.dissolve = {.enabled = true, .scale = 8};
  const auto dissolved = [&](float gone, float random) {
    spec.extra = Extra{.dissolve = gone, .random = random};
    return linear(spec);
  };
  for (const float gone : {0.0f, 0.1f, 0.25f, 0.5f, 0.75f, 0.9f, 1.0f}) {
    const float left = (sum(dissolved(gone, 0.2f)) + sum(dissolved(gone, 0.7f))) / 2;
    EXPECT_NEAR(left / (kSide * kSide), 1 - gone, gone == 0 || gone == 1 ? 0 : 0.04) << gone;
  }
  EXPECT_NE(dissolved(0.5f, 0.2f).pixels, dissolved(0.5f, 0.21f).pixels);
}

TEST_F(Materials, ADissolveShinesOnlyAlongItsEdge) {
  const MadeTexture ramp(64, [](float u, float) { return Rgba{u, 0, 0, 1}; });
  Spec spec{.material = kSheet, .radius = 2.5f, .color = {0, 0, 1}, .extra = Extra{}};
  spec.material.dissolve = {
      .enabled = true, .edge = 0.2f, .edge_light = {8, 0, 0}, .texture = ramp.get()};
  EXPECT_EQ(sum(linear(spec), Red), 0);
  spec.extra = Extra{.dissolve = 0.5f};
  const LinearImage image = linear(spec);
  EXPECT_EQ(off_middle(image, -1, 0, Alpha), 0);
  EXPECT_GT(off_middle(image, 1, 0, Red), 6);
  EXPECT_EQ(off_middle(image, 11, 0, Red), 0);
  EXPECT_NEAR(off_middle(image, 11, 0, Blue), 1, 0.001);
}

TEST_F(Materials, ADissolveHasNoSeamWhereAMeshsTextureDoes) {
  const Ball ball;
  Spec spec{.material = ball.material(Blend::Additive), .radius = 3};
  spec.material.dissolve = {.enabled = true, .scale = 2};
  spec.extra = Extra{.dissolve = 0.5f};
  spec.position = {0.05, 0, 0};
  const LinearImage image = linear(spec);
  float across_seam = 0;
  for (int up = -25; up <= 25; ++up) {
    across_seam += std::abs(off_middle(image, 0, up) - off_middle(image, 1, up));
  }
  // Two unrelated sides would differ by 0.75 on average.
  EXPECT_LT(across_seam / 51, 0.25);
  EXPECT_NEAR(sum(image) / (2 * std::numbers::pi * 30 * 30), 0.5, 0.2);
}

TEST_F(Materials, AnOutlineMakesAddedLightReadOnWhite) {
  options.background = Background::Color;
  options.background_color = {1, 1, 1};
  const MadeTexture spot(32, [](float u, float v) {
    return std::hypot(u - 0.5f, v - 0.5f) < 0.3f ? Rgba{1, 1, 1, 1} : Rgba{0, 0, 0, 1};
  });
  const auto darkest = [&](const Scene& scene) {
    const LinearImage image = linear(scene);
    EXPECT_NEAR(off_middle(image, 14, 14, Blue), 1, 0.001);
    float least = 1;
    for (int right = 0; right < 20; ++right) {
      const float luminance = 0.2126f * off_middle(image, right, 0, Red) +
                              0.7152f * off_middle(image, right, 0, Green) +
                              0.0722f * off_middle(image, right, 0, Blue);
      least = std::min(least, luminance);
    }
    return least;
  };
  Spec spec{.material = {.blend = Blend::Additive}, .color = {2, 1, 0}};
  EXPECT_GE(darkest(Scene().add(spec)), 0.999);
  spec.material.outline = {.pixels = 2, .color = {0, 0, 0, 1}};
  for (const Shape shape : {Shape::Soft, Shape::Streak, Shape::Ring, Shape::Disc, Shape::None}) {
    spec.material.shape = shape;
    spec.material.texture = shape == Shape::None ? spot.get() : nullptr;
    EXPECT_LT(darkest(Scene().add(spec)), 0.5) << static_cast<int>(shape);
  }
  spec.material.shape = Shape::Soft;
  spec.material.texture = nullptr;
  const Vec3 side{0.3f, 0, 0};
  EXPECT_LT(darkest(Scene().add_strip(spec, {{{0, -2, 0}, side}, {{0, 2, 0}, side}})), 0.5);

  // Light that has gone out leaves no mark.
  spec.color = {};
  EXPECT_GE(darkest(Scene().add(spec)), 0.999);
}

TEST_F(Materials, AnOutlineIsAsWideAsItSaysOutsideACardAndInsideAMesh) {
  const Ball ball;
  constexpr Outline kGreen{.pixels = 3, .color = {0, 1, 0, 1}};
  Spec spec{.material = {.shape = Shape::Disc, .outline = kGreen}, .radius = 2, .color = {1, 0, 0}};
  EXPECT_NEAR(sum(linear(spec), Green), std::numbers::pi * (23 * 23 - 20 * 20), 10);
  spec.material = ball.material(Blend::Opaque);
  spec.material.outline = kGreen;
  EXPECT_NEAR(sum(linear(spec), Green), std::numbers::pi * (20 * 20 - 17 * 17), 40);
}

TEST_F(Materials, FresnelFollowsTheAngleOnAMeshAndOnAQuadAsABall) {
  const Ball ball;
  for (Material material : {kSheet, ball.material(Blend::Opaque)}) {
    material.fresnel = {.power = 2, .light = {0, 10, 0}};
    const LinearImage image = linear({.material = material, .radius = 2.5f, .color = {}});
    EXPECT_NEAR(off_middle(image, 0, 0, Green), 0, 0.001);
    // At 0.8 of the radius the cosine is 0.6.
    EXPECT_NEAR(off_middle(image, 20, 0, Green), 10 * 0.4 * 0.4, 0.05);
  }
  Material bubble = kSheet;
  bubble.fresnel = {.power = 1, .face = 0.25f, .edge = 0.75f};
  const LinearImage image = linear({.material = bubble, .radius = 2.5f});
  EXPECT_NEAR(off_middle(image, 0, 0, Alpha), 0.25, 0.002);
  EXPECT_NEAR(off_middle(image, 20, 0, Alpha), 0.25 + 0.5 * 0.4, 0.002);
}

TEST_F(Materials, AForceFieldShinesWhereItMeetsTheGround) {
  options.stage = Stage::Ground;
  const Ball ball;
  for (Material material : {kSheet, ball.material(Blend::Alpha)}) {
    material.fresnel = {.face = 0, .contact = 0.5f};
    Scene scene;
    scene.camera.position = {0, 10, 0};
    scene.camera.forward = {0, -1, 0};
    // It cuts the ground in a circle of radius 2.
    const LinearImage image =
        linear(scene.add({.material = material, .position = {0, 1.5, 0}, .radius = 2.5f}));
    EXPECT_GT(off_middle(image, 20, 0, Alpha) + off_middle(image, 21, 0, Alpha), 0.4);
    EXPECT_EQ(off_middle(image, 10, 0, Alpha), 0);
    EXPECT_EQ(off_middle(image, 24, 0, Alpha), 0);
  }
}

TEST_F(Materials, SmokeMeetsTheGroundWithNoEdge) {
  options.stage = Stage::Ground;
  const auto steepest_step = [&](float metres, float radii) {
    Scene scene;
    scene.camera.position = {0, 6, 8};
    scene.camera.forward = {0, -6, -8};
    const Material material{.shape = Shape::None, .soft = metres, .soft_radii = radii};
    const LinearImage image = linear(scene.add({.material = material, .radius = 4}));
    EXPECT_NEAR(off_middle(image, 0, 30, Alpha), 1, 0.001);
    EXPECT_EQ(off_middle(image, 0, -2, Alpha), 0);
    float steepest = 0;
    for (int up = -10; up < 30; ++up) {
      steepest = std::max(steepest, off_middle(image, 0, up + 1) - off_middle(image, 0, up));
    }
    return steepest;
  };
  EXPECT_GT(steepest_step(0, 0), 0.49);
  // A pixel up is 0.08 m higher, and a smooth step's greatest slope is 1.5.
  EXPECT_NEAR(steepest_step(2, 0), 1.5 * 0.08 / 2, 0.003);
  EXPECT_NEAR(steepest_step(0.6f, 0.1f), 1.5 * 0.08 / 1, 0.003);
}

TEST_F(Materials, FadesAreSmoothStepsOfDepth) {
  const Material material{.shape = Shape::None, .fade_near = {2, 6}, .fade_far = {20, 30}};
  const auto alpha_at = [&](double depth) {
    return off_middle(linear({.material = material, .position = {0, 0, 10 - depth}}), 0, 0, Alpha);
  };
  EXPECT_EQ(alpha_at(1.9), 0);
  EXPECT_NEAR(alpha_at(3), smoothstep(0.25), 0.001);
  EXPECT_NEAR(alpha_at(10), 1, 0.001);
  EXPECT_NEAR(alpha_at(24), 1 - smoothstep(0.4), 0.001);
  EXPECT_EQ(alpha_at(30.1), 0);
}

// In metres, of a picture that is 6.5 m across.
double shift_at(const LinearImage& offsets, int right, int up) {
  return 6.5 *
         std::hypot(off_middle(offsets, right, up, Red), off_middle(offsets, right, up, Green));
}

double largest_shift(const LinearImage& offsets, double beyond_pixels = -1) {
  double most = 0;
  for (int up = -kMiddle; up <= kMiddle; ++up) {
    for (int right = -kMiddle; right <= kMiddle; ++right) {
      most =
          std::max(most, std::hypot(right, up) > beyond_pixels ? shift_at(offsets, right, up) : 0);
    }
  }
  return most;
}

TEST_F(Distortion, EachKindStaysWithinItsStrengthAndFadesWithAlphaAndAtItsEdge) {
  const Ball ball;
  for (Material material : {Material{.shape = Shape::Ring}, Material{.shape = Shape::Disc},
                            ball.material(Blend::Alpha)}) {
    material.distortion = {.strength = 0.1f, .scale = 4};
    const auto offsets_at = [&](float alpha) {
      const Spec spec{.material = material, .radius = 3, .alpha = alpha, .pass = Pass::Distortion};
      return draw(Scene().add(spec), {.read = &Target::distortion});
    };
    const LinearImage offsets = offsets_at(1);
    SCOPED_TRACE(static_cast<int>(material.shape));
    EXPECT_GT(largest_shift(offsets), 0.15);
    EXPECT_LE(largest_shift(offsets), 0.3);
    EXPECT_LT(largest_shift(offsets, 29.7), 0.03);
    EXPECT_NEAR(largest_shift(offsets_at(0.5f)), largest_shift(offsets) / 2, 0.002);
    if (material.shape != Shape::Disc) {
      // The picture is pushed outward, so it is read from further in. Green runs down.
      EXPECT_LT(off_middle(offsets, 25, 0, Red), -0.02);
      EXPECT_NEAR(off_middle(offsets, 25, 0, Green), 0, 0.001);
      EXPECT_GT(off_middle(offsets, 0, 25, Green), 0.02);
      EXPECT_NEAR(shift_at(offsets, 0, 0), 0, 0.001);
    }
  }
}

}  // namespace
}  // namespace mote::vulkan
