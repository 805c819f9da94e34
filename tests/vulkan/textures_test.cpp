#include <cmath>
#include <deque>

#include "vulkan/game_host.h"
#include "vulkan/made.h"

namespace mote::vulkan {
namespace {

using Textures = Rendering;
using KeptTextures = GameHost;

Material showing(const MadeTexture& texture) {
  return {.shape = Shape::None, .texture = texture.get()};
}

Rgba its_place(float u, float v) {
  return {u, v, 0, 1};
}

// For a 4 x 4 grid: red is 1 in frame 0 alone, and green is the frame's number.
Rgba its_frame(float u, float v) {
  const float frame = std::floor(4 * u) + 4 * std::floor(4 * v);
  return {frame == 0 ? 1.0f : 0.0f, frame, 0, 1};
}

TEST_F(Textures, OneIsReadAtItsTiledAndScrolledPlaceAndWrapsOnlyThen) {
  const MadeTexture places(8, its_place);
  Spec spec{.material = showing(places), .radius = 2.5f, .extra = Extra{.age = 2}};
  const LinearImage plain = linear(spec);
  EXPECT_NEAR(off_middle(plain, 10, 5, Red), 0.7, 0.005);
  EXPECT_NEAR(off_middle(plain, 10, 5, Green), 0.4, 0.005);
  EXPECT_NEAR(off_middle(plain, -24, 24, Red), 1.0 / 16, 0.002);
  EXPECT_NEAR(off_middle(plain, -24, 24, Green), 1.0 / 16, 0.002);
  EXPECT_EQ(off_middle(plain, 26, 0, Alpha), 0);

  spec.material.tiling = {2, 1};
  spec.material.scroll = {0, 0.3f};
  const LinearImage moved = linear(spec);
  EXPECT_NEAR(off_middle(moved, 10, 5, Red), 0.4, 0.005);
  EXPECT_NEAR(off_middle(moved, 10, 5, Green), 0.8, 0.005);

  const LinearImage strip = linear(Scene().add_strip(
      {.material = showing(places)}, {{.position = {-3, 0, 0}}, {.position = {3, 0, 0}, .u = 3}}));
  for (const int right : {-24, -4, 16}) {
    EXPECT_NEAR(off_middle(strip, right, 0), 0.3, 0.01);
  }
}

TEST_F(Textures, AFineOneShowsItsMeanFromAfarAndHasNoDarkFringe) {
  const MadeTexture checks(256, [](float u, float v) {
    const bool on = (static_cast<int>(256 * u) + static_cast<int>(256 * v)) % 2 == 0;
    return on ? Rgba{1, 1, 1, 1} : Rgba{};
  });
  const LinearImage image = linear({.material = showing(checks), .radius = 1.13f});
  for (int right = -10; right <= 10; ++right) {
    EXPECT_NEAR(off_middle(image, right, 3, Alpha), 0.5, 0.01);
    EXPECT_EQ(off_middle(image, right, 3, Red), off_middle(image, right, 3, Alpha));
  }
}

TEST_F(Textures, BytesAreDecodedByTheirFormatAndAPremultipliedTexelAddsLight) {
  // 188 in sRGB is a linear 0.503.
  const std::array texel{std::byte{188}, std::byte{0}, std::byte{0}, std::byte{0}};
  for (const TexelFormat format : {TexelFormat::Srgb8, TexelFormat::Linear8}) {
    const Texture texture{100 + static_cast<std::uint64_t>(format), 1, 1, 1, format, texel};
    const LinearImage image = linear(
        {.material = {.shape = Shape::None, .blend = Blend::Premultiplied, .texture = &texture}});
    EXPECT_NEAR(off_middle(image, 0, 0), format == TexelFormat::Srgb8 ? 0.503 : 0.737, 0.003);
    EXPECT_EQ(off_middle(image, 0, 0, Alpha), 0);
  }
}

TEST_F(Textures, AFlipbookShowsOneCellAtAnySizeAndNothingOfFrameZeroAtItsEnd) {
  const MadeTexture sheet(64, its_frame);
  Material material = showing(sheet);
  material.flipbook = {.columns = 4, .rows = 4, .frames = 16};
  const auto expect_all_over = [&](float frame, float first, float number) {
    for (const float radius : {3.0f, 0.5f, 0.02f}) {
      const LinearImage image =
          linear({.material = material, .radius = radius, .extra = Extra{.frame = frame}});
      SCOPED_TRACE(testing::Message() << "frame " << frame << ", radius " << radius);
      EXPECT_NEAR(sum(image, Red) / sum(image, Alpha), first, 0.001);
      EXPECT_NEAR(sum(image, Green) / sum(image, Alpha), number, 0.02);
    }
  };
  expect_all_over(0.75f, 1, 0);
  expect_all_over(1, 0, 1);
  expect_all_over(4.5f, 0, 4);
  expect_all_over(16, 0, 15);
  material.flipbook.blends = true;
  expect_all_over(3.25f, 0, 3.25f);
  expect_all_over(15.75f, 0, 15);
  material.flipbook.loops = true;
  expect_all_over(31.75f, 0.75f, 15 * 0.25f);
}

TEST_F(Textures, MotionVectorsCarryASpotBetweenFramesAndLeaveNoGhost) {
  // The spot is at 0.25 of frame 0 and at 0.75 of frame 1.
  const MadeTexture sheet(64, [](float u, float) {
    return std::abs(std::abs(u - 0.5f) - 0.375f) < 0.04f ? Rgba{1, 1, 1, 1} : Rgba{};
  });
  const MadeTexture rightward({1, 0.5f, 0, 1});
  Spec spec{.material = showing(sheet), .radius = 2, .extra = Extra{.frame = 0.5f}};
  spec.material.flipbook = {.columns = 2, .frames = 2, .blends = true};
  const LinearImage crossfaded = linear(spec);
  EXPECT_NEAR(off_middle(crossfaded, -10, 0), 0.5, 0.01);
  EXPECT_EQ(off_middle(crossfaded, 0, 0), 0);

  spec.material.flipbook.motion = rightward.get();
  spec.material.flipbook.motion_scale = 0.5f;
  const LinearImage carried = linear(spec);
  EXPECT_EQ(off_middle(carried, -10, 0), 0);
  EXPECT_NEAR(off_middle(carried, 0, 0), 1, 0.01);
}

TEST_F(Textures, AWarpShiftsThePictureByNoMoreThanItsStrengthAndMovesWithAge) {
  const MadeTexture places(64, its_place);
  Spec spec{.material = showing(places), .radius = 3, .extra = Extra{}};
  spec.material.warp = {.strength = 0.2f, .scale = 4};
  const LinearImage image = linear(spec);
  double most = 0;
  for (int up = -25; up <= 25; ++up) {
    for (int right = -25; right <= 25; ++right) {
      most = std::max(most, 2 * std::hypot(off_middle(image, right, up, Red) - 0.5 - right / 60.0,
                                           off_middle(image, right, up, Green) - 0.5 + up / 60.0));
    }
  }
  EXPECT_GT(most, 0.12);
  EXPECT_LT(most, 0.2);
  spec.extra = Extra{.age = 0.3f};
  EXPECT_NE(linear(spec).pixels, image.pixels);
}

TEST_F(Textures, InterleavedLayersEachKeepTheirOwn) {
  constexpr int kLayers = 6;
  std::deque<MadeTexture> textures;
  for (int layer = 0; layer < kLayers; ++layer) {
    textures.emplace_back(Rgba{static_cast<float>(layer + 1), 0, 0, 1});
  }
  const auto layer_of = [](int index) { return index * index % 7 % kLayers; };
  Scene scene;
  for (int index = 0; index < 12; ++index) {
    scene.add({.material = showing(textures[index < kLayers ? index : layer_of(index)]),
               .position = {0.5 * index - 3, 0, 0},
               .radius = 0.2f});
  }
  const LinearImage image = linear(scene);
  for (int index = 0; index < 12; ++index) {
    EXPECT_NEAR(off_middle(image, 5 * index - 30, 0),
                (index < kLayers ? index : layer_of(index)) + 1, 0.01);
  }
}

TEST_F(Textures, AMeshPartGivesItsColourItsTextureAndItsEmission) {
  const MadeTexture own({0.5f, 1, 0, 1});
  const MadeTexture layers({0.25f, 0, 0, 1});
  Ball ball;
  ball.part.color = {0.5f, 0.25f, 1, 1};
  ball.part.emission = {0, 0, 3};
  ball.part.texture = own.get();
  Spec spec{.material = ball.material(Blend::Opaque), .color = {2, 1, 1}};
  const LinearImage image = linear(spec);
  EXPECT_NEAR(off_middle(image, 0, 0, Red), 0.5, 0.002);
  EXPECT_NEAR(off_middle(image, 0, 0, Green), 0.25, 0.002);
  EXPECT_NEAR(off_middle(image, 0, 0, Blue), 3, 0.004);
  spec.material.texture = layers.get();
  EXPECT_NEAR(off_middle(linear(spec), 0, 0, Red), 0.25, 0.002);
}

TEST_F(Textures, OneThatIsNotWhatItSaysIsRefusedAndSpoilsNoLaterPicture) {
  const MadeTexture good({0.5f, 0, 0, 1});
  const auto error_with = [&](const Material& material) {
    Scene scene;
    scene.add({.material = showing(good)}).add({.material = material});
    const auto image = headless->render_linear(scene.data(), options);
    return image ? std::string() : image.error().message;
  };
  Texture bad = *good.get();
  bad.id = 999;
  bad.width = 2;
  EXPECT_NE(error_with({.texture = &bad}).find("take 16 bytes, and it has 8"), std::string::npos);
  bad.levels = 3;
  EXPECT_NE(error_with({.texture = &bad}).find("1 to 2 levels"), std::string::npos);
  EXPECT_NE(error_with({.flipbook = {.frames = 2}}).find("flipbook"), std::string::npos);
  EXPECT_NE(error_with({.six_way = {good.get()}}).find("six_way"), std::string::npos);
  EXPECT_NE(error_with({.scroll = {NAN, 0}}).find("not finite"), std::string::npos);
  EXPECT_NEAR(off_middle(linear({.material = showing(good)}), 0, 0), 0.5, 0.001);
}

TEST_F(KeptTextures, OneIsKeptByItsIdUntilItHasLongBeenUnused) {
  const MadeTexture first({0.25f, 0, 0, 1});
  const MadeTexture second({0.75f, 0, 0, 1});
  Texture renamed = *second.get();
  renamed.id = first.get()->id;
  const auto shown_after = [&](int frames, const Texture* texture) {
    for (int frame = 0; frame < frames; ++frame) {
      renderer->begin_frame();
    }
    return off_middle(draw(Scene().add({.material = {.texture = texture}})), 0, 0);
  };
  EXPECT_NEAR(shown_after(0, first.get()), 0.25, 0.001);
  EXPECT_NEAR(shown_after(1000, &renamed), 0.25, 0.001);
  EXPECT_NEAR(shown_after(1000, &renamed), 0.25, 0.001);
  EXPECT_NEAR(shown_after(1300, &renamed), 0.75, 0.001);
}

}  // namespace
}  // namespace mote::vulkan
