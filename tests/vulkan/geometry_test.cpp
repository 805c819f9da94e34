// Strips, meshes and decals.
#include <cmath>
#include <numbers>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

using Strips = Rendering;
using Meshes = Rendering;
using Decals = Rendering;

constexpr float kRootHalf = std::numbers::sqrt2_v<float> / 2;
constexpr Material kBare{.shape = Shape::None};

// Red is u and green is v, but for the outer half of the outer texels.
class Ramps {
 public:
  Ramps() {
    for (int texel = 0; texel < kTexels * kTexels; ++texel) {
      const auto middle = [](int index) { return (static_cast<float>(index) + 0.5f) / kTexels; };
      for (const float value : {middle(texel % kTexels), middle(texel / kTexels), 0.0f, 1.0f}) {
        halves_.push_back(to_half(value));
      }
    }
    texture_ = {1, kTexels, kTexels, 1, TexelFormat::Half, std::as_bytes(std::span(halves_))};
  }

  Material material(Geometry geometry) const {
    return {.geometry = geometry, .shape = Shape::None, .texture = &texture_};
  }

 private:
  static constexpr int kTexels = 32;
  std::vector<Half> halves_;
  Texture texture_;
};

// The pixel at a place in the default scene.
float at_metres(const LinearImage& image, float x, float y, Channel channel) {
  return at(image, kMiddle + static_cast<int>(std::lround(10 * x)),
            kMiddle - static_cast<int>(std::lround(10 * y)), channel);
}

TEST_F(Strips, ABentStripCoversEachPixelOnceAndItsColourRunsAlongIt) {
  std::vector<Joint> joints;
  for (int index = 0; index <= 12; ++index) {
    const float along = static_cast<float>(index) / 12;
    const Vec3 outward{std::cos(kPi * along), std::sin(kPi * along), 0};
    joints.push_back({Position{} + outward * 2, outward * 0.6f, along, along, {1, along, 0}, 0.5f});
  }
  const LinearImage image = linear(Scene().add_strip({.material = kBare}, joints));
  for (int pixel = 0; pixel < kSide * kMiddle; ++pixel) {
    const int x = pixel % kSide;
    const int y = pixel / kSide;
    if (std::abs(std::hypot(x - kMiddle, kMiddle - y) - 20) < 5) {
      ASSERT_NEAR(at(image, x, y), 0.5, 0.002) << x << ' ' << y;
      ASSERT_NEAR(at(image, x, y, Green), 0.5 * std::atan2(kMiddle - y, x - kMiddle) / kPi, 0.01);
    }
  }
  EXPECT_EQ(at(image, kMiddle, kMiddle), 0);
}

TEST_F(Strips, ATextureHasNoKinkOnAPieceThatTapersOrFansOut) {
  const Ramps ramps;
  const Joint first{.position = {-2, 0, 0}, .side = {0, 2, 0}};
  for (const Vec3 side : {Vec3{0, 0.7f, 0}, Vec3{-1, 2, 0}, Vec3{0.6f, 1, 0}}) {
    const Joint second{.position = {2, 0, 0}, .side = side, .u = 1, .along = 1};
    const LinearImage image =
        linear(Scene().add_strip({.material = ramps.material(Geometry::Strip)}, {first, second}));
    for (const float x : {-1.0f, 0.0f, 1.0f}) {
      for (const float y : {-0.6f, 0.0f, 0.6f}) {
        // The u and v that were painted there must lead back to it.
        const float u = at_metres(image, x, y, Red);
        const float across = 2 * at_metres(image, x, y, Green) - 1;
        const Vec3 place = Vec3{4 * u - 2, 0, 0} + (first.side * (1 - u) + side * u) * across;
        EXPECT_NEAR(place.x, x, 0.01);
        EXPECT_NEAR(place.y, y, 0.01);
      }
    }
  }
}

