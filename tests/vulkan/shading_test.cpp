#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <numbers>
#include <random>
#include <thread>

#include "mote/library.h"
#include "mote/world.h"
#include "vulkan/game_host.h"

namespace mote::vulkan {
namespace {

// The effect `test`, whose layer is a long-lived sprite unless `keys` say otherwise.
std::string one_layer(const std::string& keys) {
  return "test: {layers: [{<<: {kind: sprite, life: 100}, " + keys + "}]}";
}

// An effect as it is after `seconds`, in front of a Scene's camera.
struct Played {
  explicit Played(const std::string& file, double seconds = 0.5, const Spot& spot = {}) {
    const LoadResult loaded = library.load_text(file);
    EXPECT_TRUE(loaded) << loaded.error().message;
    world.play(library["test"], spot, {.seed = 0});
    EXPECT_EQ(world.step(seconds), Status::Ok);
  }

  const Scene& scene() {
    world.collect(seen.camera, list);
    const DrawData data = list.data();
    EXPECT_EQ(data.first_extra, 0U + (data.extras.empty() ? data.records.size() : 0));
    const auto copy = [](auto& to, auto from) { to.assign(from.begin(), from.end()); };
    copy(seen.records, data.records);
    copy(seen.materials, data.materials);
    copy(seen.batches, data.batches);
    copy(seen.extras, data.extras);
    copy(seen.points, data.points);
    copy(seen.custom_values, data.custom_values);
    return seen;
  }

