// Faults that users of other engines have reported. Each is tried on both devices.
#include <algorithm>
#include <array>
#include <cmath>

#include "offload/game.h"

namespace mote::testing {
namespace {

struct Setting {
  bool is_on_gpu = false;
  double fps = 60;
};

std::ostream& operator<<(std::ostream& out, const Setting& setting) {
  return setting.fps == kUneven ? out << "Uneven" : out << setting.fps << "Fps";
}

// It fails the test if it was not played where it was meant to be.
class Case : public Game {
 public:
  explicit Case(const std::string& file, double fps = setting().fps)
      : Game(setting().is_on_gpu ? &Frames::shared() : nullptr, file, fps) {}
  Case(const Case&) = delete;
  Case& operator=(const Case&) = delete;
  ~Case() { EXPECT_EQ(is_on_gpu(), setting().is_on_gpu); }

  static Setting setting() { return ::testing::TestWithParam<Setting>::GetParam(); }
};

using Cases = ::testing::TestWithParam<Setting>;
INSTANTIATE_TEST_SUITE_P(Cpu, Cases,
                         ::testing::Values(Setting{false, 30}, Setting{false, 60},
                                           Setting{false, 144}, Setting{false, kUneven}),
                         ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Gpu, Cases, ::testing::Values(Setting{true, kUneven}),
                         ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(DISABLED_GpuSlow, Cases,
                         ::testing::Values(Setting{true, 30}, Setting{true, 60},
                                           Setting{true, 144}),
                         ::testing::PrintToStringParamName());

// Layers that differ only in their parameters or their timing share their kernels.
std::string launched(std::string_view timing) {
  return one_layer(
      std::string(timing) + ", offset: place, velocity: launch, drag: slow, gravity: fall",
      "parameters: {place: [0, 0, 0], launch: [0, 0, 0], slow: 0, fall: 0}");
}

Instance play_with(Case& game, std::initializer_list<Parameter> values, const Spot& spot = {}) {
  return game.world.play(game.library["test"], spot, {.parameters = values});
}

// Time.

TEST_P(Cases, ASlowStreamGivesBirthAtItsOwnPace) {
  Case game(one_layer("rate: 0.5"));
  game.start();
  game.play_until(9);
  const auto particles = game.particles();
  ASSERT_EQ(particles.size(), 5U);
  for (const ParticleState& particle : particles) {
    EXPECT_NEAR(9 - particle.age, 2.0 * particle.id, 1e-5);
  }
}

TEST_P(Cases, AStreamShorterThanAStepGivesAllItsBirths) {
  Case game(one_layer("rate: 1000, duration: 0.0105"), 30);
  game.play();
  game.play_until(1.0 / 30);
  EXPECT_EQ(game.counts().alive, 11U);
}

TEST_P(Cases, ALoopRepeatsItsBursts) {
  for (const double fps : {GetParam().fps, 7.0, 0.1}) {
    Case game(one_layer("count: 10", "loop: 1"), fps);
    game.start();
    game.play();
    game.play_until(4.5);
    EXPECT_EQ(game.counts().born, 50U + 10U);
  }
}

TEST_P(Cases, ASeriesOfBurstsKeepsItsSchedule) {
  for (const double fps : {GetParam().fps, 1.0}) {
    Case game(one_layer("bursts: [{at: 0.25, count: 4, repeat: 3, every: 0.2}]"), fps);
    game.play();
    game.play_until(1);
    ASSERT_EQ(game.counts().alive, 12U);
    for (const ParticleState& particle : game.particles()) {
      const std::uint32_t burst = particle.id / 4;
      EXPECT_NEAR(1 - particle.age, 0.25 + 0.2 * burst, 1e-5);
    }
  }
}

TEST_P(Cases, ATrailIsAsDenseAtAnyFrameRateAndStandingStillAddsNothing) {
  for (const double fps : {GetParam().fps, 500.0}) {
    Case game(one_layer("perMeter: 10"), fps);
    const Instance instance = game.start();
    game.play_until(0.1);
    EXPECT_EQ(game.counts().born, 0U);
    game.run_frames(0.6, [&](double end) {
      game.world.move(instance, {.position = {10.1 * (end - 0.1), 0, 0}});
    });
    game.play_until(0.8);
    ASSERT_EQ(game.counts().born, 51U);
    for (const ParticleState& particle : game.particles()) {
      EXPECT_TRUE(is_near(particle.position, {0.1 * particle.id, 0, 0}));
    }
  }
}

TEST_P(Cases, NeitherPlacingNorTeleportingSmearsAnEffect) {
  Case game(one_layer("perMeter: 10, rate: 600, inherit: 1"));
  const Instance instance = game.start({.position = {100, 0, 0}});
  game.run_frames(1.0 / 60);
  EXPECT_EQ(game.world.teleport(instance, {.position = {200, 0, 0}}), Status::Ok);
  game.play_until(2.0 / 60);
  ASSERT_EQ(game.counts().born, 21U);
  for (const ParticleState& particle : game.particles()) {
    EXPECT_EQ(particle.position.x, particle.id <= 10 ? 100 : 200);
    EXPECT_EQ(particle.velocity, Vec3{});
  }
}

TEST_P(Cases, ShiftingTheOriginMovesEverythingAndChangesNothingElse) {
  const std::string file = one_layer(
      "rate: 20, speed: 3, spread: 50, gravity: 1, attract: 1, collide: true", "bounds: 2");
  Case still(file);
  Case shifted(file);
  const Position by{-5000, 300, 12};
  const Vec3 offset = by - Position{};
  const auto run = [&](Case& game, Position moved) {
    const Instance instance = game.start({.position = {1, 1, 0}, .floor = 0});
    EXPECT_TRUE(game.world.surroundings().add(Sphere{.center = {1, 2.5, 0}, .radius = 1.2f}));
    game.play_until(1);
    const Position corner = game.world.live_bounds(instance)->max;
    EXPECT_EQ(game.world.shift(moved), Status::Ok);
    EXPECT_TRUE(is_near(game.world.live_bounds(instance)->max, corner + (moved - Position{})));
    game.play_until(2);
    return std::pair(*game.world.live_bounds(instance), *game.world.declared_bounds(instance));
  };
  const auto [live, declared] = run(still, {});
  const auto [shifted_live, shifted_declared] = run(shifted, by);
  EXPECT_TRUE(is_near(shifted_live.max, live.max + offset));
  EXPECT_TRUE(is_near(declared.min, {-1, -1, -2}));
  EXPECT_TRUE(is_near(shifted_declared.min, declared.min + offset));
  const auto expected = still.particles();
  ASSERT_EQ(expected.size(), 41U);
  for (const ParticleState& particle : shifted.particles()) {
    EXPECT_TRUE(is_near(particle.position, expected.at(particle.id).position + offset));
  }
}

TEST_P(Cases, WhatIsInFlightKeepsItsIdsAgesAndLivesThroughAChange) {
  Case game(one_layer("rate: 10"));
  game.start();
  game.run_frames(2);
  game.load(one_layer("rate: 100"));
  game.play_until(3);
  ASSERT_EQ(game.counts().alive, 121U);

  game.load(one_layer("rate: 100, life: 0.1"));
  game.play_until(4.005);
  const auto particles = game.particles();
  ASSERT_EQ(particles.size(), 121U + 10U);
  for (std::uint32_t id = 0; id <= 120; ++id) {
    EXPECT_EQ(particles[id].id, id);
    EXPECT_EQ(particles[id].life, 100);
    EXPECT_NEAR(4.005 - particles[id].age, id <= 20 ? id / 10.0 : 2 + (id - 20) / 100.0, 1e-5);
  }
}

constexpr std::string_view kStream =
    "rate: 10, life: 2, capacity: 32, speed: [1, 2], spread: 40, drag: 1, rise: 1";

TEST_P(Cases, APrewarmIsTheSameAsPlayingAndALongSeekDropsNothing) {
  Case warm(one_layer(kStream, "prewarm: 5.05"));
  Case played(one_layer(kStream));
  warm.start({.scale = 2});
  const Instance instance = played.start({.scale = 2});
  warm.play_until(0);
  played.play_until(5.05);
  const auto expected = played.particles();
  const auto particles = warm.particles();
  ASSERT_EQ(particles.size(), 20U);
  ASSERT_EQ(expected.size(), 20U);
  for (std::size_t index = 0; index < expected.size(); ++index) {
    EXPECT_EQ(particles[index].id, expected[index].id);
    EXPECT_TRUE(is_near(particles[index].position, expected[index].position));
  }

  ASSERT_EQ(played.world.seek(instance, 600.05), Status::Ok);
  played.play_until(played.now());
  ASSERT_EQ(played.counts().alive, 20U);
  EXPECT_EQ(played.counts().dropped, 0U);
  EXPECT_EQ(played.particles().back().id, 6000U);
  EXPECT_DOUBLE_EQ(played.world.time(instance), 600.05);
}

// It has substeps, contacts and events, and a layer that only the CPU can take.
constexpr const char* kBusy = R"(
test:
  parameters: {size: 30, lean: [0.5, 0, 0]}
  layers:
    - {kind: spark, count: size, rate: 3 * size, spread: 180, speed: [1, 9], life: [0.2, 0.6],
       turbulence: 1, force: lean, inherit: 0.5, onDeath: {play: ash, chance: 0.2}}
    - {kind: ring, rate: 2 * size, life: [0.05, 0.2], capacity: 5, whenFull: drop}
ash: {layers: [{kind: sprite, count: 2, rate: 20, life: 0.3, flutter: 1, inherit: 1}]}
)";

TEST_P(Cases, StepsOfNoTimeChangeNoBit) {
  Case game(kBusy);
  game.start({.floor = 0});
  game.play_until(1.234);
  const auto before = bits_of(game.particles());
  ASSERT_FALSE(before.empty());
  for (int step = 0; step < 1000; ++step) {
    game.run_frames(game.now());
  }
  game.play_until(game.now());
  EXPECT_EQ(bits_of(game.particles()), before);
}

TEST_P(Cases, SlowMotionMovesAParticleAsFarInEveryFrame) {
  Case game(launched("count: 1"), 240);
  game.world.set_time_scale(0.1);
  play_with(game, {{"launch", Vec3{0, 1, 0}}});
  for (int frame = 1; frame <= 20; ++frame) {
    game.play_until(frame / 240.0);
    ASSERT_NEAR(game.only_particle().position.y, frame * 0.1 / 240, 1e-7);
  }
}

// Motion.

TEST_P(Cases, DragIsExponentialAndTheLeastIsAsNone) {
  Case game(launched("count: 1"));
  const Parameter upward{"launch", Vec3{0, 10, 0}};
  play_with(game, {upward, {"slow", 2.0f}});
  play_with(game, {upward, {"slow", 1e-7f}, {"fall", 1.0f}});
  play_with(game, {upward, {"fall", 1.0f}});
  game.play_until(1);
  EXPECT_NEAR(game.particles().at(0).velocity.y, 10 * std::exp(-2), 1e-4);
  EXPECT_NEAR(game.particles().at(0).position.y, 5 * (1 - std::exp(-2)), 1e-4);
  game.play_until(2);
  EXPECT_TRUE(is_near(game.particles().at(1).position, {0, 20 - 9.81 * 2, 0}));
  EXPECT_TRUE(is_near(game.particles().at(2).position, {0, 20 - 9.81 * 2, 0}));
}

TEST_P(Cases, StrongDragNeverReversesAVelocity) {
  Case game(launched("count: 1"), 30);
  play_with(game, {{"launch", Vec3{0, 10, 0}}, {"slow", 100.0f}});
  for (int frame = 1; frame <= 20; ++frame) {
    game.play_until(frame / 30.0);
    EXPECT_GE(game.only_particle().velocity.y, 0);
  }
  EXPECT_EQ(game.only_particle().velocity.y, 0);
  EXPECT_NEAR(game.only_particle().position.y, 0.1, 1e-6);
}

TEST_P(Cases, ATransformTurnsOrMirrorsTheSprayAndNotGravity) {
  for (const std::string space : {"world", "local"}) {
    Case game(launched("count: 1, space: " + space));
    play_with(game, {{"launch", Vec3{1, 0, 0}}, {"fall", 1.0f}},
              {.axes = Axes{.x = {0, 0, -1}, .z = {1, 0, 0}}});
    play_with(game, {{"place", Vec3{1, 0, 0}}, {"launch", Vec3{2, 1, 0}}},
              {.axes = Axes{.x = {-1, 0, 0}}});
    game.play_until(1);
    EXPECT_TRUE(is_near(game.particles().at(0).velocity, {0, -9.81f, -1})) << space;
    EXPECT_TRUE(is_near(game.particles().at(1).position, {-3, 1, 0})) << space;
  }
}

TEST_P(Cases, ALaunchFollowsAnyNormal) {
  const std::array normals{Vec3{0, -1, 0}, Vec3{1, 0, 0}, Vec3{0, 0.6f, -0.8f}, Vec3{1e-4f, -1, 0}};
  Case game(launched("count: 1"));
  for (const Vec3 normal : normals) {
    play_with(game, {{"place", Vec3{0, 3, 0}}, {"launch", Vec3{0, 2, 0}}}, {.normal = normal * 7});
  }
  game.play_until(0);
  for (std::size_t index = 0; index < normals.size(); ++index) {
    const ParticleState particle = game.particles().at(index);
    EXPECT_TRUE(is_near(particle.velocity, normals[index] * 2, 1e-5));
    EXPECT_TRUE(is_near(particle.position, Position{} + normals[index] * 3, 1e-5));
  }
}

TEST_P(Cases, ScaleKeepsAnEffectsShape) {
  Case game(one_layer(
      "count: 1, speed: 2, spread: 60, jitter: 0.5, box: 0.2, offset: [1, 0, 0], from: sphere, "
      "rise: 1, attract: 2, force: 'vec(position.z, 0, 1)', vortex: 1, turbulence: 0.5, "
      "flutter: 0.3, gravity: [0, 0, 1], growth: 0.1, drag: 0.5"));
  game.play();
  game.play({.scale = 2});
  game.play_until(1);
  const ParticleState small = game.particles().at(0);
  const ParticleState large = game.particles().at(1);
  EXPECT_TRUE(is_near(large.position - Position{}, (small.position - Position{}) * 2));
  EXPECT_TRUE(is_near(large.velocity, small.velocity * 2));
  EXPECT_FLOAT_EQ(large.radius, 0.4f);
}

TEST_P(Cases, ScaleLeavesTheWorldsGravityAndWindAlone) {
  Case game(launched("count: 1"));
  game.wind = {3, 0, 0};
  play_with(game, {{"fall", 1.0f}}, {.scale = 2});
  play_with(game, {{"slow", 50.0f}}, {.scale = 2});
  game.play_until(1);
  EXPECT_TRUE(is_near(game.particles().at(0).velocity, {0, -9.81f, 0}));
  EXPECT_TRUE(is_near(game.particles().at(1).velocity, {3, 0, 0}));
}

// Randomness.

constexpr double kShareTolerance = 0.005;

std::vector<ParticleState> sample(const std::string& keys) {
  Case game(one_layer("count: 100000, " + keys));
  game.play();
  game.play_until(0);
  std::vector<ParticleState> particles(100'000);
  EXPECT_EQ(game.world.inspect(particles), particles.size());
  return particles;
}

double share_within(const std::vector<ParticleState>& particles, float radius) {
  return share_of(particles,
                  [&](const auto& p) { return length(p.position - Position{}) < radius; });
}

TEST_P(Cases, ABallAndADiscAreEvenlyFilledAndAFullSpreadFavoursNoDirection) {
  const auto disc = sample("from: {shape: circle, size: 1}");
  EXPECT_NEAR(share_within(disc, 0.5), 0.25, kShareTolerance);
  EXPECT_EQ(share_of(disc, [](const auto& p) { return p.position.y == 0; }), 1);

  const auto ball = sample("from: {shape: sphere, size: 1}, speed: 1, spread: 180");
  EXPECT_NEAR(share_within(ball, 0.5), 0.125, kShareTolerance);
  EXPECT_EQ(share_within(ball, 1.00001f), 1);
  for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}, Vec3{0.48f, 0.6f, 0.64f}}) {
    std::array<double, 10> bands{};
    for (const ParticleState& particle : ball) {
      const auto band = static_cast<std::size_t>((dot(particle.velocity, axis) + 1) * 5);
      bands[std::min(band, bands.size() - 1)] += 1e-5;
    }
    for (const double band : bands) {
      EXPECT_NEAR(band, 0.1, kShareTolerance);
    }
  }
}

