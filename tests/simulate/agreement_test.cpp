// Whole effects, played for 2 s on both devices.
#include <cstdio>

#include "mote/vulkan/simulator.h"
#include "simulate/twins.h"
#include "support/random_effect.h"

namespace mote::testing {
namespace {

void play(Twins& twins, const std::string& name) {
  twins.both([&](Stage& stage) {
    stage.wind = {1, 0, 0.5f};
    stage.world.start(stage.library[name],
                      {.position = {3, 0.25, -2}, .normal = {0.2f, 1, 0}, .floor = 0}, {.seed = 1});
  });
  twins.run_until(2);
}

// For the figures of docs/gpu.md.
void print_differences(Twins& twins, const std::string& title) {
  for (std::size_t index = 0; index < twins.gpu.world.layer_count(); ++index) {
    const LayerCounts layer = twins.gpu.world.layer_counts(index);
    std::printf(
        "%s %s#%s: %s\n", title.c_str(), std::string(layer.effect).c_str(),
        std::string(layer.layer).c_str(),
        layer.is_on_gpu ? "on the GPU" : ("on the CPU: " + std::string(layer.why_on_cpu)).c_str());
  }
  for (const auto& [layer, difference] : twins.differences()) {
    if (const std::vector<float>& gaps = difference.gaps; !gaps.empty()) {
      std::printf("%s %s: %zu alive, median %g m, worst %g m\n", title.c_str(), layer.c_str(),
                  gaps.size(), double{gaps[gaps.size() / 2]}, double{gaps.back()});
    }
  }
}

using BuiltIn = ::testing::TestWithParam<std::string>;
const auto own_name = [](const auto& each) { return each.param; };
INSTANTIATE_TEST_SUITE_P(Some, BuiltIn, ::testing::Values("leaves"), own_name);
INSTANTIATE_TEST_SUITE_P(DISABLED_AllSlow, BuiltIn, ::testing::ValuesIn(Library::builtin().names()),
                         own_name);

TEST_P(BuiltIn, GivesTheSameIdsCountsAndPlacesOnBothDevices) {
  Twins twins(one_layer("count: 0"), 30);
  twins.both([](Stage& stage) {
    stage.library = Library::builtin();
    stage.world.set_quality(GetParam() == "galaxy" ? Quality::Low : Quality::Ultra);
  });
  play(twins, GetParam());
  print_differences(twins, GetParam());
  EXPECT_GT(twins.cpu.counts().born, 0U);
  EXPECT_TRUE(twins.agree());
}

using RandomEffect = ::testing::TestWithParam<std::uint32_t>;
INSTANTIATE_TEST_SUITE_P(Some, RandomEffect, ::testing::Values(1U, 2U));
INSTANTIATE_TEST_SUITE_P(DISABLED_ManySlow, RandomEffect, ::testing::Range(0U, 100U));

TEST_P(RandomEffect, GivesTheSameIdsCountsAndPlacesOnBothDevices) {
  const std::string file = random_effect(GetParam());
  Twins twins(file, kUneven);
  play(twins, "test");
  const auto is_flung = [](const ParticleState& particle) {
    return length(particle.position - Position{}) > 1000;
  };
  if (share_of(twins.cpu.particles(), is_flung) > 0) {
    GTEST_SKIP() << "so far from its anchor, a float is too coarse to follow for 2 s";
  }
  print_differences(twins, "seed " + std::to_string(GetParam()));
  EXPECT_TRUE(twins.agree()) << file;
}

// Nothing is recorded, so no pipeline is built.
TEST(BuiltIns, EveryLayerThatAsksForTheGpuIsTaken) {
  Gpu gpu({.builds_on_demand = true});
  const Library library = Library::builtin();
  World world({.accelerator = gpu.accelerator});
  for (const std::string& name : library.names()) {
    world.play(library[name]);
  }
  std::size_t taken = 0;
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts layer = world.layer_counts(index);
    EXPECT_EQ(layer.why_on_cpu, "") << layer.effect << '#' << layer.layer;
    taken += layer.is_on_gpu ? 1 : 0;
  }
  EXPECT_GE(taken, 13U);
}

TEST(PlayedLayers, KeepAnyScheduleOfBurstsAndAStreamUnderAParentOnAMeshInLocalSpace) {
  Twins twins(one_layer("rate: 8, life: 0.2, from: {mesh: box}, space: local, onDeath: child") + R"(
child:
  layers:
    - {kind: sprite, count: 2, rate: 20, duration: 0.5, delay: 0.1 * random(), life: 1, speed: id,
       turbulence: 1,
       bursts: [{at: 0.1, count: [1, 3], repeat: 3, every: 0.15}, {at: 0.25, count: [1, 4]}]}
)");
  twins.both([](Stage& stage) { stage.start(); });
  twins.run_until(1.5, [](Stage& stage, double time) {
    stage.world.move({0, 1},
                     {.position = {9 * time, 0, 0}, .normal = {static_cast<float>(time), 1, 0}});
  });
  EXPECT_EQ(twins.gpu.world.counts().instances, 1U);
  EXPECT_GT(twins.gpu.counts().alive, 100U);
  EXPECT_TRUE(twins.agree());
}

}  // namespace
}  // namespace mote::testing
