// Effects that are built in C++, played, and changed while they play.
#include <algorithm>
#include <cmath>

#include "support/stage.h"

namespace mote::testing {
namespace {

class Built : public ::testing::Test {
 protected:
  LayerBuilder& add_sprites() { return builder.add_layer().set("kind", "sprite"); }

  Instance start() {
    const Result<Effect> effect = stage.library.define(builder);
    EXPECT_TRUE(effect) << effect.error().message;
    return stage.start();
  }

  EffectBuilder builder{"test"};
  Stage stage{"other: {layers: [{count: 1}]}"};
};

// Where dv/dt = pull - drag * v has taken a particle.
double travel(double speed, double pull, double drag, double age) {
  const double terminal = pull / drag;
  return terminal * age + (speed - terminal) * (1 - std::exp(-drag * age)) / drag;
}

TEST_F(Built, AFireRisesFromItsDiscAsItShrinksAndFades) {
  add_sprites()
      .set("capacity", 4000)
      .set("rate", 150)
      .set("from", KeyMap{{"shape", "circle"}, {"size", {1.5, 0, 1.5}}})
      .set("life", {1.2, 2.5})
      .set("radius", {0.2, 0.4})
      .set("radiusEnd", {0.02, 0.04})
      .set("velocity.min", {-0.3, 2, -0.3})
      .set("velocity.max", {0.3, 6, 0.3})
      .set("color", "#ff9020")
      .set("colorEnd", {0, 0, 0, 0})
      .set("gravity", {0, 1.5, 0})
      .set("drag", 0.4);
  start();
  stage.run_until(1.01);
  ASSERT_EQ(stage.counts().alive, 152U);
  for (const ParticleState& flame : stage.particles()) {
    const double t = flame.age / flame.life;
    EXPECT_GE(flame.position.y, travel(2, 1.5, 0.4, flame.age) - kMillimetre);
    EXPECT_LE(flame.position.y, travel(6, 1.5, 0.4, flame.age) + kMillimetre);
    EXPECT_LE(std::hypot(flame.position.x, flame.position.z), 1.5 + 0.43 * flame.age + kMillimetre);
    EXPECT_GE(flame.radius, std::lerp(0.2, 0.02, t) - kMillimetre);
    EXPECT_LE(flame.radius, std::lerp(0.4, 0.04, t) + kMillimetre);
    EXPECT_NEAR(flame.alpha, 1 - t, 1e-3);
  }
}

TEST_F(Built, AnExplosionsDebrisEndsWhileItsSmokeGoesOn) {
  add_sprites()
      .set("name", "debris")
      .set("shape", "shard")
      .set("from", "hemisphere")
      .set("rate", 240)
      .set("once", true)
      .set("duration", 0.25)
      .set("life", {1.5, 2})
      .set("velocity", {{-4, 4}, {6, 12}, {-4, 4}})
      .set("gravity", {0, -12, 0})
      .set("drag", 1.2);
  add_sprites()
      .set("name", "smoke")
      .set("from", "circle")
      .set("rate", 40)
      .set("life", {4, 5})
      .set("color", {0.7, 0.7, 0.7, 0.5})
      .set("drag", 2.5);
  start();
  const auto count_of = [this](std::string_view layer) {
    return std::ranges::count(stage.particles(), layer, &ParticleState::layer);
  };
  stage.run_until(1.01);
  EXPECT_EQ(count_of("debris"), 60);
  EXPECT_EQ(count_of("smoke"), 41);
  stage.run_until(3.01);
  EXPECT_EQ(count_of("debris"), 0);
  EXPECT_EQ(count_of("smoke"), 121);
}

TEST_F(Built, AOneShotStreamGivesExactlyItsRateTimesItsDurationAndFinishes) {
  add_sprites().set("rate", 400).set("duration", 2.5).set("once", true);
  const Instance instance = start();
  stage.run_until(3);
  EXPECT_TRUE(stage.world.is_playing(instance));
  stage.run_until(4);
  EXPECT_EQ(stage.counts().born, 1000U);
  EXPECT_FALSE(stage.world.is_playing(instance));
}

TEST_F(Built, ColourAndSizeGoStraightFromBirthToDeath) {
  add_sprites()
      .set("count", 1)
      .set("life", 4)
      .set("color", "#00ff00")
      .set("colorEnd", "#0000ff")
      .set("radius", 0.1)
      .set("radiusEnd", 0.9);
  start();
  stage.run_until(1);
  const ParticleState particle = stage.only_particle();
  EXPECT_TRUE(
      is_near(Vec3{particle.color.r, particle.color.g, particle.color.b}, {0, 0.75F, 0.25F}));
  EXPECT_NEAR(particle.radius, 0.3, kMillimetre);
}

TEST_F(Built, AChangeReachesThePlayingInstanceAndABadOneDoesNot) {
  add_sprites().set("name", "jet").set("rate", 10).set("life", 100);
  start();
  stage.run_until(0.95);
  ASSERT_EQ(stage.counts().alive, 10U);

  ASSERT_TRUE(stage.library.set("test", "jet", "rate", 100));
  ASSERT_TRUE(stage.library.set("test", "jet", "color", "#ff0000"));
  EXPECT_FALSE(stage.library.set("test", "jet", "rate", -1));
  stage.run_until(1.95);
  const std::vector<ParticleState> particles = stage.particles();
  EXPECT_NEAR(static_cast<double>(particles.size()), 110, 1);
  for (const ParticleState& particle : particles) {
    EXPECT_TRUE(particle.age > 1 || particle.color.g < 1e-6) << particle.id;
  }
}

}  // namespace
}  // namespace mote::testing
