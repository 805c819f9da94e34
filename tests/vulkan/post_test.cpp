#include <gmock/gmock.h>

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

// The light whose sRGB code is this, from 0 to 1, above the toe.
double light_of(double code) {
  return std::pow((code + 0.055) / 1.055, 2.4);
}

// The mean square of the distance of a channel's light from a point, across and down, in pixels.
std::array<double, 2> spread(const LinearImage& image, Channel channel, double x0, double y0) {
  std::array<double, 2> total{};
  for (int y = 0; y < static_cast<int>(image.height); ++y) {
    for (int x = 0; x < static_cast<int>(image.width); ++x) {
      total[0] += at(image, x, y, channel) * std::pow(x + 0.5 - x0, 2);
      total[1] += at(image, x, y, channel) * std::pow(y + 0.5 - y0, 2);
    }
  }
  return {total[0] / sum(image, channel), total[1] / sum(image, channel)};
}

// Blurs are shares of the picture's height, so these are tall: 400 pixels, at ten to the metre.
class Blur : public Rendering {
 protected:
  Blur() {
    options.width = 100;
    options.height = 400;
    options.post = true;
    options.post_options.bloom = 0;
    scene.camera.ortho_height = 40;
    scene.camera.aspect = 0.25f;
  }

  // How much a blur has added to `spread`, about the middle of a row.
  std::array<double, 2> widening(const LinearImage& blurred, Channel channel, double row = 200) {
    ImageOptions plain = options;
    plain.post = false;
    const LinearImage sharp = take(headless->render_linear(scene.data(), plain));
    EXPECT_NEAR(sum(blurred, channel), sum(sharp, channel), 0.08 * sum(sharp, channel));
    const auto before = spread(sharp, channel, 50, row);
    const auto after = spread(blurred, channel, 50, row);
    return {after[0] - before[0], after[1] - before[1]};
  }

  Scene scene;
};

// A line of even light that is L long has a spread of L squared over 12.
double length_of(double widening) {
  return std::sqrt(12 * std::max(widening, 0.0));
}

TEST_F(Blur, AParticleIsSmearedOverThePathThatItTakesWhileTheShutterIsOpen) {
  options.post_options.motion_blur.shutter = 0.1f;
  scene.add({.material = kCard,
             .radius = 0.2f,
             .color = {1, 0, 0},
             .extra = Extra{.velocity = {30, 0, 0}}});
  scene.add({.material = {.shape = Shape::Square, .blend = Blend::Additive},
             .position = {0, 5, 0},
             .radius = 0.2f,
             .color = {0, 1, 0},
             .extra = Extra{.velocity = {0, -20, 0}}});
  const LinearImage image = linear(scene);
  EXPECT_NEAR(length_of(widening(image, Red)[0]), 30, 1.5);
  EXPECT_NEAR(widening(image, Red)[1], 0, 0.2);
  EXPECT_NEAR(length_of(widening(image, Green, 150)[1]), 20, 1.5);
  EXPECT_NEAR(widening(image, Green, 150)[0], 0, 0.2);
}

TEST_F(Blur, ACameraThatMovesSmearsAllButTheLayersThatOptOut) {
  Camera earlier = scene.camera;
  earlier.position.x -= 4;
  options.post_options.motion_blur = {
      .shutter = 0.01f, .earlier_camera = earlier, .interval = 0.02f};
  scene.add({.material = kCard, .radius = 0.2f, .color = {1, 0, 0}});
  scene.add({.material = {.shape = Shape::Square, .motion_blur = false},
             .position = {0, 5, 0},
             .radius = 0.2f,
             .color = {0, 1, 0},
             .extra = Extra{.velocity = {0, 30, 0}}});
  // This one keeps pace with the camera.
  scene.add({.material = kCard,
             .position = {0, -5, 0},
             .radius = 0.2f,
             .color = {0, 0, 1},
             .extra = Extra{.velocity = {200, 0, 0}}});
  const LinearImage image = linear(scene);
  EXPECT_NEAR(length_of(widening(image, Red)[0]), 20, 1.5);
  EXPECT_THAT(widening(image, Green, 150), testing::Each(testing::DoubleNear(0, 0.1)));
  EXPECT_THAT(widening(image, Blue, 250), testing::Each(testing::DoubleNear(0, 0.1)));
}