TEST_P(Cases, InstancesStartedTogetherDifferUnlessTheyShareASeed) {
  const auto share_alike = [](const PlayOptions& options) {
    Case game(one_layer("count: 20, from: {shape: sphere, size: 1}, speed: 1, spread: 180"));
    game.world.play(game.library["test"], {}, options);
    game.world.play(game.library["test"], {}, options);
    game.play_until(0.5);
    const auto all = game.particles();
    return share_of(all, [&](const ParticleState& particle) {
      return all[particle.id].position == all[20 + particle.id].position;
    });
  };
  EXPECT_EQ(share_alike({}), 0);
  EXPECT_EQ(share_alike({.seed = 7}), 1);
}

// Events and life cycle.

TEST_P(Cases, NoDeathBetweenStepsIsLost) {
  Case game(one_layer("count: 100, life: [0.1, 0.9], onDeath: child") +
            "child: {layers: [{kind: sprite, count: 2, life: 100}]}");
  game.play();
  game.play_until(1.1);
  EXPECT_EQ(game.counts().alive, 200U);
}

TEST_P(Cases, ADropHitsOnceAtItsExactTimeAndPlaceAndThenDies) {
  const double fall_time = std::sqrt(2 * 20 / 9.81);
  Case game(one_layer(
      "count: 1, gravity: 1, collide: {die: true}, onCollide: {cue: hit}, onDeath: {cue: gone}"));
  const Instance instance = game.play({.position = {3, 20, 0}, .floor = 0});
  game.play_until(2.5);
  ASSERT_EQ(game.heard.size(), 2U);
  EXPECT_EQ(game.heard[0].name, "hit");
  EXPECT_EQ(game.heard[1].event.type, Event::Type::Death);
  for (const auto& [name, event] : game.heard) {
    EXPECT_EQ(event.instance, instance);
    EXPECT_NEAR(event.time, fall_time, 1e-4);
    EXPECT_TRUE(is_near(event.position, {3, 0, 0}, 1e-5));
    EXPECT_NEAR(event.velocity.y, -9.81 * fall_time, 0.01);
  }
}

