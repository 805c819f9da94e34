// What a world knows of its layers on a device, which is always some frames out of date.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "offload/game.h"
#include "offload/thinning.h"
#include "support/random_effect.h"

namespace mote::testing {
namespace {

// A drop that falls, and whose death is a cue and leaves two more.
std::string shower(std::string_view timing, std::string_view effect_keys = "") {
  return one_layer(std::string(timing) +
                       ", life: [0.1, 0.3], speed: 2, spread: 90, gravity: 1, "
                       "onDeath: {cue: gone, layers: [{kind: sprite, count: 2, life: 0.15}]}",
                   effect_keys);
}

auto tied(const Counts& counts) {
  return std::tuple(counts.alive, counts.born, counts.died, counts.dropped, counts.thinned);
}

// The parameter is how many frames are in flight.
class Reports : public ::testing::TestWithParam<std::uint32_t> {
 protected:
  static Frames* gpu() { return &Frames::shared(GetParam()); }
};
INSTANTIATE_TEST_SUITE_P(FramesInFlight, Reports, ::testing::Values(2U, 3U));

TEST_P(Reports, CountsAndBoundsAreTheCpusOfSomeFramesAgoAsPoolsGrowAndShrink) {
  const std::string file =
      one_layer("rate: flow, life: 0.2, speed: 2, spread: 90, attract: 3", "parameters: {flow: 0}");
  Game cpu(nullptr, file);
  Game game(gpu(), file);
  const Instance instance = cpu.start();
  ASSERT_EQ(game.start(), instance);
  std::vector<std::pair<Counts, Bounds>> past;
  VkDeviceSize most_bytes = 0;
  for (std::size_t frame = 0; frame < 80; ++frame) {
    for (Game* each : {&cpu, &game}) {
      each->world.set(instance, {"flow", frame < 20 ? 6e3f : frame < 50 ? 1e5f : 100.0f});
      each->run_frames(each->now() + kFrame);
    }
    past.emplace_back(cpu.counts(), *cpu.world.live_bounds(instance));
    most_bytes = std::max(most_bytes, driver().bytes_out);
    ASSERT_GE(game.world.alive(instance), cpu.world.alive(instance));
    if (frame >= GetParam()) {
      const Counts& counts = past[frame - GetParam()].first;
      // Bounds need no step to be heard, and the next frame has begun.
      const Bounds& bounds = past[frame + 1 - GetParam()].second;
      ASSERT_EQ(tied(game.counts()), tied(counts)) << frame;
      ASSERT_EQ(game.world.alive(instance), cpu.counts().born - counts.died) << frame;
      ASSERT_TRUE(is_near(game.world.live_bounds(instance)->min, bounds.min));
      ASSERT_TRUE(is_near(game.world.live_bounds(instance)->max, bounds.max));
    }
  }
  const VkDeviceSize peak_particles = 20'000;
  EXPECT_GT(most_bytes - driver().bytes_out, peak_particles * 40);
}

// Instances come and go, so rows are used again while reports on them are in flight.
void play_many(Game& game) {
  Dice dice(1);
  game.run_frames(1, [&](double end) {
    game.play({.position = {end * 100, 0, 0}}, static_cast<std::uint32_t>(end * 1000));
    if (dice.one_in(7)) {
      game.world.shift({50, -3, 0});
    }
  });
  game.run_frames(1.7);
}

void expect_each_finish_once_and_in_time(Game& game, Game& cpu, std::uint32_t frames_late) {
  ASSERT_EQ(cpu.finishes.size(), 60U);
  ASSERT_EQ(game.finishes.size(), 60U);
  for (Game* each : {&cpu, &game}) {
    std::ranges::sort(each->finishes, {}, [](const auto& end) { return end.instance.generation; });
  }
  for (std::size_t index = 0; index < cpu.finishes.size(); ++index) {
    const double late = game.finishes[index].time - cpu.finishes[index].time;
    EXPECT_GE(late, 0);
    EXPECT_LE(late, frames_late * kFrame + 1e-9);
  }
  EXPECT_EQ(tied(game.counts()), tied(cpu.counts()));
}

TEST_P(Reports, EachCueAndEachFinishComesOnceAndNeverEarly) {
  Game cpu(nullptr, shower("count: 3"));
  Game game(gpu(), shower("count: 3"));
  play_many(cpu);
  play_many(game);
  expect_each_finish_once_and_in_time(game, cpu, GetParam());
  ASSERT_EQ(game.heard.size(), 180U);
  for (const Game::Heard& heard : game.heard) {
    EXPECT_EQ(std::ranges::count_if(cpu.heard,
                                    [&](const Game::Heard& other) {
                                      return other.event.time == heard.event.time &&
                                             is_near(other.event.velocity, heard.event.velocity);
                                    }),
              1);
  }
}

TEST_P(Reports, AClosedFormFinishesAtItsNextCount) {
  Game cpu(nullptr, one_layer("count: 3, life: 0.1"));
  Game game(gpu(), one_layer("count: 3, life: 0.1"));
  play_many(cpu);
  play_many(game);
  expect_each_finish_once_and_in_time(game, cpu, GetParam() + 3);
}

TEST_P(Reports, ACueThatAShiftOvertakesIsWhereItsParticleWouldBe) {
  Game cpu(nullptr, shower("count: 1"));
  Game game(gpu(), shower("count: 1"));
  cpu.play();
  game.play();
  while (cpu.heard.empty()) {
    cpu.run_frames(cpu.now() + kFrame);
  }
  game.run_frames(cpu.now());
  ASSERT_TRUE(game.heard.empty());
  game.world.shift({1000, 0, 0});
  game.run_frames(1);
  ASSERT_EQ(game.heard.size(), 1U);
  EXPECT_TRUE(
      is_near(game.heard[0].event.position, cpu.heard[0].event.position + Vec3{1000, 0, 0}));
}

TEST(Reports, AKilledInstanceFinishesAtOnceAndItsDeathsAreCountedEvenAfterAReload) {
  Game game(&Frames::shared(), shower("count: 50"));
  const Instance instance = game.play();
  game.run_frames(0.36);
  ASSERT_EQ(game.world.alive(instance), 0U);
  ASSERT_GT(game.counts().alive, 0U);
  game.world.kill(instance);
  game.load("test: {layers: [{count: 0}]}");
  game.run_frames(0.5);
  ASSERT_EQ(game.finishes.size(), 1U);
  EXPECT_NEAR(game.finishes[0].time, 0.36 + kFrame, 1e-9);
  EXPECT_EQ(tied(game.counts()), tied({0, 150, 150}));
}

TEST(Reports, TwoWorldsShareASimulatorAndClearingOneLeavesTheOther) {
  Game first(&Frames::shared(), shower("rate: 100"));
  Game cpu(nullptr, shower("rate: 100"));
  World second({.accelerator = &first.frames->simulator.accelerator()});
  second.start(first.library["test"], {}, {.seed = 9});
  for (Game* game : {&cpu, &first}) {
    game->start();
  }
  first.run_frames(0.5, [&](double /*end*/) { second.step(kFrame); });
  EXPECT_GT(second.counts().particles.alive, 20U);
  second.clear();
  first.play_until(0.7, [&](double /*end*/) { second.step(kFrame); });
  cpu.play_until(0.7);
  EXPECT_EQ(tied(second.counts().particles), tied({}));
  EXPECT_TRUE(second.events().empty());
  EXPECT_EQ(tied(first.counts()), tied(cpu.counts()));
  EXPECT_EQ(first.heard.size(), cpu.heard.size());
}

TEST(Reports, ASnapshotIsRefusedUntilTheLastParticleOnTheDeviceIsKnownToBeGone) {
  Game game(&Frames::shared(), shower("count: 50"));
  std::vector<std::byte> bytes(1);
  const Instance instance = game.play();
  EXPECT_EQ(game.world.save(bytes), Status::OnGpu);
  game.run_frames(0.36);
  game.world.kill(instance);
  while (game.counts().alive > 0) {
    ASSERT_EQ(game.world.save(bytes), Status::OnGpu);
    game.run_frames(game.now() + kFrame);
  }
  bytes.resize(game.world.snapshot_size());
  ASSERT_EQ(game.world.save(bytes), Status::Ok);
  ASSERT_EQ(game.world.restore(bytes), Status::Ok);
  EXPECT_EQ(tied(game.counts()), tied({0, 150, 150}));
}

void expect_the_same_places(Game& game, Game& cpu) {
  const auto places = [](Game& each) {
    std::vector<ParticleState> all = each.particles();
    std::ranges::sort(all, {}, [](const auto& p) { return std::pair(p.age, p.id); });
    return all;
  };
  const auto expected = places(cpu);
  const auto particles = places(game);
  ASSERT_FALSE(expected.empty());
  ASSERT_EQ(particles.size(), expected.size());
  for (std::size_t index = 0; index < expected.size(); ++index) {
    EXPECT_TRUE(is_near(particles[index].position, expected[index].position));
  }
}

TEST(Reports, ASleeperCatchesUpAndItsCuesOfThatTimeAreNotHeard) {
  const std::string file = shower("rate: 100", "bounds: 2\n  sleep: true");
  const Camera facing{.position = {0, 0, 10}};
  const Camera away{.position = {0, 0, 10}, .forward = {0, 0, 1}};
  for (const double nap : {0.25, 3.0}) {
    Game cpu(nullptr, file, 20);
    Game game(&Frames::shared(), file, 20);
    for (Game* each : {&cpu, &game}) {
      each->start();
      each->run_frames(0.5);
      each->world.set_viewers({&away, 1});
      each->run_frames(0.5 + nap);
      each->world.set_viewers({&facing, 1});
      each->play_until(0.6 + nap);
    }
    expect_the_same_places(game, cpu);
    EXPECT_EQ(game.heard.size(), cpu.heard.size());
    EXPECT_TRUE(game.finishes.empty());
  }
}

TEST(Reports, WithAFixedStepTheHostsFramesChangeNoBit) {
  Frames frames({.fixed_step = 0.02, .takes_every_layer = true, .builds_on_demand = true});
  Game cpu(nullptr, shower("rate: 100"), 60, {.fixed_step = 0.02});
  Game quick(&frames, shower("rate: 100"), 144, {.fixed_step = 0.02});
  Game slow(&frames, shower("rate: 100"), 3, {.fixed_step = 0.02});
  for (Game* game : {&cpu, &quick, &slow}) {
    game->start();
    game->play_until(0.71);
  }
  EXPECT_TRUE(quick.is_on_gpu());
  EXPECT_EQ(bits_of(quick.particles()), bits_of(slow.particles()));
  expect_the_same_places(quick, cpu);
  EXPECT_EQ(slow.heard.size(), cpu.heard.size());
}

TEST(Thinning, CountsWhatALookAtEachBirthWould) {
  Dice dice(3);
  for (int trial = 0; trial < 200; ++trial) {
    const auto seed = static_cast<std::uint32_t>(dice.below(0xFFFFFFFF));
    const auto first_id = static_cast<std::uint32_t>(0xFFFFFFFF - dice.below(4000));
    const std::uint64_t ranks = dice.pick(std::array<std::uint64_t, 4>{
        1, dice.below(1U << 26), dice.below(0xFFFFFFFF), std::uint64_t{1} << 32});
    const offload::Thinning thinning(seed, first_id, ranks);
    std::uint32_t kept = 0;
    for (std::uint32_t birth = 0; birth < 2000; ++birth) {
      const bool is_kept = seed + (first_id + birth) * kHashKeySpread < ranks;
      kept += is_kept ? 1 : 0;
      ASSERT_TRUE(birth % 97 != 0 || thinning.kept_of(birth + 1) == kept);
      ASSERT_TRUE(!is_kept || kept % 50 != 1 || thinning.births_to_keep(kept, 2000) == birth + 1);
    }
  }
}

TEST(GpuBudget, ABurstIsThinnedToTheSameParticlesAsOnTheCpu) {
  Game cpu(nullptr, one_layer("count: 20000"));
  Game game(&Frames::shared(), one_layer("count: 20000"));
  for (Game* each : {&cpu, &game}) {
    each->world.set_budget(500);
    each->play();
    each->play_until(0.1);
  }
  EXPECT_NEAR(static_cast<double>(game.counts().alive), 500, 2);
  EXPECT_EQ(tied(game.counts()), tied(cpu.counts()));
  EXPECT_EQ(bits_of(game.particles()), bits_of(cpu.particles()));
}

TEST(GpuBudget, LowerClassesMakeWayForAHeroThatComesLateAndForASmallerBudget) {
  Game game(&Frames::shared(), one_layer("count: 600", "budget: ambient"));
  game.world.set_budget(1000);
  game.play();
  game.play();
  game.run_frames(0.1);
  const Instance hero = game.world.play(game.library["test"], {}, {.budget = Budget::Hero});
  for (const std::uint32_t budget : {1000U, 700U, 0U}) {
    game.world.set_budget(budget);
    game.play_until(game.now() + kFrame);
    EXPECT_EQ(game.world.alive(hero), std::min(budget, 600U));
    EXPECT_EQ(game.particles().size(), budget);
  }
  EXPECT_EQ(game.finishes.size(), 3U);
}

TEST(GpuBudget, WhatEventsPlayIsChargedToItOnceItIsKnown) {
  Game game(&Frames::shared(), one_layer("count: 100, life: [0.1, 0.9], onDeath: child") +
                                   "child: {layers: [{kind: sprite, count: 2, life: 100}]}");
  game.world.set_budget(150);
  game.play();
  game.play_until(1.1);
  EXPECT_THAT(game.counts().alive, ::testing::AllOf(::testing::Gt(135U), ::testing::Le(150U)));
}

}  // namespace
}  // namespace mote::testing
