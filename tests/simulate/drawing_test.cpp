#include <algorithm>
#include <cmath>
#include <numeric>

#include "mote/vulkan/simulator.h"
#include "simulate/twins.h"

namespace mote::testing {
namespace {

using vulkan::ImageOptions;
using vulkan::LinearImage;

constexpr Camera kAtTheStage{.position = {0, 2, 6}, .forward = {0, -0.15f, -1}, .aspect = 1};
constexpr ImageOptions kOnTheGround{.width = 128, .height = 128, .post = false};

// A metre is four pixels.
constexpr Camera kFlat{.position = {0, 0, 10}, .ortho_height = 32, .aspect = 1};
constexpr ImageOptions kBare{.width = 128,
                             .height = 128,
                             .stage = vulkan::Stage::None,
                             .background = vulkan::Background::Transparent,
                             .post = false};

// A world in which only the layers that say `gpu: true` are on the device.
class Studio {
 public:
  explicit Studio(const std::string& file, double fixed_step = 0)
      : device_({.fixed_step = fixed_step, .builds_on_demand = true}),
        cpu(file, 30, {.fixed_step = fixed_step}),
        gpu(file, 30, {.fixed_step = fixed_step, .accelerator = device_.accelerator}) {}

  void start(const Spot& spot = {.floor = 0}, std::uint32_t seed = 0) {
    cpu.start(spot, seed);
    gpu.start(spot, seed);
  }

  void run_until(double seconds) {
    cpu.run_until(seconds);
    gpu.run_until(seconds, [&](double /*end*/) { simulate(); });
    simulate();
  }

  void simulate() { EXPECT_TRUE(device_.headless.simulate()); }

  LinearImage picture(Stage& stage, const Camera& camera, const ImageOptions& options) {
    const bool blurs = options.post_options.motion_blur.shutter > 0;
    EXPECT_EQ(stage.world.collect(camera, list_, {.velocities = blurs}), Status::Ok);
    Result<LinearImage> image = device_.headless.render_linear(list_.data(), options);
    EXPECT_TRUE(image) << image.error().message;
    return image ? *image : LinearImage{};
  }

  // The two pictures differ by no more than `share` of what the particles add to the stage.
  ::testing::AssertionResult matches(std::size_t device_batches, double share = 0.002,
                                     const ImageOptions& options = kOnTheGround,
                                     const Camera& camera = kAtTheStage) {
    const LinearImage bare = *device_.headless.render_linear({.camera = camera}, options);
    const LinearImage expected = picture(cpu, camera, options);
    const LinearImage actual = picture(gpu, camera, options);
    const auto gap = [&](const LinearImage& other) {
      return std::transform_reduce(other.pixels.begin(), other.pixels.end(),
                                   expected.pixels.begin(), 0.0, std::plus{},
                                   [](float a, float b) { return std::abs(a - b); });
    };
    const std::size_t found = list_.data().device_batches.size();
    if (found == device_batches && gap(bare) > 10 && gap(actual) <= share * gap(bare)) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << "with " << found << " device batches, they differ by "
                                         << gap(actual) << " of " << gap(bare);
  }

  vulkan::Headless& headless() { return device_.headless; }

 private:
  Gpu device_;
  DrawList list_;