TEST_P(Cases, NoFastParticlePassesThroughAThinBox) {
  Case game(one_layer("count: 1000, jitter: 1, speed: 100, spread: 40, collide: true"));
  const OrientedBox ceiling{.center = {0, 5, 0}, .half_size = {500, 0.005f, 500}};
  ASSERT_TRUE(game.world.surroundings().add(ceiling));
  game.play();
  game.play_until(0.5);
  ASSERT_EQ(game.counts().alive, 1000U);
  EXPECT_EQ(share_of(game.particles(), [](const auto& p) { return p.position.y < 4.995; }), 1);
}

TEST_P(Cases, AStoppedStreamFinishesOnceWhenItsLastParticleDies) {
  Case game(one_layer("rate: 10, life: 1"));
  const Instance instance = game.start();
  game.play_until(2.05);
  EXPECT_EQ(game.world.stop(instance), Status::Ok);
  EXPECT_EQ(game.world.alive(instance), 10U);
  game.play_until(3.05);
  EXPECT_EQ(game.counts().alive, 0U);
  EXPECT_FALSE(game.world.is_playing(instance));
  game.run_frames(3.5);
  ASSERT_EQ(game.finishes.size(), 1U);
  EXPECT_EQ(game.finishes[0].instance, instance);
  EXPECT_GE(game.finishes[0].time, 3 - 1e-6);
}