TEST_F(Blur, OnlyWhatIsOutOfFocusBecomesADiscEvenBeforeAFarBackground) {
  options.post_options.depth_of_field = {.focus = 10, .strength = 1};
  options.draw.quality = Quality::Ultra;
  scene.add({.material = kCard, .radius = 0.2f, .color = {1, 0, 0}, .alpha = 0.5f});
  scene.add({.material = kCard, .position = {0, 5, 5}, .radius = 0.2f, .color = {0, 1, 0}});
  scene.add({.material = kCard, .position = {0, -5, -10}, .radius = 0.2f, .color = {0, 0, 1}});
  const LinearImage image = linear(scene);
  EXPECT_THAT(widening(image, Red), testing::Each(testing::DoubleNear(0, 0.1)));

  // The widest disc is 16 pixels across. One of radius R has a spread of R squared over 4.
  EXPECT_NEAR(2 * std::sqrt(widening(image, Green, 150)[0]), 8, 0.5);
  EXPECT_NEAR(2 * std::sqrt(widening(image, Blue, 250)[1]), 4, 0.5);
}

TEST_F(Blur, TheHaloOfAStreakIsAStreak) {
  options.post_options.bloom = 1;
  scene.add({.material = kCard,
             .radius = 0.2f,
             .color = {20, 0, 0},
             .extra = Extra{.velocity = {40, 0, 0}}});
  const float still = sum(linear(scene));
  options.post_options.motion_blur.shutter = 0.1f;
  const LinearImage image = linear(scene);
  EXPECT_NEAR(sum(image), still, 0.05 * still);
  EXPECT_NEAR(at(image, 60, 204), at(image, 50, 204), 0.2 * at(image, 50, 204));
}

TEST_F(Blur, LowerTiersDropTheBlursAndThenTheBloom) {
  scene.add({.material = kCard,
             .radius = 0.2f,
             .color = {20, 0, 0},
             .extra = Extra{.velocity = {40, 0, 0}}});
  const LinearImage bare = linear(scene);
  options.post_options = {};
  const LinearImage bloomed = linear(scene);
  options.post_options = {.motion_blur = {.shutter = 0.1f},
                          .depth_of_field = {.focus = 5, .strength = 1}};
  EXPECT_NE(linear(scene).pixels, bloomed.pixels);
  options.draw.quality = Quality::Medium;
  EXPECT_EQ(linear(scene).pixels, bloomed.pixels);
  options.draw.quality = Quality::Potato;
  EXPECT_EQ(linear(scene).pixels, bare.pixels);
}

TEST_F(Post, DistortionMovesWhatIsBehindItAndPaintsNothingEvenWithNoPost) {
  // An edge shows a shift, and an even colour cannot.
  options.background = Background::Color;
  options.background_color = {0.2f, 0.4f, 0.6f};
  const Spec haze{.material = {.shape = Shape::Disc, .distortion = {.strength = 0.3f}},
                  .position = {0, 0, 1},
                  .radius = 2,
                  .extra = Extra{},
                  .pass = Pass::Distortion};
  EXPECT_EQ(srgb(Scene().add(haze)).pixels, srgb({}).pixels);

  Scene scene;
  scene.add({.material = kCard, .position = {5, 0, 0}, .radius = 5});
  const LinearImage straight = linear(scene);
  const LinearImage bent = linear(scene.add(haze));
  int moved = 0;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      // No pixel is read from more than 0.3 of 20 pixels away.
      const bool differs = std::abs(at(bent, x, y) - at(straight, x, y)) > 0.01f;
      EXPECT_FALSE(differs && (std::abs(x - kMiddle) > 7 || std::abs(y - kMiddle) > 21));
      moved += differs ? 1 : 0;
    }
  }
  EXPECT_GT(moved, 10);
  options.post_options.distortion = false;
  EXPECT_EQ(linear(scene).pixels, straight.pixels);
}

// It turns red into green, green into blue and blue into red.
constexpr Rgb kTurningCube[] = {{0, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 1, 1},
                                {1, 0, 0}, {1, 1, 0}, {1, 0, 1}, {1, 1, 1}};

