#include <cmath>

#include "support/stage.h"

namespace mote::testing {
namespace {

using Events = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(FrameRates, Events, frame_rates());

struct Heard {
  std::string name;
  Event event;
};

std::vector<Heard> listen(Stage& stage, double until) {
  std::vector<Heard> heard;
  const auto note = [&](double /*end*/) {
    for (const Event& event : stage.world.events()) {
      heard.push_back({std::string(event.name), event});
    }
  };
  stage.run_until(until, note);
  note(until);
  return heard;
}

const double fall_time = std::sqrt(2 * 20 / 9.81);

TEST_P(Events, EachBounceIsAnEventEvenInOneLongStep) {
  for (const double fps : {GetParam(), 0.1}) {
    Stage stage(one_layer("count: 1, gravity: 1, collide: {bounce: 0.5}, onCollide: {cue: hit}"),
                fps);
    stage.play({.position = {0, 20, 0}, .floor = 0});
    const auto heard = listen(stage, 5.5);
    ASSERT_EQ(heard.size(), 3U);
    EXPECT_NEAR(heard[1].event.time, 2 * fall_time, kMillisecond);
    EXPECT_NEAR(heard[2].event.time, 2.5 * fall_time, kMillisecond);
  }
}

TEST_P(Events, AChildOfAContactSpraysAlongTheSurfacesNormal) {
  Stage stage(one_layer("count: 1, velocity: [10, 0, 0], collide: {die: true}, "
                        "onCollide: {layers: [{kind: sprite, count: 1, speed: 2, life: 9}]}"),
              GetParam());
  ASSERT_TRUE(stage.world.surroundings().add(Sphere{.center = {6, 0, 0}, .radius = 1}));
  stage.play();
  stage.run_until(1);
  EXPECT_TRUE(is_near(stage.only_particle().position, {4, 0, 0}));
}

TEST_P(Events, AChildOfABirthStartsWithItAndCanTakeItsColourAndParameters) {
  Stage stage(
      one_layer(
          "kind: glow, rate: 4, life: 0.01, offset: [id, 0, 0], speed: 0, color: [4, 2, 0], "
          "onBirth: {layers: [{kind: sprite, count: 1, life: 9, radius: size, inheritColor: 0.5}]}",
          "parameters: {size: 1}"),
      GetParam());
  stage.world.set(stage.play(), {"size", 3.0f});
  stage.run_until(1);
  const auto children = stage.particles();
  ASSERT_EQ(children.size(), 4U);
  for (std::size_t index = 0; index < children.size(); ++index) {
    EXPECT_NEAR(children[index].age, 1 - 0.25 * static_cast<double>(index), 1e-5);
    EXPECT_EQ(children[index].position.x, static_cast<double>(index));
    EXPECT_EQ(children[index].color, (Rgb{2.5, 1.5, 0.5}));
    EXPECT_EQ(children[index].radius, 3);
  }
}

TEST_P(Events, TimedCuesComeOnTimeAndAgainInEachLoop) {
  Stage stage(one_layer("count: 1, life: 0.1",
                        "loop: 1\n  cues: [{at: 0, name: boom}, {at: 0.33, name: echo}]"),
              GetParam());
  stage.start({.position = {7, 0, 0}});
  const auto heard = listen(stage, 2.1);
  ASSERT_EQ(heard.size(), 5U);
  EXPECT_EQ(heard[3].name, "echo");
  EXPECT_NEAR(heard[3].event.time, 1.33, 1e-6);
  EXPECT_EQ(heard[3].event.position.x, 7);
  EXPECT_EQ(stage.world.layer_count(), 1U);
}

TEST(Events, ThosePastTheLimitAreCounted) {
  Stage stage(one_layer("count: 50, onBirth: {cue: born}"), 60, {.max_events = 20});
  stage.play();
  stage.run_until(0);
  EXPECT_EQ(stage.world.events().size(), 20U);
  EXPECT_EQ(stage.world.counts().lost_events, 30U);
}

const std::string nesting =
    "test: {parameters: {heat: 2}, layers: [{play: inner, delay: 0.5, offset: [0, 0, 1]}]}\n"
    "inner: {parameters: {heat: 1}, layers: [{kind: sprite, rate: 10, radius: heat, life: 100}]}\n";

TEST_P(Events, ANestedEffectFollowsItsParentAndStopsWithIt) {
  Stage stage(nesting, GetParam());
  EXPECT_TRUE(stage.library.looping("test"));
  const Instance instance = stage.start({.scale = 2});
  stage.run_until(2.05, [&](double end) {
    stage.world.move(instance, {.position = {end, 0, 0}, .scale = 2});
  });
  stage.world.stop(instance);
  stage.run_until(3);
  ASSERT_EQ(stage.counts().alive, 16U);
  for (const ParticleState& particle : stage.particles()) {
    EXPECT_TRUE(is_near(particle.position, {0.5 + 0.1 * particle.id, 0, 2}));
    EXPECT_EQ(particle.radius, 4);
  }
  EXPECT_TRUE(stage.world.is_playing(instance));
  EXPECT_EQ(stage.world.kill(instance), Status::Ok);
  stage.run_until(3.1);
  EXPECT_EQ(stage.counts().alive, 0U);
  EXPECT_EQ(stage.world.counts().instances, 0U);
}

TEST(Events, ANestedEffectIsPlayedOnceWithItsParentAndOutlastsAReload) {
  Stage stage(nesting);
  stage.play();
  stage.run_until(0.75);
  stage.load(nesting);
  stage.run_until(3);
  EXPECT_EQ(stage.counts().born, 10U);
}

TEST(Events, ANestedEffectEndsWhenAReloadTakesItOut) {
  Stage stage(nesting);
  stage.start();
  stage.run_until(1.05);
  stage.load("test: {layers: [{rate: 0}]}");
  stage.run_until(3);
  EXPECT_EQ(stage.counts().born, 6U);
}

}  // namespace
}  // namespace mote::testing
