#include "mote/vulkan/simulator.h"
#include "simulate/twins.h"

namespace mote::testing {
namespace {

constexpr std::string_view kFountain =
    "rate: 3000, life: [0.3, 0.9], speed: [4, 8], spread: 25, gravity: 1, drag: 0.5";

void start(Stage& stage) {
  stage.start({.floor = 0});
}

TEST(GpuStepping, AClosedFormFollowsChangesOfWindGravityAndParameters) {
  Twins twins(one_layer(std::string(kFountain) + ", rise: lift", "parameters: {lift: 1}"), kUneven);
  twins.both(start);
  twins.run_until(2, [](Stage& stage, double time) {
    stage.wind.x = time > 1.6 ? 3 : 0;
    stage.world.set_gravity({0, time > 1.75 ? -2.0f : -9.0f, 0});
    stage.world.set({0, 1}, {"lift", time > 1.85 ? 7.0f : 1.0f});
  });
  EXPECT_EQ(twins.on_gpu(), 1U);
  EXPECT_GT(twins.gpu.counts().alive, 1500U);
  EXPECT_TRUE(twins.agree(1e-4));
}

TEST(GpuStepping, AClosedFormWithNoBirthsIsOnlyCountedEveryFewFrames) {
  Twins twins(one_layer("count: 5000, speed: 3, spread: 180, drag: 1"));
  twins.both(start);
  twins.run_until(0.1);
  std::size_t idle_frames = 0;
  twins.run_until(1.1, [&](Stage& stage, double /*time*/) {
    const vulkan::SimulationCost cost = twins.device.headless.simulator()->cost();
    idle_frames += &stage == &twins.gpu && cost.commands == 0 && cost.bytes_uploaded == 0 ? 1 : 0;
  });
  EXPECT_GE(idle_frames, 45U);
  EXPECT_TRUE(twins.agree(1e-4));
}

TEST(GpuStepping, ForcesCurvesAndTheFloorGiveWhatTheCpuDoes) {
  Twins twins(one_layer(std::string(kFountain) +
                        ", turbulence: 1, vortex: 2, flutter: 0.2, collide: true, trail: 0.2, "
                        "facing: velocity, sizeOverLife: [1, 3, 2, 0], opacityOverLife: [0, 1, "
                        "0.5], force: 'vec(sin(age * 9), -20, exp(t))'"),
              30);
  twins.both(start);
  twins.run_until(2, [](Stage& stage, double time) {
    stage.world.move({0, 1}, {.position = {time, 0.2, 0}, .floor = 0});
  });
  EXPECT_TRUE(twins.agree());
}

TEST(GpuStepping, EventsPlayLayersWhoseEventsPlayMore) {
  Twins twins(R"(
test:
  parameters: {push: 2}
  layers:
    - {kind: spark, rate: 100, life: [0.3, 0.8], speed: [1, 3], spread: 80, color: [1, 0.5, 0.2],
       onCollide: {inherit: 0.5, layers: [{kind: sprite, count: [1, 3], life: 0.4, speed: push, attract: 2, inheritColor: 1, onDeath: dust}]},
       onBirth: {play: dust, chance: 0.2}}
dust:
  layers:
    - {kind: sprite, rate: 30, duration: 0.1, delay: 0.05, life: 0.3, speed: 1 + time, spread: 40, radius: 0.1 + time}
)");
  twins.both([](Stage& stage) {
    stage.start({.position = {3, 0.3, 0}, .scale = 1.5f, .floor = 0});
  });
  twins.run_until(0.9);
  twins.both([](Stage& stage) { stage.world.set({0, 1}, {"push", 4.0f}); });
  twins.run_until(1.5);
  EXPECT_EQ(twins.gpu.world.counts().instances, 1U);
  EXPECT_GT(twins.gpu.counts().born, 500U);
  EXPECT_TRUE(twins.agree());
}

TEST(GpuStepping, ManyInstancesComeAndGoInOnePool) {
  Twins twins(
      one_layer("rate: 200, duration: 0.3, life: [0.1, 0.5], speed: 2, spread: 90, attract: 3, "
                "capacity: 40"));
  twins.run_until(1.5, [](Stage& stage, double time) {
    const Instance instance =
        stage.play({.position = {time * 1e4, 0, 0}}, static_cast<std::uint32_t>(time * 600));
    if (std::lround(time * 60) % 7 == 0) {
      stage.world.set_time_scale(instance, 0.5);
    }
  });
  EXPECT_TRUE(twins.agree());
}

TEST(GpuStepping, LocalSpaceFarTravelAndAShiftCarryParticles) {
  Twins twins(R"(test: {layers: [
    {name: local, kind: sprite, rate: 100, life: 2, speed: 1, spread: 30, space: local},
    {name: world, kind: sprite, rate: 100, life: 0.5, speed: 1, onDeath: {layers: [{kind: flake, count: 1, offset: [1, 0, 0], vortex: 1, life: 1}]}}]})");
  twins.both(start);
  twins.run_until(1.2, [](Stage& stage, double time) {
    stage.world.move(
        {0, 1},
        {.position = {time * 300, 1, 0}, .normal = {static_cast<float>(time), 1, 0}, .floor = 0});
  });
  twins.both([](Stage& stage) { stage.world.shift({-300, 5, 0}); });
  twins.run_until(1.3);
  EXPECT_TRUE(twins.agree());
}

TEST(GpuStepping, KillingSeekingAndThinningLeaveTheSameParticles) {
  Twins twins(
      one_layer(std::string(kFountain) +
                ", quality: medium, onDeath: {layers: [{count: 2, life: 0.2, quality: low}]}"));
  twins.both([](Stage& stage) {
    stage.world.set_quality(Quality::High, 0.3f);
    stage.start({}, 1);
    stage.start({}, 2);
  });
  twins.run_until(0.7);
  twins.both([](Stage& stage) {
    stage.world.kill({0, 1});
    stage.world.seek({1, 2}, 0.5);
  });
  twins.run_until(0.8);
  EXPECT_GT(twins.gpu.counts().thinned, 1000U);
  EXPECT_TRUE(twins.agree());
}

}  // namespace
}  // namespace mote::testing