  Library library;
  World world;
  DrawList list;
  Scene seen;
};

// The pixel at this place in the world.
float at_place(const LinearImage& image, double x, double y, Channel channel = Red) {
  return at(image, kMiddle + static_cast<int>(std::lround(10 * x)),
            kMiddle - static_cast<int>(std::lround(10 * y)), channel);
}

testing::AssertionResult match(const LinearImage& actual, const LinearImage& expected,
                               float tolerance) {
  float brightest = 0;
  float worst = 0;
  for (std::size_t index = 0; index < expected.pixels.size(); ++index) {
    brightest = std::max(brightest, std::abs(expected.pixels[index]));
    worst = std::max(worst, std::abs(actual.pixels[index] - expected.pixels[index]));
  }
  return testing::AssertionResult(brightest > 0 && worst <= tolerance * brightest)
         << "they differ by " << worst << ", and the largest value is " << brightest;
}

class Shading : public GameHost {
 protected:
  LinearImage picture(const std::string& file, const Shot& shot = {}) {
    return draw(Played(file).scene(), shot);
  }
};

TEST_F(Shading, APixelReadsItsPlaceItsPaintAndItsOwnParticle) {
  Played played(R"(test:
  parameters: {power: 3}
  layers:
    - {kind: sprite, count: 1, radius: 0.3, shape: square, color: [0, 0, 1], offset: [0, 2.5, 0]}
    - kind: sprite
      count: 2
      life: 2
      radius: 1
      shape: square
      offset: vec(3 * id - 1.5, 0, 2 * id - 1)
      color: [1, 0, 1]
      opacity: 0.8
      shade:
        color: vec(uv.x * paint.x, uv.y + paint.y, power * t + id + local.y)
        alpha: 'alpha * (camera.x < 1.75 ? 1 : 0.5)'
)");
  const LinearImage image = draw(played.scene());
  for (const double id : {0.0, 1.0}) {
    for (const auto& [x, y] : {std::pair{-0.6, 0.4}, {0.0, -0.7}, {0.8, 0.8}}) {
      const double across = 3 * id - 1.5 + x;
      const double alpha = -across < 1.75 ? 0.8 : 0.4;
      EXPECT_NEAR(at_place(image, across, y, Red), alpha * (1 + x) / 2, 2e-3);
      EXPECT_NEAR(at_place(image, across, y, Green), alpha * (1 - y) / 2, 2e-3);
      EXPECT_NEAR(at_place(image, across, y, Blue), alpha * (0.75 + id + y), 3e-3);
      EXPECT_NEAR(at_place(image, across, y, Alpha), alpha, 2e-3);
    }
  }
  EXPECT_EQ(at_place(image, 2.7, 0, Alpha), 0);
  // The plain layer is sorted between the two, and keeps its own paint.
  EXPECT_NEAR(at_place(image, 0, 2.5, Blue), 1, 1e-3);
  EXPECT_EQ(at_place(image, 0, 2.5, Green), 0);
}

TEST_F(Shading, TheTextureReadBackToFrontIsItsMirrorImage) {
  const std::string layer = "count: 1, radius: 3, texture: smoke, flipbook: {start: 2, speed: 0}";
  LinearImage mirrored = picture(one_layer(layer + R"(, shade: {
      color: 'texture(vec(1 - uv.x, uv.y, 0))', alpha: 'textureAlpha(vec(1 - uv.x, uv.y, 0))'})"));
  for (std::size_t pixel = 0; pixel < std::size_t{kSide} * kSide; ++pixel) {
    const std::size_t other = pixel + (kSide - 1) - 2 * (pixel % kSide);
    for (std::size_t channel = 0; pixel < other && channel < 4; ++channel) {
      std::swap(mirrored.pixels[4 * pixel + channel], mirrored.pixels[4 * other + channel]);
    }
  }
  EXPECT_TRUE(match(mirrored, picture(one_layer(layer)), 0.01f));
}

TEST_F(Shading, AMeshSwellsAlongItsNormalsWithItsSpotAndNoFurtherThanItsReach) {
  // A radius of 0.5 and a reach of 0.75, both doubled. The texture is opaque somewhere or other.
  Played played(one_layer("kind: mesh, mesh: sphere, lit: false, count: 1, radius: 0.5, "
                          "displace: {offset: 'normal * 5 * textureAlpha(uv)', reach: 0.75}, "
                          "shade: 'vec(normal.x, dot(normal, view), camera.z)'"),
                0.5, {.scale = 2});
  const LinearImage image = draw(played.scene());
  EXPECT_NEAR(at_place(image, 1.5, 0, Red), 0.6, 0.01);
  EXPECT_NEAR(at_place(image, 1.5, 0, Green), 0.8, 0.01);
  EXPECT_NEAR(at_place(image, 1.5, 0, Blue), (10 - 2) / 2.0, 0.02);
  EXPECT_EQ(at_place(image, 2.4, 0, Alpha), 1);
  EXPECT_EQ(at_place(image, 2.6, 0, Alpha), 0);
  const LinearImage depth = draw(played.scene(), {.read = &Target::solid_depth});
  EXPECT_NEAR(at_place(depth, 0, 0), 7.5, 0.03);
}

TEST_F(Shading, AStripBendsWithNoCrackAndIsPaintedAlongItsLength) {
  const LinearImage image = picture(one_layer(
      "kind: beam, count: 1, radius: 0.3, shape: square, blend: alpha, offset: [-3, 0, 0], "
      "beam: {to: [3, 0, 0], segments: 48, jag: 0, width: 1, opacity: 1}, "
      "displace: {offset: 'vec(0, 4 * age * sin(tau * uv.x), 0)', reach: 2}, shade: uv.x"));
  for (int step = 1; step < 60; ++step) {
    const double u = step / 60.0;
    const double y = 2 * std::sin(2 * std::numbers::pi * u);
    EXPECT_NEAR(at_place(image, 6 * u - 3, y, Alpha), 1, 0.02) << u;
    EXPECT_NEAR(at_place(image, 6 * u - 3, y), u, 0.02) << u;
    EXPECT_EQ(at_place(image, 6 * u - 3, y + 0.8, Alpha), 0) << u;
  }
}

TEST_F(Shading, TheExamplesPlumeSagsAsTheKeyWouldMakeIt) {
  std::ifstream file(MOTE_EXAMPLES_DIR "/shading.yaml");
  std::string text(std::istreambuf_iterator<char>(file), {});
  text = "test" + text.substr(text.find(':', text.find("\nplume")));
  const std::string bare = text.substr(0, text.find("      displace:"));
  const auto after_a_second = [&](const std::string& effect) {
    return draw(Played(effect, 1, {.position = {0, -1, 0}}).scene(),
                {.options = {.cutouts = false}});
  };
  const LinearImage built_in = after_a_second(bare + "      sag: 2\n");
  EXPECT_TRUE(match(after_a_second(text), built_in, 0.01f));
  EXPECT_FALSE(match(after_a_second(bare), built_in, 0.2f));
}

// One layer is moved and thinned by the keys, and its twin by the expressions.
constexpr const char* kTwin =
    "count: 1, radius: 1.5, shape: square, distortion: {strength: 0.3}, graded: false, ";
constexpr const char* kByKeys = "offset: [1, 0.5, 0], opacity: 0.5, color: [1, 0, 0]";
constexpr const char* kByExpressions =
    "displace: {offset: [1, 0.5, 0], reach: 2}, shade: {color: [1, 0, 0], alpha: alpha / 2}";

using ShadingSlow = Shading;

TEST_F(ShadingSlow, DISABLED_EveryPassDrawsTheSameSurface) {
  for (const char* more : {"", "halfResolution: true, "}) {
    const std::string common = std::string(kTwin) + more;
    for (const Shot& shot :
         {Shot{}, Shot{.options = {.order_independent = true}}, Shot{.read = &Target::distortion},
          Shot{.read = &Target::marks}, Shot{.read = &Target::overdraw}}) {
      EXPECT_TRUE(match(picture(one_layer(common + kByExpressions), shot),
                        picture(one_layer(common + kByKeys), shot), 0.01f));
    }
  }
}

TEST_F(ShadingSlow, DISABLED_ALayerIsPlainUntilItIsPrepared) {
  renderer = take(Renderer::create(own->host(), {.color_format = VK_FORMAT_R32G32B32A32_SFLOAT}));
  Played played(one_layer(std::string(kTwin) + kByExpressions));
  EXPECT_NEAR(at_place(draw(played.scene()), 0, 0, Green), 1, 1e-3);
  std::thread job([&] { EXPECT_TRUE(renderer->prepare(played.library["test"])); });
  draw(played.scene());
  job.join();
  EXPECT_NEAR(at_place(draw(played.scene()), 2.2, 1.7), 0.5, 1e-3);
}

TEST_F(Shading, PreparingAnEffectLeavesNothingToCompileForAllThatItPlays) {
  const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                       ("mote-shading-" + std::to_string(std::random_device()()));
  const auto shaders_kept = [&] {
    std::error_code none;
    return std::ranges::count_if(
        std::filesystem::directory_iterator(folder, none),
        [](const auto& file) { return file.path().extension() == ".spv"; });
  };
  renderer = take(Renderer::create(own->host(), {.color_format = VK_FORMAT_R32G32B32A32_SFLOAT,
                                                 .builds_on_demand = true,
                                                 .cache_folder = folder}));
  Played played("test: {layers: [{play: child}]}\nchild: {layers: [{kind: sprite, " +
                std::string(kTwin) + kByExpressions + "}]}");
  ASSERT_TRUE(renderer->prepare(played.library["test"]));
  // One for the vertices, and one for each of blended, moments, weighted, offsets, marks and count.
  EXPECT_EQ(shaders_kept(), 7);
  std::filesystem::remove_all(folder);
  for (int frame = 0; frame < 1000; ++frame) {
    renderer->begin_frame();
  }
  const LinearImage image = draw(played.scene());
  EXPECT_NEAR(at_place(image, 2.2, 1.7), 0.5, 1e-3);
  EXPECT_EQ(at_place(image, 2.2, 1.7, Green), 0);
  EXPECT_NEAR(at_place(draw(played.scene(), {.read = &Target::marks}), 2.2, 1.7), 0.5, 0.01);
  EXPECT_EQ(shaders_kept(), 0);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace mote::vulkan
