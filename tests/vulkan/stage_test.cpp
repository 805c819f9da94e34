#include <gmock/gmock.h>

#include <cmath>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

// A level square from -1 to 1.
constexpr MeshVertex kCorners[] = {{{-1, 0, -1}, {0, 1, 0}, {0, 0}},
                                   {{1, 0, -1}, {0, 1, 0}, {1, 0}},
                                   {{-1, 0, 1}, {0, 1, 0}, {0, 1}},
                                   {{1, 0, 1}, {0, 1, 0}, {1, 1}}};
constexpr std::uint32_t kTriangles[] = {0, 2, 1, 1, 2, 3};
constexpr MeshPart kWhole[] = {{.index_count = 6}};
constexpr Mesh kTile{101, kCorners, kTriangles, kWhole};

// Seen from straight above, with +X to the right, under a white sun at 45 degrees on that side.
class Staging : public Rendering {
 protected:
  Staging() {
    options.lighting = {.to_sun = {1, 1, 0}, .sun = {1, 1, 1}, .sky = {}, .bounce = {}};
    scene.camera.position = {0, 10, 0};
    scene.camera.forward = {0, -1, 0};
    scene.camera.up = {0, 0, -1};
  }

  LinearImage with(std::vector<Prop> props) {
    options.props = props;
    LinearImage image = linear(scene);
    options.props = {};
    return image;
  }

  void use_ground() {
    options.stage = Stage::Ground;
    options.background = Background::Sky;
  }

  // In the middle row, at a world X.
  static float at_x(const LinearImage& image, double x, Channel channel = Red) {
    return at(image, kMiddle + static_cast<int>(std::lround(10 * x)), kMiddle, channel);
  }

  Scene scene;
};

TEST_F(Staging, APropIsPlacedTurnedScaledAndLitInItsOwnColours) {
  const std::uint8_t texels[] = {255, 255, 255, 255, 0, 255, 255, 255};
  const Texture texture{
      .id = 7, .width = 2, .height = 1, .texels = std::as_bytes(std::span(texels))};
  const MeshPart parts[] = {
      {.index_count = 6, .color = {1, 0.5f, 0, 1}, .emission = {0, 0, 3}, .texture = &texture}};
  const Mesh mesh{102, kCorners, kTriangles, parts};
  // Mirrored, so that the texture's white half lies toward +X.
  const LinearImage image = with({{.mesh = &mesh,
                                   .position = {1, 0, 0},
                                   .axes = {.x = {-2, 0, 0}, .z = {0, 0, 0.55f}},
                                   .color = {0.5f, 0.5f, 0.5f}}});
  EXPECT_NEAR(sum(image, Alpha), 40 * 11, 11);
  EXPECT_NEAR(at_x(image, 2, Red), 0.5 * std::sqrt(0.5), 0.01);
  EXPECT_NEAR(at_x(image, 0, Red), 0, 0.01);
  EXPECT_NEAR(at_x(image, 0, Green), 0.25 * std::sqrt(0.5), 0.01);
  EXPECT_NEAR(at_x(image, 0, Blue), 3, 0.01);
}

TEST_F(Staging, APropHidesParticlesAndTakesDecalsWithEitherDepthAndWithSamples) {
  scene.add({.material = kCard, .position = {0, 0.9, 0}, .radius = 3, .color = {0, 1, 0}});
  scene.add({.material = kCard, .position = {0.6, 1.1, 0}, .radius = 0.2f, .color = {0, 0, 1}});
  scene.add({.material = {.geometry = Geometry::Decal, .shape = Shape::Square},
             .position = {-0.6, 1, 0},
             .radius = 0.2f,
             .color = {2, 0, 0},
             .extra = Extra{}});
  for (const auto& [reversed, samples] : {std::pair{true, 1U}, {false, 1U}, {true, 4U}}) {
    options.reversed_depth = reversed;
    options.samples = samples;
    const LinearImage image = with({{.mesh = &kTile, .position = {0, 1, 0}, .color = {}}});
    EXPECT_NEAR(at_x(image, 0, Green), 0, 0.01);
    EXPECT_NEAR(at_x(image, 2, Green), 1, 0.01);
    EXPECT_NEAR(at_x(image, 0.6, Blue), 1, 0.01);
    EXPECT_NEAR(at_x(image, -0.6, Red), 2, 0.01);
  }
}

