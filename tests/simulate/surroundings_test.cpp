// Building a kernel takes longer than all else here, so several cases share each layer.
#include <gmock/gmock.h>

#include "mote/vulkan/simulator.h"
#include "scene/soup.h"
#include "scene/wall.h"
#include "simulate/twins.h"

namespace mote::testing {
namespace {

constexpr double kGravity = 9.81;
constexpr Position kFar{3e7, -2e6, 5e7};
constexpr Vec3 kNormal{0.6f, 0.8f, 0};

// A layer whose settings are all parameters, in two worlds that each case starts afresh.
class Range {
 public:
  Range()
      : twins(
            one_layer("count: n, velocity: v, speed: fast * (0.05 + 0.95 * random()), spread: "
                      "cone, gravity: g, spin: 1, collide: {bounce: b, friction: f, radius: r}",
                      "parameters: {n: 1, v: [0, 0, 0], fast: 0, cone: 0, g: 0, b: 0, f: 0, r: 0}"),
            kUneven) {}

  void begin(const std::vector<Collider>& colliders, const Spot& spot,
             const std::vector<Parameter>& settings) {
    twins.both([&](Stage& stage) {
      stage.world.kill(instance_);
      for (const Placed<Collider> old : handles(stage)) {
        stage.world.surroundings().remove(old);
      }
      handles(stage).clear();
      for (const Collider& collider : colliders) {
        handles(stage).push_back(placed(stage.world.surroundings().add(collider)));
      }
    });
    twins.both([&](Stage& stage) {
      instance_ =
          stage.world.play(stage.library["test"], spot, {.seed = 1, .parameters = settings});
    });
    began_ = twins.cpu.now();
  }

  void run_until(double seconds) { twins.run_until(began_ + seconds); }
  Position place() { return twins.gpu.only_particle().position; }
  std::vector<Placed<Collider>>& handles(const Stage& stage) {
    return handles_[&stage == &twins.gpu ? 1 : 0];
  }

  Twins twins;

