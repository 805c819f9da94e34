#include <cmath>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

using Post = Rendering;

// The sRGB level, from 0 to 255, of linear light above the curve's straight toe.
double level_of(double light) {
  return 255 * (1.055 * std::pow(light, 1 / 2.4) - 0.055);
}

Scene filled_with(Rgb color) {
  return Scene().add({.material = {.shape = Shape::Square}, .radius = 10, .color = color});
}

TEST_F(Post, ABackgroundColourComesOutAsGiven) {
  options.background = Background::Color;
  for (int level = 0; level <= 255; level += 15) {
    const float share = static_cast<float>(level) / 255;
    options.background_color = {share, 1 - share, 1};
    for (const bool post : {false, true}) {
      options.post = post;
      const Image image = srgb({});
      for (int x = 0; x < kSide; ++x) {
        ASSERT_EQ(at(image, x, x), (std::array{level, 255 - level, 255, 255})) << post;
      }
    }
  }
}

TEST_F(Post, BloomSpreadsBrightLightAndKeepsItsSum) {
  Spec lamp{.material = {.shape = Shape::Disc}, .radius = 0.3f, .color = {16, 0, 0}};
  const LinearImage sharp = linear(lamp);
  options.post = true;
  const LinearImage bloomed = linear(lamp);
  EXPECT_NEAR(sum(bloomed), sum(sharp), 0.01 * sum(sharp));
  EXPECT_NEAR(centroid(bloomed)[0], 0, 0.2);
  for (int x = kMiddle + 4; x < kMiddle + 16; ++x) {
    EXPECT_EQ(at(sharp, x, kMiddle), 0);
    EXPECT_GT(at(bloomed, x, kMiddle), at(bloomed, x + 1, kMiddle));
  }

  lamp.color = {1, 1, 1};
  EXPECT_EQ(at(linear(lamp), kMiddle + 5, kMiddle), 0);
}

TEST_F(Post, TheToneMapKeepsFireOrangeAndRollsItToWhite) {
  options.post = true;
  const auto fire = [&](float strength) {
    return at(srgb(filled_with({strength, 0.25f * strength, 0.02f * strength})), 0, 0);
  };
  EXPECT_NEAR(fire(0.25f)[Red], level_of(0.25), 1);
  const auto orange = fire(2);
  EXPECT_GT(orange[Red], orange[Green] + 40);
  EXPECT_GT(orange[Green], orange[Blue] + 80);
  EXPECT_GT(fire(300)[Blue], 250);

  std::array<int, 4> dimmer{};
  for (int stop = -2; stop <= 5; ++stop) {
    const auto brighter = fire(std::ldexp(1.0f, stop));
    EXPECT_GE(brighter[Red], dimmer[Red]);
    EXPECT_GT(brighter[Green], dimmer[Green]);
    dimmer = brighter;
  }
}

TEST_F(Post, OnlyDitheringShowsAValueBetweenTwoLevels) {
  const auto mean_level = [&] {
    const Image image = srgb(filled_with({0.0625f, 0.0625f, 0.0625f}));
    double total = 0;
    for (std::size_t index = 0; index < image.pixels.size(); index += 4) {
      total += image.pixels[index];
    }
    return total / (kSide * kSide);
  };
  const double exact = level_of(0.0625);  // 70.7
  EXPECT_EQ(mean_level(), std::round(exact));
  options.post = true;
  EXPECT_NEAR(mean_level(), exact, 0.1);
}

}  // namespace
}  // namespace mote::vulkan
