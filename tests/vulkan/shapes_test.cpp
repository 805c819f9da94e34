#include <algorithm>
#include <cmath>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

using Shapes = Rendering;

constexpr Shape kShapes[] = {Shape::Soft, Shape::Puff,  Shape::Streak, Shape::Ring, Shape::Square,
                             Shape::Disc, Shape::Shard, Shape::Leaf,   Shape::Star, Shape::Flame};

// The distance in pixels from the middle to the furthest pixel that is covered at all.
double reach(const LinearImage& image) {
  double furthest = 0;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      if (at(image, x, y, Alpha) > 0) {
        furthest = std::max(furthest, std::hypot(x - kMiddle, y - kMiddle));
      }
    }
  }
  return furthest;
}

float difference(const LinearImage& a, const LinearImage& b) {
  float total = 0;
  for (std::size_t index = Alpha; index < a.pixels.size(); index += 4) {
    total += std::abs(a.pixels[index] - b.pixels[index]);
  }
  return total / sum(a, Alpha);
}

TEST_F(Shapes, EachFitsItsRadius) {
  for (const Shape shape : kShapes) {
    const double radius = shape == Shape::Square ? 25 * std::sqrt(2) : 25;
    const double found = reach(linear({.material = {.shape = shape}, .radius = 2.5f}));
    EXPECT_LT(found, radius + 1) << static_cast<int>(shape);
    EXPECT_GT(found, 0.7 * radius) << static_cast<int>(shape);
  }
}

TEST_F(Shapes, EachShowsWithEveryFacingLitOrNotAddedOrNot) {
  const Camera slanting{.position = {2, 3, 4}, .forward = {-2, -3, -4}, .aspect = 1};
  for (const Shape shape : kShapes) {
    for (int choice = 0; choice < 16; ++choice) {
      const Material material{.shape = shape,
                              .facing = static_cast<Facing>(choice % 4),
                              .blend = (choice & 4) != 0 ? Blend::Additive : Blend::Alpha,
                              .lit = (choice & 8) != 0,
                              .gloss = 0.5f};
      Scene scene{.camera = slanting};
      const LinearImage image = linear(scene.add({.material = material, .pose = {0.1f, 0.1f, 0}}));
      SCOPED_TRACE(testing::Message() << static_cast<int>(shape) << ", " << choice);
      EXPECT_GT(sum(image), 3);
      EXPECT_LT(sum(image), kSide * kSide);
      EXPECT_EQ(sum(image, Alpha) == 0, material.blend == Blend::Additive);
    }
  }
}

TEST_F(Shapes, SoftIsItsColourAtTheCentreAndNothingAtTheRadius) {
  for (const bool additive : {false, true}) {
    const LinearImage image =
        linear({.material = {.blend = additive ? Blend::Additive : Blend::Alpha},
                .radius = 2,
                .color = {0.75f, 0, 0}});
    EXPECT_NEAR(at(image, kMiddle, kMiddle), 0.75, 0.001);
    for (int x = kMiddle; x < kMiddle + 20; ++x) {
      EXPECT_GT(at(image, x, kMiddle), at(image, x + 1, kMiddle));
    }
    EXPECT_NEAR(at(image, kMiddle + 20, kMiddle), 0, 1e-6);
  }
}

TEST_F(Shapes, ARingIsBrightestAtItsRadiusAndEmptyInsideItsBand) {
  const LinearImage image = linear({.material = {.shape = Shape::Ring}, .radius = 3, .form = 0.5f});
  EXPECT_EQ(at(image, kMiddle + 14, kMiddle), 0);
  EXPECT_LT(at(image, kMiddle + 23, kMiddle), at(image, kMiddle + 29, kMiddle) / 2);
  EXPECT_GT(at(image, kMiddle + 29, kMiddle), 0.5);
  EXPECT_EQ(at(image, kMiddle + 31, kMiddle), 0);
}

TEST_F(Shapes, PuffsAndFlamesChangeSmoothlyRoundALoop) {
  for (const Shape shape : {Shape::Puff, Shape::Flame}) {
    const auto with_form = [&](float form) {
      return linear({.material = {.shape = shape}, .radius = 3, .form = form});
    };
    const LinearImage start = with_form(0);
    EXPECT_LT(difference(start, with_form(1)), 0.005);
    EXPECT_LT(difference(start, with_form(0.001f)), 0.05);
    EXPECT_GT(difference(start, with_form(0.125f)), 0.1);
  }
}

TEST_F(Shapes, APuffErodesAsItFades) {
  const auto cover = [&](float alpha) {
    return sum(linear({.material = {.shape = Shape::Puff}, .radius = 3, .alpha = alpha}), Alpha) /
           alpha;
  };
  EXPECT_LT(cover(0.1f), 0.6 * cover(1));
}

TEST_F(Shapes, HeatTurnsAPuffFromRedToYellowAndItStillHides) {
  const auto with_heat = [&](float heat) {
    return linear(
        {.material = {.shape = Shape::Puff}, .radius = 3, .pose = {0, 0, heat}, .color = {}});
  };
  const LinearImage cold = with_heat(0);
  const LinearImage dull = with_heat(0.3f);
  const LinearImage hot = with_heat(1);
  EXPECT_EQ(sum(cold), 0);
  EXPECT_LT(sum(dull, Green), 0.15 * sum(dull));
  EXPECT_GT(sum(hot, Green), 0.25 * sum(hot));
  EXPECT_GT(at(hot, kMiddle, kMiddle), 2);
  EXPECT_EQ(sum(hot, Alpha), sum(cold, Alpha));
}

}  // namespace
}  // namespace mote::vulkan