TEST_F(Strips, AThinOrEdgeOnStripIsWidenedAndKeepsItsLight) {
  // Both are a fifth of a pixel wide on the screen, and 41 pixels long.
  for (const Vec3 side : {Vec3{0, 0.01f, 0}, Vec3{0.3f, 0.01f, 1}}) {
    for (const double y : {0.0, 0.025, 0.05}) {
      const LinearImage image =
          linear(Scene().add_strip({.material = kBare}, {{{-2.05, y, 0}, side, 0, 0},
                                                         {{0.33, y, 0}, side, 0.5f, 0.5f},
                                                         {{2.05, y, 0}, side, 1, 1}}));
      EXPECT_NEAR(sum(image), 0.2 * 41, 0.25);
      EXPECT_NEAR(at(image, kMiddle, kMiddle), 0.2 / 3, 0.002);
    }
  }
}

TEST_F(Strips, AShapeShowsTheLineAcrossItsMiddleAndStripsShareADrawWithQuads) {
  Scene scene;
  for (const double y : {-2.0, 2.0}) {
    scene.add_strip({}, {{{-2, y, 0}, {0, 1, 0}, 0, 0}, {{2, y, 0}, {0, 1, 0}, 1, 1}});
  }
  scene.add({.position = {2, 0, 0}, .radius = 0.5f});
  scene.batches = {{.count = 3}};
  const LinearImage image = linear(scene);
  for (const float x : {-1.5f, 0.0f, 1.5f}) {
    EXPECT_NEAR(at_metres(image, x, 2, Red), 1, 0.002);
    EXPECT_NEAR(at_metres(image, x, -2.5f, Red), 0.75 * 0.75, 0.005);
    EXPECT_EQ(at_metres(image, x, 0.7f, Red), 0);
  }
  EXPECT_NEAR(at_metres(image, 2, 0, Red), 1, 0.002);

  scene.records[0].pose[0] = 3;  // the last point, which has no next
  EXPECT_EQ(at_metres(linear(scene), 0, -2, Red), 0);
}

TEST_F(Strips, AStripThatLiesOnTheGroundLooksAsItDoesWithNoGround) {
  Scene scene{.camera = {.position = {0, 1, 6}, .forward = {0, -1, -6}, .aspect = 1}};
  scene.add_strip({.material = {.shape = Shape::None, .soft = 1}},
                  {{{-1, 0, 2}, {0.3f, 0, 0}, 0, 0}, {{2, 0, -9}, {0.3f, 0, 0}, 1, 1}});
  const float alone = sum(linear(scene));
  options.stage = Stage::Ground;
  EXPECT_GT(alone, 20);
  EXPECT_NEAR(sum(linear(scene)), alone, 0.005 * alone);
}

// A square from -1 to 1 in X and Y, in two parts: below and above its rising diagonal.
class Panel {
 public:
  explicit Panel(Vec3 normal = {0, 0, 1}) {
    for (const Vec2 at : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
      vertices.push_back({{at.x, at.y, 0}, normal, {0.5f + at.x / 2, 0.5f - at.y / 2}});
    }
    mesh = {1, vertices, indices, parts};
  }

  Material material(Blend blend = Blend::Opaque) const {
    return {.geometry = Geometry::Mesh,
            .shape = Shape::None,
            .facing = Facing::Fixed,
            .blend = blend,
            .mesh = &mesh};
  }

  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices{0, 1, 2, 0, 2, 3};
  std::vector<MeshPart> parts{{0, 3}, {3, 3}};
  Mesh mesh;
};

TEST_F(Meshes, AMeshIsScaledAndTurnedAboutItsPivotAndSags) {
  const Panel panel;
  Spec spec{.material = panel.material(),
            .position = {0.05, 0.05, 0},
            .extra = Extra{.turn = {0, 0, kRootHalf, kRootHalf}, .size = {1.5f, 0.5f, 1}}};
  spec.material.pivot = {-1, 0, 0};
  const LinearImage upright = linear(spec);
  EXPECT_EQ(sum(upright), 10 * 30);
  EXPECT_NEAR(centroid(upright)[1], 15.5, 0.01);

  spec.extra->sag = 1;
  const LinearImage sagging = linear(spec);
  EXPECT_EQ(sum(sagging), 10 * 40);
  EXPECT_NEAR(centroid(sagging)[1], 10.5, 0.01);
}

