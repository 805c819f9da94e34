#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

#include "vulkan/geometry/polygon.h"
#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

// Two frames side by side, with mipmaps. Each is a white block, in a different place.
class Sheet {
 public:
  Sheet() {
    for (int level = 0; level < kLevels; ++level) {
      const int step = 1 << level;
      for (int y = 0; y < kCell; y += step) {
        for (int x = 0; x < 2 * kCell; x += step) {
          const Block& block = kBlocks[x / kCell];
          const auto share = [&](int from, int low, int high) {
            const int texels = std::min(from + step, high) - std::max(from, low);
            return static_cast<float>(std::max(texels, 0)) / static_cast<float>(step);
          };
          const float cover =
              share(x % kCell, block.left, block.right) * share(y, block.top, block.bottom);
          halves_.insert(halves_.end(), 4, to_half(cover));
        }
      }
    }
    texture_ = {1, 2 * kCell, kCell, kLevels, TexelFormat::Half, std::as_bytes(std::span(halves_))};
    for (const Block& block : kBlocks) {
      // With half a texel for the filter.
      const auto place = [](int texels, float more) {
        return (static_cast<float>(texels) + more) * 2 / kCell - 1;
      };
      const Vec2 low{place(block.left, -0.5f), -place(block.bottom, 0.5f)};
      const Vec2 high{place(block.right, 0.5f), -place(block.top, -0.5f)};
      const Vec2 last{low.x, high.y};
      cutouts_.push_back({low, {high.x, low.y}, high, last, last, last, last, last});
    }
  }

  Material material() const {
    return {.shape = Shape::None,
            .texture = &texture_,
            .flipbook = {.columns = 2, .frames = 2},
            .cutouts = cutouts_};
  }

 private:
  struct Block {
    int left, right, top, bottom;
  };
  static constexpr int kCell = 256;
  static constexpr int kLevels = 9;
  static constexpr Block kBlocks[] = {{63, 129, 63, 193}, {127, 193, 95, 161}};

  std::vector<Half> halves_;
  Texture texture_;
  std::vector<Cutout> cutouts_;
};

class Cutouts : public Rendering {
 protected:
  // Draws it with and without them, expects one picture, and gives the share of fragments saved.
  float saved_on(const Scene& scene) {
    std::array<LinearImage, 2> pictures;
    std::array<float, 2> fragments{};
    for (const bool cut : {false, true}) {
      options.draw.cutouts = cut;
      pictures[cut] = linear(scene);
      const FragmentCounts counts = take(headless->count_fragments(scene.data(), options));
      fragments[cut] = std::accumulate(counts.pixels.begin(), counts.pixels.end(), 0.0f);
    }
    float worst = 0;
    for (std::size_t index = 0; index < pictures[0].pixels.size(); ++index) {
      worst = std::max(worst, std::abs(pictures[0].pixels[index] - pictures[1].pixels[index]));
    }
    EXPECT_GT(sum(pictures[0], Alpha), 0);
    // Smoothing leaves a faint spike at a sharp tip, which either outline cuts off somewhere.
    const Shape shape = scene.materials[0].shape;
    EXPECT_LT(worst, shape == Shape::Shard || shape == Shape::Leaf ? 0.04 : 0.01);
    return 1 - fragments[1] / fragments[0];
  }

  float saved_on(const Spec& spec) { return saved_on(Scene().add(spec)); }
};

TEST_F(Cutouts, ASpriteShadesFarFewerFragmentsForTheSamePicture) {
  const Sheet sheet;
  Spec sprite{.material = sheet.material(), .radius = 2.2f, .pose = {0.1f}, .extra = Extra{}};
  EXPECT_GT(saved_on(sprite), 0.7);

  sprite.extra = Extra{.size = {-1.3f, 0.6f, 1}, .sag = 0.5f, .frame = 1};
  for (const Facing facing : {Facing::Velocity, Facing::Axis, Facing::Volume, Facing::Tumbling}) {
    sprite.material.facing = facing;
    sprite.pose = {0.1f, 0.15f, 0};
    Scene scene{.camera = {.position = {0, 0, 7}, .fov = 60, .aspect = 1}};
    EXPECT_GT(saved_on(scene.add(sprite)), 0.3);
  }
}

