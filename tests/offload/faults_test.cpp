// A device that runs out of memory or is lost, and a host's allocator that refuses.
#include <gmock/gmock.h>

#include <algorithm>

#include "offload/game.h"
#include "support/host.h"

namespace mote::testing {
namespace {

const std::string with_children = one_layer("gpu: true, rate: 10, life: 1, onDeath: child") +
                                  "child: {layers: [{kind: sprite, count: 1, life: 0.5}]}";

// It takes them, and so they do not fail the test.
::testing::AssertionResult has_only_errors_of(Game& game, Error::Cause cause) {
  const std::vector<Error> errors = std::exchange(game.errors, {});
  const auto count = static_cast<std::size_t>(std::ranges::count(errors, cause, &Error::cause));
  return ::testing::AssertionResult(count > 0 && count == errors.size())
         << count << " of " << errors.size();
}

TEST(DeviceMemory, APoolThatCannotGrowDropsBirthsAndKeepsWhatIsAlive) {
  Game game(&Frames::shared(),
            one_layer("bursts: [{count: 10}, {at: 0.3, count: 50000}, {at: 0.6, count: 5000}]"));
  game.play();
  game.run_frames(0.25);
  driver().largest_allocation = 1 << 21;
  game.run_frames(0.5);
  driver().recover();
  EXPECT_TRUE(has_only_errors_of(game, Error::Cause::OutOfDeviceMemory));

  game.play_until(0.7);
  EXPECT_GT(game.counts().dropped, 40'000U);
  EXPECT_EQ(game.counts().alive + game.counts().dropped, 55'010U);
  const auto particles = game.particles();
  EXPECT_EQ(particles.at(9).id, 9U);
  EXPECT_EQ(particles.at(particles.size() - 5000).id, 50'010U);
}

// Whatever went wrong before, the instance ends once, and the next plays in full.
void expect_to_recover(Game& game, Instance instance) {
  game.world.stop(instance);
  game.play_until(game.now() + 1.6);
  EXPECT_FALSE(game.world.is_playing(instance));
  EXPECT_EQ(game.finishes.size(), instance ? 1U : 0U);
  const Counts before = game.counts();
  EXPECT_EQ(before.alive, 0U);
  EXPECT_EQ(before.born, before.died);
  game.play();
  game.play_until(game.now() + 1.25);
  EXPECT_EQ(game.counts().born - before.born, 13U);
  EXPECT_EQ(game.particles().size(), 10U);
}

// The parameter is how many calls lie from one failure that is tried to the next.
class AnyFailure : public ::testing::TestWithParam<std::size_t> {
 protected:
  // So that no failure falls on the building of a pipeline.
  void SetUp() override {
    Game game(&Frames::shared(), with_children, 1);
    game.play();
    game.play_until(1);
  }
};
INSTANTIATE_TEST_SUITE_P(Some, AnyFailure, ::testing::Values(11));
INSTANTIATE_TEST_SUITE_P(DISABLED_AllSlow, AnyFailure, ::testing::Values(1));

TEST_P(AnyFailure, OfTheDeviceIsReportedAndRecoveredFrom) {
  for (std::size_t allowed = 0;; allowed += GetParam()) {
    Game game(&Frames::shared(), with_children, 1);
    const Instance instance = game.start();
    const std::size_t refusals = driver().refusals;
    driver().fail_after(allowed, VK_ERROR_OUT_OF_DEVICE_MEMORY, 1 + allowed % 2 * 1000);
    game.run_frames(3);
    driver().recover();
    if (driver().refusals == refusals) {
      EXPECT_GT(allowed, 20U);
      break;
    }
    EXPECT_TRUE(has_only_errors_of(game, Error::Cause::OutOfDeviceMemory));
    expect_to_recover(game, instance);
    ASSERT_FALSE(HasFailure()) << "after " << allowed << " calls";
  }
}

TEST(DeviceMemory, PipelinesThatCouldNotBeBuiltLeaveALayerOnTheCpuAndCanBeTriedAgain) {
  Frames frames({});
  Game game(&frames, one_layer("name: own, gpu: true, count: 5, life: 0.1"));
  driver().fail_after(0, VK_ERROR_OUT_OF_DEVICE_MEMORY);
  const Result<> failed = frames.simulator.prepare(game.library["test"]);
  driver().recover();
  ASSERT_FALSE(failed);
  EXPECT_EQ(failed.error().cause, Error::Cause::OutOfDeviceMemory);
  game.play();
  game.run_frames(0.2);
  EXPECT_THAT(game.why_on_cpu("own"), ::testing::HasSubstr("pipelines"));
  EXPECT_EQ(game.counts().born, 5U);

  EXPECT_TRUE(frames.simulator.prepare(game.library["test"]));
  game.play();
  EXPECT_TRUE(game.is_on_gpu());
}

TEST(DeviceLoss, InstancesPlayOnOnTheCpuAndThenOnANewDevice) {
  std::optional<Frames> lost(vulkan::SimulatorOptions{.builds_on_demand = true});
  Game game(&*lost, with_children);
  const Instance instance = game.start();
  game.run_frames(1.25);
  driver().fail_after(0, VK_ERROR_DEVICE_LOST);
  game.run_frames(1.25 + kFrame);
  ASSERT_TRUE(has_only_errors_of(game, Error::Cause::DeviceLost));

  game.world.set_accelerator(nullptr);
  game.frames = nullptr;
  lost.reset();
  EXPECT_FALSE(game.is_on_gpu());
  EXPECT_EQ(game.counts().alive, 0U);
  EXPECT_EQ(game.counts().died, game.counts().born);
  game.run_frames(1.55);
  ASSERT_EQ(game.world.alive(instance), 3U);
  EXPECT_EQ(game.particles().front().id, 13U);

  game.frames = &Frames::shared();
  game.world.set_accelerator(&game.frames->simulator.accelerator());
  game.play_until(1.75);
  EXPECT_TRUE(game.is_on_gpu());
  ASSERT_EQ(game.particles().size(), 5U);
  EXPECT_EQ(game.particles().back().id, 17U);
  expect_to_recover(game, instance);
}

TEST(DeviceLoss, ASeekBringsBackTheParticlesThatWereLost) {
  Game cpu(nullptr, with_children);
  Game game(&Frames::shared(), with_children);
  cpu.start();
  const Instance instance = game.start();
  cpu.run_frames(1.25);
  game.run_frames(1.25);
  game.world.set_accelerator(nullptr);
  ASSERT_EQ(game.world.seek(instance, game.world.time(instance)), Status::Ok);
  EXPECT_EQ(bits_of(game.particles()), bits_of(cpu.particles()));
}

TEST_P(AnyFailure, OfTheHostsAllocatorIsRecoveredFrom) {
  for (std::size_t allowed = 0;; allowed += GetParam()) {
    WatchedAllocator allocator;
    Game game(&Frames::shared(), with_children, 1, {.allocator = &allocator});
    allocator.fail_after(allowed, 1 + allowed % 2 * 1000);
    const Instance instance = game.start();
    for (int frame = 0; frame < 4; ++frame) {
      game.world.step(0.6);
      ASSERT_TRUE(game.frames->end_frame());
      ASSERT_EQ(game.counts().born, game.counts().alive + game.counts().died);
    }
    allocator.recover();
    if (allocator.refusals() == 0) {
      EXPECT_GT(allowed, 40U);
      break;
    }
    expect_to_recover(game, instance);
    ASSERT_FALSE(HasFailure()) << "after " << allowed << " allocations";
  }
}

}  // namespace
}  // namespace mote::testing