TEST_P(Cases, AnInstanceWaitsForItsChildrenAndCanBeRestartedInThatFrame) {
  Case game(one_layer("rate: 10, life: 1, onDeath: child") +
            "child: {layers: [{kind: sprite, count: 1, life: 0.5}]}");
  const Instance first = game.start();
  game.run_frames(2.05);
  game.world.stop(first);
  game.play_until(3.499);
  EXPECT_TRUE(game.finishes.empty());
  game.play_until(3.5);
  ASSERT_EQ(game.world.finished().size(), 1U);

  const Instance second = game.start();
  EXPECT_EQ(game.world.stop(first), Status::StaleInstance);
  EXPECT_EQ(game.world.restart(first), Status::Ok);
  game.play_until(3.75);
  EXPECT_EQ(game.world.alive(first), 3U);
  EXPECT_EQ(game.world.alive(second), 3U);
  EXPECT_EQ(game.finishes.size(), 1U);
}

TEST_P(Cases, EveryPlayInTheFirstFrameShows) {
  Case game(one_layer("count: 20"), 60);
  for (const double x : {-5.0, 0.0, 9.0}) {
    game.play({.position = {x, 0, 0}});
  }
  game.play_until(1.0 / 60);
  const auto particles = game.particles();
  ASSERT_EQ(particles.size(), 60U);
  for (const double x : {-5.0, 0.0, 9.0}) {
    EXPECT_EQ(std::ranges::count(particles, x, [](const auto& p) { return p.position.x; }), 20);
  }
}

