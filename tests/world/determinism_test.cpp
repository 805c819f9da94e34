#include <cfenv>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

#include "support/host.h"
#include "support/records.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

// It takes every path through a step: closed form, substeps, contacts, both capacities and events.
std::string busy_effect(int size) {
  return "test:\n  parameters: {size: " + std::to_string(size) + R"(, lean: [0.5, 0, 0]}
  layers:
    - {kind: smoke, rate: 6 * size, life: [0.1, 0.5], turbulence: 1, force: lean, inherit: 0.5}
    - {kind: glow, count: 3 * size, life: [0.1, 0.9], drag: [1, 90], sort: false}
    - {kind: spark, count: size, spread: 180, speed: [1, 9], life: [0.2, 0.6],
       onDeath: {play: ash, chance: 0.1}}
    - {kind: flake, rate: 2 * size, capacity: 9, rise: -30, vortex: 1, spin: sin(age * 9)}
    - {kind: ring, rate: 2 * size, life: [0.05, 0.2], capacity: 5, whenFull: drop}
ash: {layers: [{kind: flake, count: 2, rate: 20, flutter: 1, gravity: 1, inherit: 1}]}
)";
}

struct Outcome {
  std::vector<std::uint32_t> particles;
  std::vector<std::uint32_t> records;
};

Outcome play_out(Stage& stage, const std::string& name) {
  stage.wind = {1, 0, 0.3f};
  stage.world.play(stage.library[name], {.position = {-2, 0.2, 0}, .scale = 0.7f, .floor = 0});
  const Instance moving = stage.world.start(stage.library[name], {.position = {0, 1, 0}});
  stage.run_until(0.45, [&](double end) {
    stage.world.move(moving, {.position = {end, 1, 0}, .normal = {1, 2, 0}, .velocity = {1, 0, 0}});
  });
  DrawList list;
  EXPECT_EQ(stage.world.collect({.position = {0, 1, 6}}, list), Status::Ok);
  return {bits_of(stage.particles()), bits_of(list)};
}

Outcome play_busy_effect(int size, const WorldOptions& options) {
  Stage stage(busy_effect(size), kUneven, options);
  return play_out(stage, "test");
}

TEST(Determinism, TheWorldsSeedPicksThoseOfInstancesThatHaveNone) {
  EXPECT_EQ(play_busy_effect(5, {.seed = 1}).particles, play_busy_effect(5, {.seed = 1}).particles);
  EXPECT_NE(play_busy_effect(5, {.seed = 1}).particles, play_busy_effect(5, {.seed = 2}).particles);
}

TEST(Determinism, AnyNumberOfWorkersGivesTheSameParticlesAndRecords) {
  const Outcome alone = play_busy_effect(2000, {});
  for (const std::uint32_t workers : {1U, 2U, 4U}) {
    ThreadJobs jobs(workers);
    const Outcome shared = play_busy_effect(2000, {.jobs = &jobs});
    EXPECT_TRUE(shared.particles == alone.particles) << workers;
    EXPECT_TRUE(shared.records == alone.records) << workers;
    EXPECT_EQ(jobs.runs() > 10, workers > 1);
  }
}

TEST(Determinism, EveryBuiltInGivesTheSameBitsOnEveryInstructionSetAndWorkerCount) {
  Stage stage(busy_effect(100));
  stage.library = Library::builtin();
  stage.load(busy_effect(100));
  for (const std::string& name : stage.library.names()) {
    const auto play = [&](Simd simd, std::uint32_t workers) {
      ThreadJobs jobs(workers);
      World world({.jobs = &jobs, .simd = simd});
      world.set_quality(name == "galaxy" ? Quality::Low : Quality::Ultra);
      // Enough copies to be worth sharing out, but no more than a quick test can bear.
      for (int copy = 0; copy < 40 && world.counts().particles.alive < 5000; ++copy) {
        world.start(stage.library[name], {.position = {0, 0.05 * copy, 0}, .floor = 0});
        world.step(copy % 4 == 0 ? 0.09 : 0.016, {1, 0, 0});
      }
      std::vector<ParticleState> states(world.counts().particles.alive);
      world.inspect(states);
      return bits_of(states);
    };
    const auto expected = play(Simd::Scalar, 1);
    EXPECT_FALSE(expected.empty()) << name;
    std::uint32_t workers = 1;
    for (const Simd simd : {Simd::Sse4, Simd::Avx2, Simd::Avx512, Simd::Neon, Simd::Best}) {
      workers = workers == 2 ? 4 : 2;
      EXPECT_TRUE(!is_supported(simd) || play(simd, workers) == expected)
          << name << " on set " << static_cast<int>(simd);
    }
  }
}

void set_odd_float_mode() {
  std::fesetround(FE_UPWARD);
#if defined(__x86_64__)
  constexpr unsigned kFlushAndTreatAsZero = 0x8040;
  _mm_setcsr(_mm_getcsr() | kFlushAndTreatAsZero);
#endif
}

// What the mode does to a sum and to a denormal.
std::pair<float, bool> probe_float_mode() {
  const volatile float one = 1;
  const volatile float tiny = 1e-30f;
  return {one + tiny, tiny * 1e-10f == 0};
}

TEST(Determinism, TheHostsFloatModeChangesNothingAndIsLeftAsItWas) {
  const std::string file = busy_effect(1500);
  const auto play = [&](void (*set_mode)()) {
    std::fenv_t usual;
    std::fegetenv(&usual);
    set_mode();
    const auto mode = probe_float_mode();

    ThreadJobs jobs(2, set_mode);
    Stage stage(file, 60, {.jobs = &jobs});
    const Instance instance = stage.start({.position = {0.1, 0.3, 0}, .normal = {1, 3, 0}});
    stage.world.move(instance, {.position = {0.7, 0.3, 0}, .normal = {1, 3, 2}, .floor = 0});
    stage.world.set(instance, {"lean", Vec3{1e-39f, 0.1f, 0}});
    for (int frame = 0; frame < 20; ++frame) {
      stage.world.step(0.0171, {0.1f, 0, 0});
    }
    DrawList list;
    stage.world.collect({.position = {0.1, 1, 6}, .forward = {0.1f, -0.1f, -1}}, list);
    Outcome outcome{bits_of(stage.particles()), bits_of(list)};

    EXPECT_EQ(probe_float_mode(), mode);
    std::fesetenv(&usual);
    return outcome;
  };
  const Outcome usual = play([] {});
  const Outcome odd = play(set_odd_float_mode);
  EXPECT_TRUE(odd.particles == usual.particles);
  EXPECT_TRUE(odd.records == usual.records);
}

}  // namespace
}  // namespace mote::testing