 public:
  Stage cpu;
  Stage gpu;
};

// Of what `kFlat` sees at a place.
Rgba color_at(const LinearImage& image, float x, float y) {
  const auto column = static_cast<std::size_t>(64 + 4 * x);
  const auto row = static_cast<std::size_t>(64 - 4 * y);
  const float* const pixel = &image.pixels.at((row * image.width + column) * 4);
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

TEST(GpuDrawing, SmokeIsLitShadowedAndSortedAmongTheCpusQuadsStripsAndMeshes) {
  Studio studio(R"(
test:
  layers:
    - {kind: smoke, gpu: true, count: 150, box: 1, offset: [0, 1.2, 0], radius: [0.2, 0.5],
       colors: [[1, 0.2, 0.2], [0.2, 0.3, 1]],
       heatOverLife: [1, 0], fadeNear: 0}
    - {kind: sprite, count: 30, box: 1.5, offset: [0, 1.5, 0], speed: 2, spread: 180, radius: 0.2,
       color: [0, 1, 0], trail: 0.3}
    - {kind: mesh, count: 6, box: 1, offset: [0, 1.2, 0], radius: 0.3, blend: alpha, opacity: 0.7,
       color: [1, 1, 0]}
)");
  studio.start();
  studio.start({.position = {0.5, 0, -1}, .floor = 0}, 1);
  studio.run_until(0.3);
  EXPECT_TRUE(studio.matches(1));
}

TEST(GpuDrawing, TrailsCurveTaperAndTileAsTheCpusDo) {
  Studio studio(
      one_layer("gpu: true, rate: 40, life: 0.9, speed: [3, 5], spread: 40, gravity: 1, vortex: 4, "
                "radius: 0.08, trail: {length: 0.4, segments: 5, texture: wisps, tile: 0.7}"));
  studio.start();
  studio.run_until(1.2);
  EXPECT_TRUE(studio.matches(2));
}

TEST(GpuDrawing, SolidMeshesCastShadowsAndMayBeMirrored) {
  Studio studio(one_layer(
      "kind: mesh, gpu: true, mesh: rock, count: 12, box: 1, speed: 0, radius: 0.3, spin: 2"));
  studio.start({.position = {-1, 1.5, 0}});
  studio.start({.position = {1, 1.5, 0}, .axes = Axes{.x = {-1, 0, 0}}}, 1);
  studio.run_until(0.3);
  EXPECT_TRUE(studio.matches(1));
}

// One square, whose instance says what colour it is and how long it lives.
std::string one_square() {
  return one_layer(
      "gpu: true, count: 1, shape: square, radius: 0.4, minPixels: 0, life: span, color: tint",
      "parameters: {span: 100, tint: [1, 1, 1]}");
}

void play_square(Stage& stage, Position place, Vec3 tint = {1, 1, 1}, float span = 100) {
  const Parameter parameters[] = {{"tint", tint}, {"span", span}};
  stage.world.play(stage.library["test"], {.position = place}, {.parameters = parameters});
}

TEST(GpuDrawing, AnyNumberOfInstancesAllShow) {
  Studio studio(one_square());
  const auto place_of = [](int index) {
    const std::div_t cell = std::div(index, 32);
    return Position{cell.rem - 15.5, cell.quot - 15.5, 0};
  };
  int played = 0;
  for (const int instances : {63, 64, 65, 257, 1000}) {
    for (; played < instances; ++played) {
      play_square(studio.gpu, place_of(played));
    }
    studio.run_until(studio.gpu.now() + 0.03);
    const LinearImage image = studio.picture(studio.gpu, kFlat, kBare);
    int spots = 0;
    for (int index = 0; index < 1024; ++index) {
      const Vec3 place = place_of(index) - Position{};
      spots += color_at(image, place.x, place.y).a > 0.9f ? 1 : 0;
    }
    EXPECT_EQ(spots, instances);
  }
}

TEST(GpuDrawing, ParticlesAtOneDepthKeepTheirOrderWhileOthersComeAndGo) {
  Studio studio(one_square());
  // The later instance takes the earlier row.
  play_square(studio.gpu, {5, 5, 0}, {0, 0, 1}, 0.01f);
  play_square(studio.gpu, {}, {1, 0, 0});
  studio.run_until(0.3);
  play_square(studio.gpu, {}, {0, 1, 0});
  for (int frame = 0; frame < 300; ++frame) {
    // Enough to fill the pool again and again, so that its slots are moved.
    for (int other = 0; other < 12; ++other) {
      play_square(studio.gpu, {other + 2.0, 3, frame % 3 - 1.0}, {0, 0, 1}, 0.1f);
    }
    studio.run_until(studio.gpu.now() + 1.0 / 30);
    const Rgba seen = color_at(studio.picture(studio.gpu, kFlat, kBare), 0, 0);
    ASSERT_GT(seen.g - seen.r, 0.9f) << frame;
  }
}

TEST(GpuDrawing, WithAFixedStepParticlesAreDrawnBetweenSteps) {
  Studio studio(one_layer("gpu: true, count: 1, velocity: [100, 0, 0], radius: 2"), 0.1);
  studio.start({});
  for (int frame = 1; frame < 12; ++frame) {
    studio.run_until(frame * 0.0125);
    const LinearImage image = studio.picture(studio.gpu, kFlat, kBare);
    double weight = 0;
    double moment = 0;
    for (std::size_t pixel = 0; pixel < image.pixels.size() / 4; ++pixel) {
      weight += image.pixels[4 * pixel + 3];
      moment += image.pixels[4 * pixel + 3] * (static_cast<double>(pixel % 128) - 63.5) / 4;
    }
    EXPECT_NEAR(moment / weight, frame * 1.25, 0.01);
  }
}

TEST(GpuDrawingSlow, DISABLED_DecalsHalfResolutionDistortionAndMotionMatchTheCpus) {
  Studio studio(R"(
test:
  layers:
    - {kind: decal, gpu: true, count: 40, box: [1.5, 0, 1.5], speed: 0, radius: 0.6,
       colors: [[1, 0, 0], [0, 0, 1], [0, 1, 0]]}
    - {kind: smoke, gpu: true, count: 40, box: 1, offset: [0, 1, 0], radius: 0.4,
       halfResolution: true, fadeNear: 0}
    - {kind: distortion, gpu: true, count: 6, box: 1, radius: 1, distortion: 0.4}
    - {kind: spark, gpu: true, count: 100, speed: [3, 8], spread: 60, radius: 0.03}
)");
  studio.start();
  studio.run_until(0.3);
  ImageOptions options = kOnTheGround;
  EXPECT_TRUE(studio.matches(4, 0.002, options));
  options.post = true;
  options.post_options.motion_blur.shutter = 0.02f;
  EXPECT_TRUE(studio.matches(4, 0.01, options));
}

TEST(GpuDrawingSlow, DISABLED_PlayedLayersMatchTheCpusFarFromTheOriginInAnyBlending) {
  Studio studio(one_layer(
      "gpu: true, count: 20, life: [0.1, 0.3], speed: 5, spread: 50, texture: smoke, onDeath: "
      "{layers: [{kind: smoke, count: 8, radius: 0.2, dissolve: true, fadeNear: 0}]}"));
  Camera camera = kAtTheStage;
  camera.position.x = 3e6;
  studio.start({.position = {3e6, 0, 0}});
  studio.run_until(0.25);
  ImageOptions options = kOnTheGround;
  EXPECT_TRUE(studio.matches(2, 0.002, options, camera));
  options.draw.order_independent = true;
  EXPECT_TRUE(studio.matches(2, 0.05, options, camera));
}

TEST(GpuDrawingSlow, DISABLED_AShadedLayerAndMeshesAreInOrderWhereTheyStandApart) {
  Studio studio(R"(
test:
  layers:
    - {kind: sprite, gpu: true, count: 3, offset: 'vec(id * 0.2, 2, id * -4)', radius: 1,
       shape: disc, shade: 'vec(uv.x, id / 3, age)'}
    - {kind: mesh, gpu: true, count: 3, speed: 0, offset: 'vec(0.5, 2, id * -4 - 2)', radius: 0.8,
       blend: alpha, opacity: 0.8}
)");
  studio.start();
  studio.run_until(0.3);
  EXPECT_TRUE(studio.matches(2));
}

TEST(GpuDrawingSlow, DISABLED_ASampleOfALargeFireCastsTheShadowAndTheGlowOfAllOfIt) {
  Studio studio(one_layer(
      "kind: smoke, gpu: true, count: 60000, box: 0.8, offset: [0, 1.3, 0], speed: 0, life: 1, "
      "radius: 0.04, opacity: 0.1, heatOverLife: [0.8, 0.8], fadeNear: 0"));
  studio.start();
  studio.run_until(0.2);
  EXPECT_TRUE(studio.matches(1, 0.03));
}

}  // namespace
}  // namespace mote::testing