void start_others(Case& game, std::uint32_t count) {
  for (std::uint32_t other = 0; other < count; ++other) {
    const auto share = static_cast<float>(other) / 500;
    const Parameter values[] = {{"size", 1 + share * 3}, {"lean", Vec3{0, share, 0}}};
    game.world.start(game.library["test"],
                     {.position = {1000.0 + other, 1, 0},
                      .normal = {share, 1, 0},
                      .scale = 1 + share,
                      .floor = other % 2 == 0 ? 0.5 : kNoFloor},
                     {.parameters = values});
  }
}

TEST_P(Cases, AnEffectIsTheSameAloneAndAmongAThousandOthers) {
  const auto play_among = [](std::uint32_t others) {
    Case game(kBusy);
    start_others(game, others / 2);
    game.run_frames(0.1);
    const Instance own = game.start({.position = {0, 0.3, 0}, .floor = 0}, 5);
    game.run_frames(0.2);
    start_others(game, others / 2);
    game.play_until(0.8, [&](double end) {
      game.world.move(own, {.position = {end, 0.3, 0}, .floor = 0});
    });
    std::vector<ParticleState> particles = game.particles();
    std::erase_if(particles, [](const auto& particle) { return particle.position.x > 500; });
    EXPECT_GT(share_of(particles, [](const auto& p) { return p.effect == "ash"; }), 0);
    return bits_of(particles);
  };
  EXPECT_EQ(play_among(0), play_among(1000));
}

TEST_P(Cases, AReloadReachesLaterBirthsAndHandlesStayValid) {
  Case game(one_layer("rate: 10, speed: 1"));
  const Instance instance = game.start();
  game.run_frames(1.05);
  game.load(one_layer("rate: 10, speed: 5"));
  game.play_until(2.05);
  ASSERT_EQ(game.world.alive(instance), 21U);
  for (const ParticleState& particle : game.particles()) {
    EXPECT_EQ(particle.velocity.y, particle.id <= 10 ? 1 : 5);
  }
  EXPECT_EQ(game.world.stop(instance), Status::Ok);
}

}  // namespace
}  // namespace mote::testing