TEST_F(Staging, TheEdgeOfAShadowIsAFewCentimetresWide) {
  use_ground();
  scene.camera.ortho_height = kSide / 200.0f;
  const LinearImage bare = with({});
  const LinearImage shaded = with({{.mesh = &kTile, .position = {2, 3, 0}}});
  int partly_lit = 0;
  for (int x = 0; x < kSide; ++x) {
    const float share = at(shaded, x, kMiddle) / at(bare, x, kMiddle);
    partly_lit += share > 0.05 && share < 0.95 ? 1 : 0;
  }
  EXPECT_GT(partly_lit, 4);
  EXPECT_LT(partly_lit, 20);
}

TEST_F(Staging, APropCastsAShadowOnTheGroundOnPropsAndOnLitParticles) {
  use_ground();
  const Prop roof{.mesh = &kTile, .position = {2, 3, 0}};
  const LinearImage bare = with({});
  const LinearImage shaded = with({roof});
  for (const double x : {-2.2, 0.2}) {
    EXPECT_NEAR(at_x(shaded, x), at_x(bare, x), 1e-3);
    EXPECT_LT(at_x(shaded, x < 0 ? -1.8 : -0.2), 0.01 * at_x(bare, x));
  }
  EXPECT_NEAR(at_x(shaded, 2), std::sqrt(0.5), 0.01);

  EXPECT_LT(at_x(with({roof, {.mesh = &kTile, .position = {0, 1, 0}}}), 0), 0.01);
  scene.add({.material = {.shape = Shape::Square, .lit = true}, .position = {0, 1, 0}});
  EXPECT_GT(at_x(with({}), 0), 0.6);
  EXPECT_LT(at_x(with({roof}), 0), 0.01);
}

TEST_F(Staging, AnOpaqueMeshParticleCastsAShadow) {
  use_ground();
  const LinearImage bare = with({});
  scene.add({.material = {.geometry = Geometry::Mesh,
                          .shape = Shape::None,
                          .facing = Facing::Fixed,
                          .blend = Blend::Opaque,
                          .lit = true,
                          .mesh = &kTile},
             .position = {2, 3, 0},
             .radius = 0.5f,
             .extra = Extra{}});
  const LinearImage shaded = with({});
  EXPECT_LT(at_x(shaded, -1), 0.01 * at_x(bare, -1));
  EXPECT_NEAR(at_x(shaded, -1.7), at_x(bare, -1.7), 1e-3);
  EXPECT_NEAR(at_x(shaded, 2), std::sqrt(0.5), 0.01);
}

TEST_F(Staging, LightsAndFogReachTheGroundAndProps) {
  use_ground();
  options.lighting.sun = {};
  const Prop tile{.mesh = &kTile, .position = {2, 1, 0}};
  scene.add_light({2, 2, 0}, 4, {1, 0, 0}).add_light({-2, 1, 0}, 4, {0, 1, 0});
  const LinearImage lit = with({tile});
  // A quarter of the way to its range.
  EXPECT_NEAR(at_x(lit, 2, Red), std::pow(1 - 1 / 16.0, 2) / 2, 0.02);
  EXPECT_GT(at_x(lit, -2, Green), 0.03);
  EXPECT_EQ(at_x(lit, -2, Red), 0);

  options.lighting.fog = {.color = {0, 0, 1}, .density = 0.1f};
  const LinearImage foggy = with({tile});
  EXPECT_NEAR(at_x(foggy, 2, Blue), 1 - std::exp(-0.9), 0.005);
  EXPECT_NEAR(at_x(foggy, -2, Blue), 1 - std::exp(-1.0), 0.005);
}

