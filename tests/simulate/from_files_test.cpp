// The whole way, from an effect's text to its pixels.
#include <cmath>

#include "simulate/twins.h"

namespace mote::testing {
namespace {

constexpr int kFilmSide = 64;

// Of the 8 m square round the origin.
vulkan::LinearImage filmed(Gpu& device, Stage& stage) {
  DrawList list;
  stage.world.collect({.position = {0, 0, 20}, .ortho_height = 8, .aspect = 1}, list);
  auto image =
      device.headless.render_linear(list.data(), {.width = kFilmSide,
                                                  .height = kFilmSide,
                                                  .stage = vulkan::Stage::None,
                                                  .background = vulkan::Background::Transparent,
                                                  .post = false});
  EXPECT_TRUE(image) << image.error().message;
  return image ? *image : vulkan::LinearImage{};
}

float cover_at(const vulkan::LinearImage& image, int x, int y) {
  return image.pixels.at(4 * (y * kFilmSide + x) + 3);
}

TEST(FromFiles, AMirroredEffectsPictureIsTheMirrorImage) {
  Gpu device;
  const auto picture = [&](float hand) {
    Stage stage(
        one_layer("kind: mesh, mesh: rock, count: 1, radius: 1.5, proportions: [1, 0.4, 0.7], "
                  "orientation: [0.3, 0.5, 0.6], "
                  "offset: [1, 0, 0], velocity: [1, 1, 0], spin: 1"));
    stage.play({.axes = Axes{.x = {hand, 0, 0}}});
    stage.run_until(1);
    return filmed(device, stage);
  };
  const vulkan::LinearImage plain = picture(1);
  const vulkan::LinearImage mirrored = picture(-1);
  float covered = 0;
  float differing = 0;
  for (int y = 0; y < kFilmSide; ++y) {
    for (int x = 0; x < kFilmSide; ++x) {
      covered += cover_at(plain, x, y);
      differing += std::abs(cover_at(plain, x, y) - cover_at(mirrored, kFilmSide - 1 - x, y));
    }
  }
  EXPECT_GT(covered, 50);
  EXPECT_LE(differing, 2);
}

TEST(FromFiles, TwoRibbonsLightNoPixelBetweenThem) {
  Gpu device;
  Stage stage(one_layer("kind: ribbon, rate: 30, life: 1"));
  const Instance upper = stage.start({.position = {-3, 1, 0}});
  const Instance lower = stage.start({.position = {-3, -1, 0}});
  stage.run_until(6, [&](double time) {
    stage.world.move(upper, {.position = {time - 3, 1, 0}});
    stage.world.move(lower, {.position = {time - 3, -1, 0}});
  });
  const vulkan::LinearImage image = filmed(device, stage);
  EXPECT_GT(cover_at(image, 52, 24), 0.1);
  EXPECT_GT(cover_at(image, 52, 39), 0.1);
  for (int y = 27; y < 37; ++y) {
    for (int x = 0; x < kFilmSide; ++x) {
      EXPECT_EQ(cover_at(image, x, y), 0);
    }
  }
}

}  // namespace
}  // namespace mote::testing
