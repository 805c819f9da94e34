#include <cmath>

#include "base/geometry.h"
#include "description/keys.h"
#include "description/vocabulary.h"
#include "support/random_effect.h"
#include "support/records.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

using description::KeyType;

void expect_keys_in(const std::string& text, description::KeyTable keys) {
  for (const description::Key& key : keys) {
    const bool is_made_up = key.field.type != KeyType::Text && key.name != "field";
    EXPECT_TRUE(!is_made_up || text.find(std::string(key.name) + ": ") != std::string::npos)
        << key.name;
  }
}

TEST(RandomEffects, CoverTheKeysAndFunctions) {
  std::string text;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    text += random_effect(seed);
  }
  expect_keys_in(text, description::effect_keys());
  expect_keys_in(text, description::layer_keys());
  for (const description::NamedFunction& function : description::named_functions()) {
    EXPECT_NE(text.find(std::string(function.name) + "("), std::string::npos) << function.name;
  }
}

TEST(RandomEffects, LoadAgainFromTheirYamlToTheSameParticles) {
  const auto play = [](Stage& stage) {
    stage.wind = {1, 0, 0};
    stage.start({.position = {0, 1, 0}, .normal = {1, 1, 0}, .velocity = {0, 0, 1}, .floor = 0});
    stage.run_until(0.7);
    return bits_of(stage.particles());
  };
  int with_particles = 0;
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const std::string text = random_effect(seed);
    Stage first(text, kUneven);
    const std::string shown = first.library.to_yaml("test");
    Stage second(shown, kUneven);
    ASSERT_EQ(second.library.to_yaml("test"), shown);
    ASSERT_TRUE(play(first) == play(second)) << text;
    with_particles += first.counts().alive > 0 ? 1 : 0;
  }
  EXPECT_GT(with_particles, 35);
}

::testing::AssertionResult is_all_finite(Stage& stage, const Camera& camera) {
  for (const ParticleState& particle : stage.particles()) {
    const Vec3 color{particle.color.r, particle.color.g, particle.color.b};
    if (!is_finite(particle.position) || !is_finite(particle.velocity) || !is_finite(color) ||
        !is_finite(Vec3{particle.radius, particle.rotation, particle.alpha})) {
      return ::testing::AssertionFailure()
             << particle.effect << " " << particle.layer << ": at " << particle.position.x
             << ", speed " << particle.velocity.x << ", radius " << particle.radius << ", red "
             << color.x;
    }
  }
  DrawList list;
  stage.world.collect(camera, list);
  for (const ParticleRecord& record : list.data().records) {
    const std::array halves{record.radius,   record.pose[0],  record.pose[1],  record.pose[2],
                            record.color[0], record.color[1], record.color[2], record.color[3]};
    for (std::size_t index = 0; index < halves.size(); ++index) {
      if (!std::isfinite(to_float(halves[index]))) {
        return ::testing::AssertionFailure() << "a record's 16-bit float number " << index;
      }
    }
  }
  return ::testing::AssertionSuccess();
}

TEST(RandomEffects, StayFinite) {
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    const bool is_extreme = seed % 4 != 0;
    const std::string text =
        random_effect(seed, is_extreme ? Magnitude::Extreme : Magnitude::Everyday);
    Stage stage(text, 60, {.max_particles = 500, .max_instances = 50});
    Dice dice(seed);
    const auto size = [&] { return is_extreme ? dice.pick(std::array{1e-30f, 1.0f, 1e6f}) : 1; };
    const auto vector = [&] { return Vec3{dice.around(1), dice.around(1), 0} * size(); };
    const auto spot = [&] {
      return Spot{Position{} + vector(), vector(), vector(), size(), dice.one_in(2) ? 0 : kNoFloor};
    };

    const Instance instance = stage.start(spot());
    stage.world.set_gravity(vector());
    for (const double step : {0.0, 0.3, 1e-6, 0.016, 0.2, 1e-4, 2.0}) {
      stage.world.move(instance, spot());
      stage.world.set(instance, {"lean", vector()});
      ASSERT_EQ(stage.world.step(step, vector()), Status::Ok);
      ASSERT_TRUE(is_all_finite(stage, {.position = {0, 0, 5}})) << "seed " << seed << "\n" << text;
    }
  }
}

}  // namespace
}  // namespace mote::testing