TEST_F(Staging, MultiplyAndSoftAdditiveBlendWithABackgroundColourAndTheGround) {
  options.background = Background::Color;
  options.background_color = {1, 0.8f, 0.6f};
  options.lighting.glow = 0;
  for (const Stage stage : {Stage::None, Stage::Ground}) {
    options.stage = stage;
    Scene blended = scene;
    const LinearImage bare = linear(blended);
    for (const auto& [blend, x] : {std::pair{Blend::Multiply, -2.0}, {Blend::SoftAdditive, 2.0}}) {
      blended.add({.material = {.shape = Shape::Square, .blend = blend},
                   .position = {x, 1, 0},
                   .color = {0, 0.5f, 0.5f}});
    }
    const LinearImage image = linear(blended);
    EXPECT_NEAR(at_x(image, -2, Green), 0.5 * at_x(bare, -2, Green), 0.002);
    EXPECT_NEAR(at_x(image, 2, Green), 0.5 + 0.5 * at_x(bare, 2, Green), 0.002);
    options.post = true;
    EXPECT_EQ(at(srgb(blended), 12, kMiddle)[Red], 0);
    options.post = false;
  }
}

TEST_F(Staging, ASkyRunsFromItsHorizonToItsZenithAndAColourStaysPlain) {
  options.lighting.sun = {};
  options.background = Background::Sky;
  options.sky = {.zenith = {0, 0, 1}, .horizon = {1, 0, 0}};
  const auto looking = [&](Vec3 forward) {
    return linear(Scene{.camera = {.position = {0, 1, 0}, .forward = forward, .aspect = 1}});
  };
  const LinearImage level = looking({0, 0, -1});
  const LinearImage overhead = looking({0, 1, 0});
  EXPECT_GT(at(level, kMiddle, kMiddle - 6, Red), 2 * at(level, kMiddle, kMiddle - 6, Blue));
  EXPECT_GT(sum(overhead, Blue), 2 * sum(overhead, Red));

  options.stage = Stage::Ground;
  options.background = Background::Color;
  options.background_color = {1, 0, 1};
  const LinearImage plain = looking({0, 0, -1});
  for (int pixel = 0; pixel < kSide * kMiddle; ++pixel) {
    ASSERT_EQ(at(plain, pixel % kSide, pixel / kSide), 1);
  }
}

TEST_F(Staging, AWireBoxIsDrawnOverEverythingInItsOwnColour) {
  const WireBox boxes[] = {{.min = {-1, -5, -2}, .max = {2, -4, 1}, .color = {1, 0, 0.5f}}};
  options.boxes = boxes;
  options.post = true;
  use_ground();
  const Image image = srgb(scene);
  const std::array color{255, 0, 188, 255};
  EXPECT_EQ(at(image, kMiddle - 10, kMiddle), color);
  EXPECT_EQ(at(image, kMiddle + 20, kMiddle), color);
  EXPECT_EQ(at(image, kMiddle, kMiddle - 20), color);
  EXPECT_EQ(at(image, kMiddle, kMiddle + 10), color);
  EXPECT_NE(at(image, kMiddle, kMiddle), color);
}

TEST_F(Staging, BadPropsSkiesAndBoxesAreErrorsThatNameThem) {
  const auto refusal = [&](const ImageOptions& with) {
    const Result<Image> image = headless->render({}, with);
    return image ? "none" : image.error().message;
  };
  using testing::HasSubstr;
  constexpr std::uint32_t kStray[] = {0, 1, 4, 0, 1, 2};
  const Mesh broken{103, kCorners, kStray, kWhole};
  for (const Prop& bad : {Prop{},
                          {.mesh = &broken},
                          {.mesh = &kTile, .position = {NAN, 0, 0}},
                          {.mesh = &kTile, .axes = {.y = {}}},
                          {.mesh = &kTile, .color = {2, 0, 0}}}) {
    const Prop props[] = {{.mesh = &kTile}, bad};
    EXPECT_THAT(refusal({.width = 8, .height = 8, .props = props}), HasSubstr("prop 1"));
  }
  const WireBox boxes[] = {{.min = {HUGE_VAL, 0, 0}}};
  EXPECT_THAT(refusal({.boxes = boxes}), HasSubstr("box"));
  EXPECT_THAT(refusal({.sky = {.zenith = {-1, 0, 0}}}), HasSubstr("sky"));
  EXPECT_THAT(refusal({.samples = 3}), HasSubstr("samples"));
  EXPECT_GT(sum(with({{.mesh = &kTile}})), 0);
}

}  // namespace
}  // namespace mote::vulkan