TEST_F(Meshes, EachInstanceShowsEveryPartInItsColoursAndCanFaceTheCamera) {
  Panel panel;
  panel.parts[1].color = {0.5f, 1, 1, 1};
  for (MeshVertex& vertex : panel.vertices) {
    vertex.color[Green] = vertex.position.x > 0 ? 255 : 0;
  }
  Material facing = panel.material();
  facing.facing = Facing::Camera;
  Scene scene;
  scene.camera.position = {10, 0, 0};
  scene.camera.forward = {-1, 0, 0};
  scene.add({.material = facing, .position = {0, 0, 2}});
  scene.add({.material = facing, .position = {0, 0, -2}});
  scene.batches = {{.count = 2, .pass = Pass::Opaque}};
  const LinearImage image = linear(scene);
  for (const float x : {-2.0f, 2.0f}) {
    EXPECT_NEAR(at_metres(image, x + 0.5f, 0, Red), 1, 0.002);
    EXPECT_NEAR(at_metres(image, x + 0.5f, 0, Green), 0.75, 0.002);
    EXPECT_NEAR(at_metres(image, x - 0.5f, 0, Red), 0.5, 0.002);
  }
}

TEST_F(Meshes, AMirroredMeshUnderAMirroredSunIsTheMirrorImage) {
  const Panel panel({0.6f, 0, 0.8f});
  const auto light = [&](Blend blend, float mirror, float sun) {
    options.lighting.to_sun = {sun, 0, 1};
    Spec spec{.material = panel.material(blend), .extra = Extra{.size = {mirror, 1, 1}}};
    spec.material.lit = true;
    return at(linear(spec), kMiddle + 3, kMiddle);
  };
  for (const Blend blend : {Blend::Opaque, Blend::Alpha}) {
    EXPECT_NEAR(light(blend, -1, -1), light(blend, 1, 1), 0.002);
    EXPECT_LT(light(blend, -1, 1), 0.7 * light(blend, 1, 1));
  }
}

TEST_F(Meshes, DrawnTowardTheCameraAMeshComesInFrontAndKeepsItsSize) {
  const Panel panel;
  Spec behind{.material = panel.material(), .position = {0, 0, -1}, .color = {1, 0, 0}};
  const auto red = [&](bool covered) {
    Scene scene{.camera = {.position = {0, 0, 5}, .aspect = 1}};
    if (covered) {
      scene.add({.material = panel.material(), .radius = 3, .color = {0, 1, 0}});
    }
    return sum(linear(scene.add(behind)));
  };
  const float alone = red(false);
  EXPECT_EQ(red(true), 0);
  behind.material.toward_camera = 2;
  EXPECT_GT(alone, 800);
  EXPECT_EQ(red(true), alone);
}

TEST_F(Meshes, AMalformedMeshIsRefusedAndASoundOneThenDraws) {
  Panel panel;
  const auto error = [&](const Material& material) {
    const auto image = headless->render_linear(Scene().add({.material = material}).data(), options);
    return image ? "" : image.error().message;
  };
  EXPECT_NE(error({.geometry = Geometry::Mesh}).find("must have a mesh"), std::string::npos);
  panel.indices[5] = 4;
  EXPECT_NE(error(panel.material()).find("index past the last"), std::string::npos);
  panel.indices[5] = 3;
  panel.parts[1].index_count = 6;
  EXPECT_NE(error(panel.material()).find("within its indices"), std::string::npos);
  panel.parts[1].index_count = 3;

  // The mesh is staged, and then the view fails.
  Scene spoiled = Scene().add({.material = panel.material()}).add({.material = {.min_pixels = -1}});
  EXPECT_FALSE(headless->render_linear(spoiled.data(), options));
  EXPECT_EQ(sum(linear({.material = panel.material(), .position = {0.05, 0.05, 0}})), 400);
}

Camera looking_down(double height) {
  return {.position = {0, height, 0}, .forward = {0, -1, 0}, .up = {0, 0, -1}, .aspect = 1};
}