TEST_F(Post, GradingLooksColoursUpAndLeavesAloneAMaterialThatIsNotGraded) {
  const ColorTable table{.id = 1, .size = 2, .entries = kTurningCube};
  options.post = true;
  options.post_options = {.bloom = 0, .grading = &table};
  for (const Rgb color : {Rgb{0.5f, 0.25f, 0.125f}, {0.125f, 0.5f, 0.25f}, {2, 1, 8}}) {
    Scene scene;
    scene.add({.material = kCard, .position = {-2, 0, 0}, .color = color, .alpha = 0.5f});
    scene.add({.material = {.shape = Shape::Square, .graded = false},
               .position = {2, 0, 0},
               .color = color});
    const LinearImage image = linear(scene);
    EXPECT_NEAR(at(image, 12, kMiddle, Red), 0.5 * color.b, 0.002 * color.b);
    EXPECT_NEAR(at(image, 12, kMiddle, Green), 0.5 * color.r, 0.002 * color.r);
    EXPECT_NEAR(at(image, 12, kMiddle, Blue), 0.5 * color.g, 0.002 * color.g);
    EXPECT_NEAR(at(image, 52, kMiddle, Red), color.r, 0.002 * color.r);
    EXPECT_NEAR(at(image, 52, kMiddle, Blue), color.b, 0.002 * color.b);
  }
}

TEST_F(Post, ATableOfCurvesSpansItsDomainInSrgb) {
  constexpr Rgb kCurves[] = {{0, 1, 0.2f}, {0.9f, 0.5f, 0.2f}, {1, 0.3f, 0.6f}};
  const ColorTable table{.id = 2,
                         .dimensions = 1,
                         .size = 3,
                         .entries = kCurves,
                         .domain_min = {0.25f, 0, 0},
                         .domain_max = {1, 1, 0.4f}};
  options.post = true;
  options.post_options.grading = &table;
  const auto grey = static_cast<float>(light_of(0.5));
  const LinearImage image = linear(filled_with({grey, grey, grey}));
  EXPECT_NEAR(at(image, 0, 0, Red), light_of(0.6), 0.002);
  EXPECT_NEAR(at(image, 0, 0, Green), light_of(0.5), 0.002);
  EXPECT_NEAR(at(image, 0, 0, Blue), light_of(0.6), 0.002);
}

TEST_F(Post, ExposureMultipliesLightButNotABackgroundColour) {
  options.post = true;
  options.post_options = {.exposure = 4, .tone_map = false, .dither = false};
  options.background = Background::Color;
  options.background_color = {0.2f, 0.4f, 0.6f};
  const Image image = srgb(Scene().add({.material = kCard, .color = {0.2f, 0.05f, 0}}));
  EXPECT_NEAR(at(image, kMiddle, kMiddle)[Red], level_of(0.8), 0.6);
  EXPECT_NEAR(at(image, kMiddle, kMiddle)[Green], level_of(0.2), 0.6);
  EXPECT_EQ(at(image, 0, 0), (std::array{51, 102, 153, 255}));
}

TEST_F(Post, BadOptionsAreErrorsThatNameThem) {
  options.post = true;
  const auto refusal = [&](const PostOptions& post) {
    options.post_options = post;
    const Result<Image> image = headless->render({}, options);
    return image ? "none" : image.error().message;
  };
  using testing::HasSubstr;
  EXPECT_THAT(refusal({.bloom = 2}), HasSubstr("bloom"));
  EXPECT_THAT(refusal({.exposure = NAN}), HasSubstr("exposure"));
  EXPECT_THAT(refusal({.motion_blur = {.shutter = -1}}), HasSubstr("shutter"));
  EXPECT_THAT(refusal({.motion_blur = {.earlier_camera = Camera{}, .interval = 0}}),
              HasSubstr("interval"));
  EXPECT_THAT(refusal({.motion_blur = {.earlier_camera = Camera{.fov = 0}}}),
              HasSubstr("earlier_camera"));
  EXPECT_THAT(refusal({.depth_of_field = {.focus = 0}}), HasSubstr("focus"));

  constexpr Rgb kBroken[] = {{0, 0, 0}, {NAN, 1, 1}};
  const std::pair<ColorTable, const char*> tables[] = {
      {{.size = 1}, "size of 2 to"},
      {{.size = 3, .entries = kTurningCube}, "needs 27"},
      {{.size = 2, .entries = kTurningCube, .domain_max = {1, 0, 1}}, "domain"},
      {{.dimensions = 1, .size = 2, .entries = kBroken}, "finite"}};
  for (const auto& [table, cause] : tables) {
    EXPECT_THAT(refusal({.grading = &table}), HasSubstr(cause));
  }
  EXPECT_EQ(refusal({}), "none");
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