TEST_F(Cutouts, TheyMakeRoomForTheNextFrameAnOutlineAndBlur) {
  const Sheet sheet;
  Spec sprite{.material = sheet.material(), .radius = 3};
  sprite.material.flipbook.blends = true;
  sprite.material.flipbook.loops = true;
  for (const float frame : {0.5f, 1.5f, 2.5f}) {
    sprite.extra = Extra{.frame = frame};
    EXPECT_GT(saved_on(sprite), 0.5);
  }

  sprite.material = sheet.material();
  sprite.material.outline = {3, {0, 0, 1, 1}};
  EXPECT_GT(saved_on(sprite), 0.3);

  // A large one makes its batch worth cutting out, and small ones are blurred most.
  Scene mixed = Scene().add({.material = sheet.material(), .position = {0, 20, 0}, .radius = 9});
  for (const float radius : {0.02f, 0.3f, 0.6f, 1.0f}) {
    mixed.add({.material = sheet.material(), .position = {5 * radius - 2.8}, .radius = radius});
  }
  mixed.batches = {{.count = 5}};
  EXPECT_GT(saved_on(mixed), 0.1);
}

TEST_F(Cutouts, GeneratedShapesAreCutOutToo) {
  // An octagon round a circle leaves out 17% of the square.
  const std::pair<Shape, float> savings[] = {
      {Shape::Soft, 0.16f}, {Shape::Puff, 0.16f}, {Shape::Flame, 0.16f}, {Shape::Star, 0.16f},
      {Shape::Disc, 0.15f}, {Shape::Leaf, 0.3f},  {Shape::Shard, 0.45f}};
  for (const auto& [shape, saving] : savings) {
    for (const float form : {0.0f, 0.13f, 0.37f, 0.58f, 0.81f, 0.99f}) {
      EXPECT_GT(saved_on({.material = {.shape = shape}, .radius = 3.1f, .form = form}), saving)
          << static_cast<int>(shape);
    }
  }
  Spec ring{.material = {.shape = Shape::Ring}, .radius = 2.8f, .form = 0.1f};
  EXPECT_GT(saved_on(ring), 0.7);
  ring.material.outline = {2, {0, 0, 1, 1}};
  EXPECT_GT(saved_on(ring), 0.5);
}

TEST_F(Cutouts, SmallParticlesKeepTheirFourVertices) {
  EXPECT_EQ(saved_on({.radius = 0.5f}), 0);
}

TEST(Polygons, AnyCornersGiveEightEdgesThatCloseRoundThem) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> spread(-1, 1);
  for (int round = 0; round < 2000; ++round) {
    // Points, lines and tangles among them.
    Cutout corners{};
    for (int index = 0; index < 8; ++index) {
      corners[index] =
          index <= round % 8 ? Vec2{spread(random), spread(random)} : corners[index - 1];
    }
    const Polygon polygon = polygon_around(corners);
    float turned = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
      const Vec2 a = polygon[index].normal;
      const Vec2 b = polygon[(index + 1) % polygon.size()].normal;
      const float angle = std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
      ASSERT_GT(angle, 0.005);
      turned += angle;
      for (const Vec2 corner : corners) {
        ASSERT_LE(a.x * corner.x + a.y * corner.y, polygon[index].distance + 1e-6);
      }
    }
    ASSERT_NEAR(turned, 2 * std::numbers::pi, 1e-3);
  }
}

TEST(Polygons, AConvexOneKeepsItsArea) {
  const Vec2 triangle[] = {{-1, -1}, {1, -1}, {0, 0.5f}};
  EXPECT_NEAR(area_of(polygon_around(triangle)), 1.5, 1e-4);
  const Vec2 square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  EXPECT_NEAR(area_of(polygon_around(square), 0.25f), 1.5 * 1.5, 1e-4);
  EXPECT_NEAR(polygon_around(square)[0].room, 0.5, 1e-4);
}

}  // namespace
}  // namespace mote::vulkan