TEST_F(Decals, ADecalPaintsTheGroundAsAFixedQuadLyingThereDoesFromAnyPlace) {
  options.stage = Stage::Ground;
  const Ramps ramps;
  Camera parallel = looking_down(10);
  parallel.ortho_height = 6;
  Camera cut = looking_down(2.5);  // its near plane passes through the box
  cut.near_plane = 1.5f;
  Camera short_sighted = looking_down(5);  // and this one's far plane
  short_sighted.far_plane = 5.5f;
  const Camera aslant{.position = {1, 2, 5}, .forward = {-1, -2, -5}, .aspect = 1};
  const Camera inside{.position = {0.5, 0.7, 1}, .forward = {-1, -2, -3}, .fov = 70, .aspect = 1};
  for (const Camera& camera : {parallel, cut, short_sighted, aslant, inside}) {
    Spec spec{.material = ramps.material(Geometry::Decal),
              .radius = 2,
              .pose = {0.05f, 0, 0},
              .alpha = 0.5f,
              .extra = Extra{.turn = {0, 0.6f, 0, 0.8f}, .size = {-1, 1, 0.7f}}};
    spec.material.facing = Facing::Fixed;
    const LinearImage decal = linear(Scene{.camera = camera}.add(spec));
    spec.material.geometry = Geometry::Quad;
    spec.extra->size = {-1, 0.7f, 1};
    const LinearImage quad = linear(Scene{.camera = camera}.add(spec));
    EXPECT_GT(sum(quad), 100);
    for (std::size_t index = 0; index < quad.pixels.size(); ++index) {
      ASSERT_NEAR(decal.pixels[index], quad.pixels[index], 0.03) << camera.position.y;
    }
  }
}

TEST_F(Decals, ADecalFadesTowardTheEndsOfItsBoxAndOnASlope) {
  options.stage = Stage::Ground;
  const auto centre = [&](double height, float degrees, float decal_cosine) {
    const float half = degrees * kPi / 360;
    const Spec spec{.material = {.geometry = Geometry::Decal,
                                 .shape = Shape::None,
                                 .decal_cosine = decal_cosine},
                    .position = {0, height, 0},
                    .extra = Extra{.turn = {std::sin(half), 0, 0, std::cos(half)}}};
    return at(linear(Scene{.camera = looking_down(8)}.add(spec)), kMiddle, kMiddle);
  };
  for (const double side : {-1.0, 1.0}) {
    EXPECT_NEAR(centre(0.5 * side, 0, 0), 1, 0.002);
    EXPECT_NEAR(centre(0.8 * side, 0, 0), 0.5, 0.01);
    EXPECT_EQ(centre(1.01 * side, 0, 0), 0);
  }
  EXPECT_NEAR(centre(0, 45, 0.5f), 1, 0.002);
  EXPECT_NEAR(centre(0, 54.9f, 0.5f), 0.5, 0.02);
  EXPECT_EQ(centre(0, 61, 0.5f), 0);
  EXPECT_NEAR(centre(0, 100, -1), 1, 0.002);
}

TEST_F(Decals, ADecalIsWholeUpToBothSidesOfAStepInDepth) {
  const Panel panel;
  const Prop shelf{.mesh = &panel.mesh,
                   .position = {0.3, 0.8, 0},
                   .axes = {{0.5f, 0, 0.2f}, {0.2f, 0, -0.5f}, {0, 1, 0}}};
  options.stage = Stage::Ground;
  options.props = {&shelf, 1};
  const Material paint{.geometry = Geometry::Decal, .shape = Shape::None, .decal_cosine = 0.9f};
  Scene scene{.camera = {.position = {0, 4, 2}, .forward = {0, -2, -1}, .fov = 30, .aspect = 1}};
  scene.add({.material = paint, .radius = 4, .color = {1, 0, 0.5f}});
  const LinearImage image = linear(scene);
  for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
    ASSERT_NEAR(at(image, pixel % kSide, pixel / kSide, Blue), 0.5, 0.002) << pixel;
  }

  // The shelf is above a thinner box, and hides the paint.
  scene.extras[0].size[1] = to_half(0.1f);
  EXPECT_GT(sum(linear(scene), Green), 10);
}

}  // namespace
}  // namespace mote::vulkan
