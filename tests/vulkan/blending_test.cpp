#include <algorithm>
#include <cmath>
#include <limits>

#include "vulkan/made.h"

namespace mote::vulkan {
namespace {

using Blends = Rendering;
using Pixel = std::array<int, 4>;

constexpr Material kLight{.shape = Shape::Square, .blend = Blend::Additive};

TEST_F(Blends, LaterRecordsGoOverEarlierOnesAndAddedLightHidesNothing) {
  Scene scene;
  scene.add({.material = kCard, .color = {1, 0, 0}, .alpha = 0.5f});
  scene.add({.material = kCard, .color = {0, 1, 0}, .alpha = 0.5f});
  scene.add({.material = kLight, .color = {0, 0, 8}, .alpha = 0.5f});
  const LinearImage image = linear(scene);
  EXPECT_NEAR(at(image, kMiddle, kMiddle, Red), 0.25, 0.001);
  EXPECT_NEAR(at(image, kMiddle, kMiddle, Green), 0.5, 0.001);
  EXPECT_NEAR(at(image, kMiddle, kMiddle, Blue), 4, 0.004);
  EXPECT_NEAR(at(image, kMiddle, kMiddle, Alpha), 0.75, 0.001);

  const std::vector<Batch> reversed(scene.batches.rbegin(), scene.batches.rend());
  scene.batches = {{.first = 0, .count = 3}};
  EXPECT_EQ(linear(scene).pixels, image.pixels);
  scene.batches = reversed;
  EXPECT_NEAR(at(linear(scene), kMiddle, kMiddle, Blue), 1, 0.001);
}

TEST_F(Blends, HalfClearWhiteStaysWhite) {
  Scene scene;
  scene.add({.material = kCard, .alpha = 0.5f});
  for (const bool post : {false, true}) {
    options.post = post;
    options.background = Background::Transparent;
    const Image cut_out = srgb(scene);
    EXPECT_EQ(at(cut_out, kMiddle, kMiddle), (Pixel{255, 255, 255, 128}));
    EXPECT_EQ(at(cut_out, 0, 0), (Pixel{0, 0, 0, 0}));

    options.background = Background::Color;
    options.background_color = {1, 1, 1};
    EXPECT_EQ(at(srgb(scene), kMiddle, kMiddle), (Pixel{255, 255, 255, 255}));
  }
}

TEST_F(Blends, AddedLightOnATransparentBackgroundGetsTheAlphaToCarryIt) {
  // A linear 0.5 is 188 in sRGB.
  const Image image = srgb(Scene().add({.material = kLight, .color = {0.25f, 0.125f, 0}}));
  EXPECT_EQ(at(image, kMiddle, kMiddle), (Pixel{255, 188, 0, 64}));
}

TEST_F(Blends, RecordsThatMakeNoSenseDrawNothing) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  const Material smoke{.shape = Shape::Puff, .lit = true};
  Scene scene;
  const LinearImage expected = linear(scene.add({.material = smoke}));

  scene.add({.material = smoke, .position = {nan, 0, 0}});
  scene.add({.material = kLight, .position = {0, HUGE_VAL, 0}});
  scene.add({.material = smoke, .radius = nan});
  scene.add({.material = smoke, .radius = -1});
  scene.add({.material = smoke, .pose = {0, 0, nan}});
  scene.add({.material = kLight, .color = {nan, 1, 1}});
  scene.add({}).records.back().material = 999;
  EXPECT_EQ(linear(scene).pixels, expected.pixels);
}

TEST_F(Blends, LightTooBrightForHalfFloatsComesOutFiniteAndWhite) {
  Scene scene;
  for (int copy = 0; copy < 50; ++copy) {
    scene.add({.material = kLight, .color = {HUGE_VALF, 60000, 60000}});
  }
  options.post = true;
  options.stage = Stage::Ground;
  options.ground_height = -2;
  options.background = Background::Backdrop;
  EXPECT_TRUE(std::ranges::all_of(linear(scene).pixels, [](float v) { return std::isfinite(v); }));
  EXPECT_EQ(at(srgb(scene), kMiddle, kMiddle), (Pixel{255, 255, 255, 255}));
}

TEST_F(Blends, FogShowsNoQuadWhateverItsBlend) {
  options.background = Background::Color;
  options.background_color = {0, 1, 0};
  options.lighting.fog = {.color = {0, 1, 0}, .density = 0.1f};
  for (const Blend blend : {Blend::Alpha, Blend::Additive, Blend::Premultiplied,
                            Blend::SoftAdditive, Blend::Multiply, Blend::Masked}) {
    const bool adds = blend == Blend::Additive || blend == Blend::SoftAdditive;
    const MadeTexture spot(8, [&](float u, float v) {
      const bool inside = std::max(std::abs(u - 0.5f), std::abs(v - 0.5f)) < 0.25f;
      return inside ? Rgba{1, 0, 0, 1} : Rgba{0, 0, 0, adds ? 1.0f : 0.0f};
    });
    const LinearImage image = linear(
        {.material = {.shape = Shape::None, .blend = blend, .texture = spot.get()}, .radius = 2});
    SCOPED_TRACE(static_cast<int>(blend));
    for (const Channel channel : {Red, Green, Blue}) {
      EXPECT_EQ(off_middle(image, 18, 18, channel), off_middle(image, 30, 30, channel));
    }
    const double clear = std::exp(-1);
    EXPECT_NEAR(off_middle(image, 0, 0, Red), blend == Blend::Multiply ? 0 : clear, 0.002);
    EXPECT_NEAR(off_middle(image, 0, 0, Green), adds ? 1 : 1 - clear, 0.002);
  }
}

}  // namespace
}  // namespace mote::vulkan
