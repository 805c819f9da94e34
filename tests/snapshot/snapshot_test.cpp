#include <algorithm>

#include "snapshot/game.h"
#include "support/host.h"

namespace mote::testing {
namespace {

constexpr Camera kViewer{.position = {0, 1, 12}};

// What the host sets, which a snapshot leaves out.
void furnish(World& world, std::uint32_t seed) {
  if (seed % 3 == 0) {
    world.set_budget(60);
    world.set_quality(Quality::High, 0.7f);
  }
  if (seed % 2 == 0) {
    world.set_viewers({&kViewer, 1});
  }
}

WorldOptions options_for(std::uint32_t seed) {
  return {.max_particles = seed % 5 == 1 ? 80U : 1500U,
          .max_instances = 40,
          .fixed_step = seed % 4 == 3 ? 0.02 : 0};
}

TEST(Snapshot, RestoringAndSteppingEqualsPlayingOn) {
  int with_particles = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Magnitude magnitude = seed % 7 == 6 ? Magnitude::Extreme : Magnitude::Everyday;
    WorldOptions options = options_for(seed);
    options.seed = seed + 1;
    Stage stage(random_effect(seed, magnitude), 60, options);
    const Effect effect = stage.library["test"];
    furnish(stage.world, seed);

    // A reload, and calls since the last step, leave the most that is half done.
    Game game(seed);
    const std::size_t reload_frame = Dice(seed).below(24);
    for (std::size_t frame = 0; frame < 12; ++frame) {
      game.play_frame(stage.world, effect);
      if (frame == reload_frame) {
        stage.load(random_effect(seed + 1000));
      }
    }
    game.make_calls(stage.world, effect);
    const Bytes bytes = save(stage.world);
    with_particles += stage.counts().alive > 0 ? 1 : 0;

    const auto play_on = [&](World& world) {
      furnish(world, seed);
      Game same = game;
      std::vector<std::vector<std::uint32_t>> frames{observe(world, same.handles())};
      for (int frame = 0; frame < 8; ++frame) {
        frames.push_back(same.play_frame(world, effect));
      }
      return frames;
    };
    const auto expected = play_on(stage.world);

    World fresh(options_for(seed));
    for (World* world : {&stage.world, &fresh}) {
      ASSERT_EQ(world->restore(bytes, {&effect, 1}), Status::Ok);
      const auto frames = play_on(*world);
      ASSERT_EQ(std::ranges::mismatch(frames, expected).in1 - frames.begin(), 9);
    }
  }
  EXPECT_GT(with_particles, 30);
}

TEST(Snapshot, SeekingEqualsPlayingWithTheSameSteps) {
  int with_particles = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Stage stage(random_effect(seed));
    Dice dice(seed);
    const double step = dice.pick(std::array{1.0 / 30, 1.0 / 144, 0.05});
    const std::size_t steps = 1 + dice.below(60);
    const Spot spot{.position = {1, 0.5, 0}, .normal = {1, 2, 0}, .floor = 0};

    // A prewarm is played at once, in steps of its own.
    const Instance instance = stage.start(spot, seed);
    if (stage.world.time(instance) > 0) {
      continue;
    }
    for (std::size_t taken = 0; taken < steps; ++taken) {
      stage.world.step(step, {1, 0, 0});
    }
    const auto played = bits_of(stage.particles());
    with_particles += played.empty() ? 0 : 1;
    const double time = stage.world.time(instance);
    if (!stage.world.is_playing(instance)) {
      continue;
    }

    for (const double from : {0.0, time + 0.3}) {
      ASSERT_EQ(stage.world.seek(instance, from), Status::Ok);
      ASSERT_EQ(stage.world.seek(instance, time, step), Status::Ok);
      ASSERT_TRUE(bits_of(stage.particles()) == played) << "seed " << seed;
    }
  }
  EXPECT_GT(with_particles, 15);
}

TEST(Snapshot, EveryBuiltInPlaysOnWithoutItsLibraryOnAnotherMachine) {
  ThreadJobs jobs(2);
  World other({.jobs = &jobs, .simd = Simd::Scalar});
  World world;
  {
    const Library library = Library::builtin();
    for (const std::string& name : library.names()) {
      // Its million particles would only be slow.
      if (name != "galaxy") {
        world.start(library[name], {.position = {0, 1, 0}, .floor = 0});
      }
    }
    world.step(0.3);
    ASSERT_EQ(other.restore(save(world)), Status::Ok);
    EXPECT_TRUE(save(other) == save(world));
    world.step(0.2);
  }
  other.step(0.2);
  const auto particles_of = [](World& from) {
    std::vector<ParticleState> states(from.counts().particles.alive);
    from.inspect(states);
    return bits_of(states);
  };
  EXPECT_GT(world.counts().particles.alive, 4096U);
  EXPECT_TRUE(particles_of(other) == particles_of(world));
}

TEST(Snapshot, RewindingRevivesItsHandlesAndLeavesLaterOnesStale) {
  Stage stage(one_layer("rate: 10, life: 1"));
  const Instance early = stage.start();
  stage.world.step(0.55);
  const Bytes bytes = save(stage.world);
  stage.world.kill(early);
  const Instance late = stage.start();
  stage.world.step(2);

  ASSERT_EQ(stage.world.restore(bytes), Status::Ok);
  EXPECT_EQ(stage.world.alive(early), 6U);
  EXPECT_DOUBLE_EQ(stage.world.time(early), 0.55);
  EXPECT_EQ(stage.start().index, late.index);
  EXPECT_FALSE(stage.world.is_playing(late));
}

