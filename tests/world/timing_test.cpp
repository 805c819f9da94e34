#include <cmath>

#include "support/stage.h"

namespace mote::testing {
namespace {

using Timing = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Timing, frame_rates());

TEST_P(Timing, AStreamEndsJustBeforeItsDuration) {
  for (const auto& [keys, births] : {std::pair{"rate: 500, duration: 2", 1000U},
                                     {"rate: 3.3, duration: 10", 33U},
                                     {"rate: 0.1, duration: 20", 2U},
                                     {"rate: 10, duration: 0.3, delay: 0.7", 3U},
                                     {"rate: 7, duration: 0", 0U},
                                     {"rate: 0", 0U},
                                     {"rate: 3000000, duration: 0.01", 30'000U}}) {
    Stage stage(one_layer(keys), GetParam());
    stage.play();
    stage.run_until(21);
    EXPECT_EQ(stage.counts().born, births) << keys;
  }
}

TEST_P(Timing, AStartedStreamOutlastsItsDurationUnlessItSaysOnce) {
  Stage steady(one_layer("rate: 10, duration: 1"), GetParam());
  Stage once(one_layer("rate: 10, duration: 1, once: true"), GetParam());
  for (Stage* stage : {&steady, &once}) {
    stage->start();
    stage->run_until(3.05);
  }
  EXPECT_EQ(steady.counts().born, 31U);
  EXPECT_EQ(once.counts().born, 10U);
  EXPECT_TRUE(steady.library.looping("test"));
  EXPECT_FALSE(once.library.looping("test"));
}

TEST_P(Timing, ABurstIsBornAtItsDelayAndHasMovedSince) {
  Stage stage(one_layer("count: 1, delay: 0.2537, speed: 10"), GetParam());
  stage.play();
  stage.run_until(0.2536);
  EXPECT_EQ(stage.counts().born, 0U);
  stage.run_until(1);
  EXPECT_NEAR(stage.only_particle().age, 0.7463, 1e-6);
  EXPECT_TRUE(is_near(stage.only_particle().position, {0, 7.463, 0}));
}

TEST_P(Timing, AParticleExistsFromItsBirthUntilItsAgeReachesItsLife) {
  Stage stage(one_layer("rate: 10, life: 1"), GetParam());
  stage.start();
  stage.run_until(0);
  EXPECT_EQ(stage.counts().alive, 1U);
  stage.run_until(2);
  const auto particles = stage.particles();
  ASSERT_EQ(particles.size(), 10U);
  EXPECT_EQ(particles.front().id, 11U);
  EXPECT_EQ(particles.back().id, 20U);
}

TEST_P(Timing, BirthsLieAlongTheSpotsPath) {
  Stage stage(one_layer("rate: 100"), GetParam());
  const Instance instance = stage.start();
  stage.run_until(1, [&](double end) {
    stage.world.move(instance, {.position = {7 * end, 0, 0}});
  });
  for (const ParticleState& particle : stage.particles()) {
    EXPECT_TRUE(is_near(particle.position, {0.07 * particle.id, 0, 0}));
  }
}

TEST_P(Timing, ABurstAndAStreamShareIdsInOrderOfTime) {
  Stage stage(one_layer("count: 3, rate: 4", "loop: 0.6"), GetParam());
  stage.start();
  stage.run_until(2);
  const auto particles = stage.particles();
  ASSERT_EQ(particles.size(), 4U * 3 + 9);
  for (std::size_t index = 1; index < particles.size(); ++index) {
    EXPECT_LE(particles[index].age, particles[index - 1].age);
  }
}

// The integral of 20 t reaches k at the square root of k / 10.
TEST_P(Timing, ARateThatChangesIsIntegrated) {
  Stage stage(one_layer("rate: 20 * time"), GetParam());
  stage.start();
  stage.run_until(2.01);
  ASSERT_EQ(stage.counts().alive, 41U);
  for (const ParticleState& particle : stage.particles()) {
    EXPECT_NEAR(2.01 - particle.age, std::sqrt(particle.id / 10.0), kMillisecond);
  }
}

TEST(Timing, BirthsAreAsExactAfterADay) {
  Stage stage(one_layer("rate: 1000, life: 0.1"));
  stage.start();
  ASSERT_EQ(stage.world.step(86'400), Status::Ok);
  stage.world.step(0.0005);
  const auto particles = stage.particles();
  ASSERT_EQ(particles.size(), 100U);
  EXPECT_EQ(particles.back().id, 86'400'000U);
  EXPECT_NEAR(particles.back().age, 0.0005, 1e-6);
  EXPECT_EQ(stage.counts().born, 86'400'001U);
}

TEST(Timing, ALifeOfHoursEndsOnTime) {
  Stage stage(one_layer("count: 1, life: 20000"));
  stage.play();
  stage.world.step(19'999.999);
  EXPECT_NEAR(stage.only_particle().age, 19'999.999, 0.002);
  stage.world.step(0.002);
  EXPECT_EQ(stage.counts().alive, 0U);
}

}  // namespace
}  // namespace mote::testing
