#include "support/stage.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <tuple>

namespace mote::testing {

std::string one_layer(std::string_view keys, std::string_view effect_keys) {
  return "test:\n  " + std::string(effect_keys) +
         "\n  layers:\n    - {<<: {kind: sprite, life: 100}, " + std::string(keys) + "}\n";
}

Stage::Stage(const std::string& file, double fps, const WorldOptions& options)
    : world(options), fps_(fps) {
  load(file);
}

void Stage::load(const std::string& file) {
  const LoadResult loaded = library.load_text(file);
  EXPECT_TRUE(loaded) << loaded.error().message;
}

Instance Stage::play(const Spot& spot, std::uint32_t seed) {
  return world.play(library["test"], spot, {.seed = seed});
}

Instance Stage::start(const Spot& spot, std::uint32_t seed) {
  return world.start(library["test"], spot, {.seed = seed});
}

void Stage::run_until(double seconds, const std::function<void(double)>& before_step) {
  constexpr std::array kUnevenSteps{0.0031, 0.047, 0.0166, 0.0009, 0.0293, 0.011, 0.09};
  do {
    const double step = fps_ == kUneven ? kUnevenSteps[steps_++ % kUnevenSteps.size()] : 1 / fps_;
    const double end = now_ + step > seconds - 1e-9 ? seconds : now_ + step;
    if (before_step) {
      before_step(end);
    }
    ASSERT_EQ(world.step(end - now_, wind), Status::Ok);
    now_ = end;
  } while (now_ < seconds);
}

std::vector<ParticleState> Stage::particles() {
  std::vector<ParticleState> states(counts().alive);
  EXPECT_EQ(world.inspect(states), states.size());
  std::ranges::sort(states, {}, [](const ParticleState& particle) {
    return std::tuple(particle.instance, particle.layer, particle.id);
  });
  return states;
}

ParticleState Stage::only_particle() {
  const std::vector<ParticleState> all = particles();
  EXPECT_EQ(all.size(), 1U);
  return all.empty() ? ParticleState{} : all.front();
}

std::vector<std::uint32_t> bits_of(const std::vector<ParticleState>& particles) {
  std::vector<std::uint32_t> bits;
  for (const ParticleState& particle : particles) {
    bits.push_back(particle.id);
    const auto position = std::bit_cast<std::array<std::uint32_t, 6>>(particle.position);
    bits.insert(bits.end(), position.begin(), position.end());
    for (const float value :
         {particle.age, particle.life, particle.velocity.x, particle.velocity.y,
          particle.velocity.z, particle.radius, particle.rotation, particle.color.r,
          particle.color.g, particle.color.b, particle.alpha}) {
      bits.push_back(std::bit_cast<std::uint32_t>(value));
    }
  }
  return bits;
}

::testing::AssertionResult is_near(Position actual, Position expected, double tolerance) {
  if (length(actual - expected) <= tolerance) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure()
         << "(" << actual.x << ", " << actual.y << ", " << actual.z << ") is not within "
         << tolerance << " of (" << expected.x << ", " << expected.y << ", " << expected.z << ")";
}

::testing::AssertionResult is_near(Vec3 actual, Vec3 expected, double tolerance) {
  return is_near(Position{} + actual, Position{} + expected, tolerance);
}

double share_of(const std::vector<ParticleState>& particles,
                const std::function<bool(const ParticleState&)>& holds) {
  return static_cast<double>(std::ranges::count_if(particles, holds)) /
         static_cast<double>(particles.size());
}

}  // namespace mote::testing