TEST(Snapshot, InstancesFollowTheEffectsThatTheHostOffersAndNoOthers) {
  const auto file = [](const std::string& speed) {
    return one_layer("rate: 10, life: 0.15, onDeath: child") +
           "child: {layers: [{kind: sprite, count: 1, life: 9, speed: " + speed + "}]}";
  };
  Stage saved(file("1"));
  saved.start();
  saved.world.step(0.5);
  const Bytes bytes = save(saved.world);

  for (const bool offers : {false, true}) {
    Stage stage(file("2"));
    const Effect effect = stage.library["test"];
    ASSERT_EQ(stage.world.restore(bytes, {&effect, offers ? 1U : 0U}), Status::Ok);
    stage.world.step(0.5);
    stage.load(file("3"));
    stage.world.step(0.5);

    std::vector<float> speeds;
    for (const ParticleState& particle : stage.particles()) {
      if (particle.effect == "child") {
        speeds.push_back(particle.velocity.y);
      }
    }
    const std::vector<float> followed{1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3};
    EXPECT_EQ(speeds, offers ? followed : std::vector<float>(14, 1));
  }
}

TEST(Snapshot, ParticlesFromBeforeAReloadKeepTheChildrenThatWereWrittenForThem) {
  const auto file = [](const std::string& count) {
    return one_layer("count: 1, life: 1, onDeath: {layers: [{life: 9, count: " + count + "}]}");
  };
  Stage stage(file("3"));
  const Effect effect = stage.library["test"];
  stage.play();
  stage.world.step(0.5);
  stage.load(file("7"));
  ASSERT_EQ(stage.world.restore(save(stage.world), {&effect, 1}), Status::Ok);
  stage.world.step(1);
  EXPECT_EQ(stage.counts().alive, 3U);
}

TEST(Snapshot, SurroundingsStayAndTheirViewStaysValid) {
  Stage stage(one_layer("count: 1, gravity: 1, collide: {bounce: 0}"));
  stage.play({.position = {0, 5, 0}});
  const Bytes bytes = save(stage.world);
  Surroundings around = stage.world.surroundings();
  const auto ground = around.add(Plane{});
  ASSERT_EQ(stage.world.restore(bytes), Status::Ok);
  EXPECT_EQ(around.update(*ground, Plane{.point = {0, 1, 0}}), Status::Ok);
  stage.world.step(3);
  EXPECT_TRUE(is_near(stage.only_particle().position, {0, 1, 0}));
}

TEST(Snapshot, AWorldThatCannotHoldItSaysWhyAndStaysAsItWas) {
  Stage stage(one_layer("count: 50"));
  stage.play();
  stage.play();
  stage.world.step(0.1);
  const Bytes bytes = save(stage.world);
  for (const auto& [options, status] :
       {std::pair{WorldOptions{.max_particles = 99}, Status::WorldFull},
        {WorldOptions{.max_instances = 1}, Status::WorldFull},
        {WorldOptions{.fixed_step = 0.01}, Status::InvalidArgument}}) {
    World world(options);
    world.play(stage.library["test"]);
    world.step(0.1);
    const Bytes before = save(world);
    EXPECT_EQ(world.restore(bytes), status);
    EXPECT_EQ(save(world), before);
  }
  EXPECT_EQ(World({.max_particles = 100, .max_instances = 2}).restore(bytes), Status::Ok);
}

TEST(Snapshot, SavingNeedsJustItsSize) {
  const World world;
  for (const std::size_t size :
       {std::size_t{0}, std::size_t{3}, world.snapshot_size() - 1, world.snapshot_size() + 1}) {
    Bytes bytes(size);
    EXPECT_EQ(world.save(bytes), Status::InvalidArgument);
  }
  EXPECT_EQ(World().restore(save(world)), Status::Ok);
}

TEST(Snapshot, AFailureAtAnyAllocationChangesNothingAndLeaksNothing) {
  Stage stage(one_layer("rate: 30, life: 0.1, onDeath: child") + "child: {layers: [{count: 1}]}");
  const Effect effect = stage.library["test"];
  stage.start();
  stage.world.step(0.3);
  const Bytes bytes = save(stage.world);

  WatchedAllocator allocator;
  World world({.allocator = &allocator});
  const Bytes empty = save(world);
  Status status = Status::OutOfMemory;
  for (std::size_t allowed = 0; status == Status::OutOfMemory; ++allowed) {
    ASSERT_EQ(save(world), empty);
    allocator.fail_after(allowed, 1);
    status = world.restore(bytes, {&effect, 1});
    allocator.recover();
  }
  EXPECT_EQ(status, Status::Ok);
  EXPECT_GT(allocator.refusals(), 100U);
  EXPECT_EQ(save(world), bytes);

  allocator.fail_after(0);
  Bytes again(bytes.size());
  EXPECT_EQ(world.snapshot_size(), 0U);
  EXPECT_EQ(world.save(again), Status::OutOfMemory);
}

}  // namespace
}  // namespace mote::testing