 private:
  std::array<std::vector<Placed<Collider>>, 2> handles_;
  Instance instance_;
  double began_ = 0;
};

DistanceField baked_box() {
  Soup box;
  box.add_box({0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1});
  return box.bake(16);
}

// Each surface passes through kFar, and faces kNormal there.
void reflect_off_every_shape(Range& range) {
  const Position behind = kFar + kNormal * -2;
  const std::array<float, 6> slope{3, 0, -3, 3, 0, -3};
  constexpr std::uint32_t kLong = 16001;
  std::vector<float> hillside;
  for (std::uint32_t index = 0; index < 2 * kLong; ++index) {
    hillside.push_back(static_cast<float>(index % kLong) * -3);
  }
  // The last three are placed by points up to 5,000 km away.
  const std::vector<Collider> shapes{
      Plane{kFar, kNormal},
      Sphere{behind, 2},
      Capsule{behind + Vec3{0, 0, -1}, behind + Vec3{0, 0, 3}, 2},
      OrientedBox{behind, {2, 1, 1}, kNormal, {0, 0, 1}},
      OrientedBox{kFar + Vec3{-1, -1, 0}},
      HeightField{kFar + Vec3{-4, 0, -1}, 4, 2, 3, 2, slope},
      BakedMesh{baked_box(), kFar, {0, 0, 1}, kNormal, 2},
      Plane{kFar + Vec3{4e6, -3e6, 0}, {3, 4, 0}},
      OrientedBox{kFar + Vec3{-3e5, -4e5, 0}, {5e5, 9, 9}, {3, 4, 0}},
      HeightField{kFar + Vec3{-60001, 45000.75f, -1}, 4, 2, kLong, 2, hillside}};
  const Position touch = kFar + kNormal * 0.5f;
  for (std::size_t index = 0; index < shapes.size(); ++index) {
    range.begin({shapes[index]}, {touch + Vec3{0, 0.21f, 0}},
                {{"v", Vec3{0, -2, 0}}, {"b", 0.5f}, {"r", 0.5f}});
    range.run_until(0.305);
    const Vec3 after = Vec3{0, -2, 0} + kNormal * (1.5f * 1.6f);
    EXPECT_TRUE(is_near(range.place(), touch + after * 0.2f)) << index;
    EXPECT_TRUE(range.twins.agree(1e-4)) << index;
  }
}

void stop_at_a_thin_box(Range& range) {
  range.begin({OrientedBox{.center = {0, 5, 0}, .half_size = {500, 0.005f, 500}}}, {},
              {{"n", 1000.0f}, {"v", Vec3{0, 100, 0}}, {"fast", 90.0f}, {"cone", 90.0f}});
  range.run_until(0.3);
  ASSERT_EQ(range.twins.gpu.counts().alive, 1000U);
  const auto is_at_it = [](const auto& p) { return p.position.y < 4.995 && p.position.y > 4.994; };
  EXPECT_EQ(share_of(range.twins.gpu.particles(), is_at_it), 1);
  EXPECT_TRUE(range.twins.agree());
}

// A slope holds where friction is above tan(a). Else a slide speeds up at g (sin(a) - f cos(a)).
void slide(Range& range) {
  const std::array<float, 8> heights{3, 0, -3, -6, 3, 0, -3, -6};
  for (const float friction : {0.5f, 0.8f}) {
    for (const Collider& slope :
         std::vector<Collider>{Plane{{}, kNormal}, HeightField{{-4, 0, -1}, 4, 2, 4, 2, heights},
                               BakedMesh{baked_box(), {}, {0, 0, 1}, kNormal, 2}}) {
      range.begin({slope}, {{0, 1e-4, 0}}, {{"g", 1.0f}, {"f", friction}});
      range.run_until(0.5);
      const double slid = std::max(kGravity * (0.6 - friction * 0.8), 0.0) / 8;
      EXPECT_TRUE(is_near(range.place(), {slid * 0.8, slid * -0.6, 0}, 2 * kMillimetre))
          << friction << ' ' << slope.index();
    }
  }
  range.begin({OrientedBox{.center = {3, 0, 0}, .half_size = {0.005f, 9, 9}}}, {.floor = 0},
              {{"g", 1.0f}, {"v", Vec3{40, 0, 1}}});
  range.run_until(0.5);
  EXPECT_TRUE(is_near(range.place(), {2.995, 0, 0.5}));
}

void let_out_and_wake(Range& range) {
  range.begin({OrientedBox{}}, {{0.7, 0.2, 0}}, {{"v", Vec3{0.5f, 0, 0}}});
  range.run_until(0.2);
  EXPECT_TRUE(is_near(range.place(), {1.1, 0.2, 0}));

  range.begin({OrientedBox{.center = {0, -1, 0}}}, {{0, 1.25, 0}},
              {{"g", 1.0f}, {"r", 0.25f}, {"f", 0.5f}});
  range.run_until(0.6);
  EXPECT_TRUE(is_near(range.place(), {0, 0.25, 0}));
  // It must hear of this even from a step of no time.
  range.twins.both([&](Stage& stage) {
    stage.world.surroundings().remove(range.handles(stage)[0]);
    stage.world.step(0);
  });
  range.run_until(1.1);
  EXPECT_TRUE(is_near(range.place(), {0, 0.25 - kGravity / 8, 0}));
  // It turns only while it falls.
  EXPECT_NEAR(range.twins.gpu.only_particle().rotation, std::sqrt(2 / kGravity) + 0.5,
              kMillisecond);
}

// Each bounce off rough ground multiplies a difference, so on some devices a few paths part.
void stay_in_a_pen_on_rough_ground(Range& range) {
  constexpr std::size_t kSide = 21;
  std::vector<float> heights;
  for (std::size_t index = 0; index < kSide * kSide; ++index) {
    heights.push_back(static_cast<float>(index * 7919 % 13) / 13);
  }
  Soup room;
  room.add_box({}, {-5, 0, 0}, {0, 5, 0}, {0, 0, 5});
  range.begin(
      {HeightField{{-10, 0, -10}, 1, 1, kSide, kSide, heights}, BakedMesh{room.bake(16)}},
      {{0.3, 2, 0.1}},
      {{"n", 500.0f}, {"fast", 40.0f}, {"cone", 180.0f}, {"g", 1.0f}, {"b", 0.4f}, {"f", 0.2f}});
  range.run_until(2);
  const std::vector<ParticleState> on_cpu = range.twins.cpu.particles();
  const std::vector<ParticleState> on_gpu = range.twins.gpu.particles();
  for (const ParticleState& particle : on_gpu) {
    const auto [x, y, z] = particle.position;
    ASSERT_LT(std::max({std::abs(x), y, std::abs(z)}), 5);
    const auto corner = static_cast<std::size_t>(std::floor(z + 10) * kSide + std::floor(x + 10));
    const double u = x - std::floor(x);
    const double v = z - std::floor(z);
    ASSERT_GT(y + 1e-5, heights[corner] * (1 - std::max(u, v)) +
                            heights[corner + (u > v ? 1 : kSide)] * std::abs(u - v) +
                            heights[corner + kSide + 1] * std::min(u, v));
  }
  const double agreeing = share_of(on_gpu, [&](const ParticleState& particle) {
    return length(particle.position - on_cpu.at(particle.id).position) < kMillimetre;
  });

  EXPECT_GT(agreeing, 0.95);
}

void upload_samples_once(Range& range) {
  const std::vector<float> heights(std::size_t{600} * 600);
  const DistanceField field = baked_box();
  range.begin({HeightField{{-9, 0, -9}, 1, 1, 600, 600, heights}, BakedMesh{field}}, {{0, 1, 0}},
              {{"g", 1.0f}});
  std::uint64_t bytes = 0;
  range.twins.run_until(range.twins.cpu.now() + 0.6, [&](Stage& stage, double time) {
    stage.world.surroundings().update(range.handles(stage)[1], BakedMesh{field, {5 + time, 3, 0}});
    const vulkan::SimulationCost cost = range.twins.device.headless.simulator()->cost();
    bytes += &stage == &range.twins.gpu ? cost.bytes_uploaded : 0;
  });
  const std::uint64_t samples = (heights.size() + std::size_t{23} * 23 * 23) * sizeof(float);
  EXPECT_GT(bytes, samples);
  EXPECT_LT(bytes, samples + 40000);
  EXPECT_TRUE(is_near(range.place(), {0, 0, 0}));
}

// Lavapipe lets a shader see 128 MiB, and most GPUs far more than a test should fill.
void refuse_samples_past_the_limit(Range& range) {
  if (!range.twins.device.headless.device_name().starts_with("llvmpipe")) {
    return;
  }
  constexpr std::uint32_t kWide = 5800;
  const std::vector<float> heights(std::size_t{kWide} * kWide);
  World& world = range.twins.gpu.world;
  const auto ground =
      placed(world.surroundings().add(HeightField{{}, 1, 1, kWide, kWide, heights}));
  world.step(0.01);
  const Result<> outcome = range.twins.device.headless.simulate();
  ASSERT_FALSE(outcome);
  EXPECT_EQ(outcome.error().cause, Error::Cause::OutOfDeviceMemory);

  world.set_accelerator(nullptr);
  world.clear();
  world.set_accelerator(range.twins.device.accelerator);
  range.twins.gpu.play();
  world.step(0.01);
  EXPECT_EQ(range.twins.on_gpu(), 0U);
  EXPECT_THAT(std::string(world.layer_counts(0).why_on_cpu), ::testing::HasSubstr("too large"));
  EXPECT_EQ(world.surroundings().remove(ground), Status::Ok);
}

// The picture shows the ground and a wall 1 m behind its middle, from 5 m above and 5 m in front.
void meet_a_picture(Range& range, vulkan::ImageOptions options, float ortho_height) {
  vulkan::Headless& headless = range.twins.device.headless;
  const Position ground{kFar.x, options.ground_height, kFar.z};
  const DrawData view{.camera = {.position = ground + Vec3{0, 5, 5},
                                 .forward = {0, -1, -1},
                                 .ortho_height = ortho_height,
                                 .aspect = 1,
                                 .near_plane = 1}};
  const std::array<MeshVertex, 4> corners{{{{-1, 0, 0}, {0, 0, 1}},
                                           {{1, 0, 0}, {0, 0, 1}},
                                           {{1, 2, 0}, {0, 0, 1}},
                                           {{-1, 2, 0}, {0, 0, 1}}}};
  const std::array<std::uint32_t, 6> indices{0, 1, 2, 0, 2, 3};
  const MeshPart whole{.index_count = 6};
  const Mesh wall{1, corners, indices, {&whole, 1}};
  const vulkan::Prop prop{&wall, ground + Vec3{0, 0, -1}};
  options.props = {&prop, 1};
  ASSERT_TRUE(headless.render(view, options));
  headless.collide_with_pictures(0.5f);
  const auto end_of = [&](Vec3 start, Vec3 velocity, double seconds) {
    range.begin({}, {ground + start}, {{"v", velocity}, {"b", 0.5f}, {"r", 0.1f}});
    range.run_until(seconds);
    return range.place() - ground;
  };
  EXPECT_TRUE(is_near(end_of({0, 0.5f, 0}, {1, -4, 0}, 0.2), {0.2f, 0.3f, 0}, 2 * kMillimetre));
  EXPECT_NEAR(end_of({0, 1.1f, 0}, {0, -100, 0}, 0.03).y, 1.1, 2 * kMillimetre) << "a fast one";
  EXPECT_TRUE(is_near(end_of({20, 0.5f, 0}, {0, -4, 0}, 0.2), {20, -0.3f, 0})) << "off screen";
  EXPECT_TRUE(is_near(end_of({0, -0.5f, 0}, {0, -1, 0}, 0.2), {0, -0.7f, 0})) << "far behind";
  EXPECT_TRUE(is_near(end_of({0, 0.5f, 0}, {0, 0, -9}, 0.2), {0, 0.5f, -0.45f}, 2 * kMillimetre));
  EXPECT_TRUE(is_near(end_of({-2, 0.5f, -2}, {20, 0, 0}, 0.2), {2, 0.5f, -2})) << "behind the wall";

  headless.collide_with_pictures(-1);
  const Result<> refused = headless.simulate();
  EXPECT_THAT(refused ? "" : refused.error().message, ::testing::HasSubstr("thickness"));
  headless.collide_with_pictures(0);
}

TEST(GpuColliders, TheyReflectStopHoldLetOutAndWakeAsOnTheCpu) {
  Range range;
  reflect_off_every_shape(range);
  EXPECT_EQ(range.twins.on_gpu(), 1U);
  stop_at_a_thin_box(range);
  slide(range);
  let_out_and_wake(range);
  stay_in_a_pen_on_rough_ground(range);
  upload_samples_once(range);
  refuse_samples_past_the_limit(range);
}

TEST(GpuColliders, WhatTheLastPictureShowsIsMetAndWhatItHidesIsNot) {
  Range range;
  vulkan::ImageOptions options{.width = 64, .height = 64, .ground_height = 3, .post = false};
  meet_a_picture(range, options, 0);
  options.reversed_depth = false;
  options.samples = 4;
  meet_a_picture(range, options, 6);
}

TEST(GpuColliders, AContactKillsAtTheSameTimeAndPlace) {
  Twins twins(one_layer("count: 2000, speed: [2, 30], spread: 180, gravity: 1, collide: {die: "
                        "true}, onDeath: mark") +
              "mark: {layers: [{kind: sprite, count: 1, life: 9}]}");
  twins.both([](Stage& stage) {
    placed(stage.world.surroundings().add(Plane{{0, -4, 0}, {0.1f, 1, 0}}));
    placed(stage.world.surroundings().add(Sphere{{3, 0, 0}, 2}));
    placed(stage.world.surroundings().add(BakedMesh{baked_box(), {-2, 1, 0}}));
    stage.play({.floor = -4});
  });
  twins.run_until(2);
  EXPECT_GT(twins.gpu.counts().died, 1000U);
  EXPECT_TRUE(twins.agree());
}

// A push that fades from a to 0 in T leaves a speed of a T / 2, and has covered a T^2 / 3.
TEST(GpuZones, AClosedFormIsSteppedWhileTheyActAndNoLonger) {
  Twins twins(one_layer("count: n, speed: fast, spread: 180, drag: thick",
                        "parameters: {n: 1, fast: 0, thick: 0}"),
              kUneven);
  const Vec3 way{0.6f, 0, 0.8f};
  twins.both([&](Stage& stage) {
    stage.play({kFar + way});
    const std::array<Parameter, 3> spray{{{"n", 500.0f}, {"fast", 3.0f}, {"thick", 1.0f}}};
    stage.world.play(stage.library["test"], {}, {.seed = 1, .parameters = spray});
  });
  twins.run_until(0.25);
  twins.both([](Stage& stage) {
    using enum Zone::Flow;
    const OrientedBox turned{{1, 0, 0}, {4, 1, 2}, {1, 1, 1}};
    for (const Zone& zone : {Zone{Zone::Kind::Force, Sphere{kFar, 9}, Radial, kNormal, 6, 0, 0.5f},
                             {Zone::Kind::Force, Sphere{{}, 3}, Vortex, kNormal, 9, 0.5f, 0.7f},
                             {Zone::Kind::Wind, turned, Directional, kNormal, 5, 1, 0.9f}}) {
      placed(stage.world.surroundings().add(zone));
    }
  });
  twins.run_until(0.6);
  EXPECT_TRUE(twins.agree(1e-4));
  twins.run_until(1.25);
  EXPECT_TRUE(is_near(twins.gpu.particles()[0].position, kFar + way * 2.25f));

  std::size_t idle_frames = 0;
  twins.run_until(2.25, [&](Stage& stage, double /*time*/) {
    const vulkan::SimulationCost cost = twins.device.headless.simulator()->cost();
    idle_frames += &stage == &twins.gpu && cost.commands == 0 ? 1 : 0;
  });
  EXPECT_GE(idle_frames, 24U);  // three in four, of 35
  EXPECT_TRUE(twins.agree(1e-4));
}

TEST(GpuTimes, ThoseOfAFramesPassesComeBackWhenAskedFor) {
  Gpu device({.takes_every_layer = true, .builds_on_demand = true, .measures_time = true});
  Stage stage(one_layer("rate: 100, attract: 1"), 60, {.accelerator = device.accelerator});
  stage.start();
  stage.run_until(0.1, [&](double /*time*/) { ASSERT_TRUE(device.headless.simulate()); });
  std::vector<std::string_view> names;
  for (const vulkan::PassTime& pass : device.headless.simulator()->cost().times) {
    names.push_back(pass.name);
    EXPECT_LT(pass.seconds, 60);
  }
  EXPECT_THAT(names, ::testing::IsSupersetOf({"births", "steps"}));
}

}  // namespace
}  // namespace mote::testing
