#include "mote/direct.h"

#include <cmath>
#include <limits>
#include <numbers>

#include "support/records.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

class Direct : public ::testing::Test {
 protected:
  ParticleState after(double seconds, const Particle& particle) {
    stage.world.clear();
    EXPECT_EQ(fx.emit(particle), Status::Ok);
    stage.run_until(stage.now() + seconds);
    return stage.only_particle();
  }

  // The one particle, as a camera beside the origin sees it.
  std::pair<ParticleRecord, Material> drawn() {
    EXPECT_EQ(stage.world.collect({.position = {0, 0, 30}}, list), Status::Ok);
    const DrawData data = list.data();
    EXPECT_EQ(data.records.size(), 1U);
    return {data.records[0], data.materials[data.records[0].material]};
  }

  Stage stage{one_layer("count: 1")};
  DirectEffects fx{stage.world};
  DrawList list;
};

TEST_F(Direct, AParticleOfAnyKindMovesGrowsAndTurnsAsItsFieldsSay) {
  for (const ParticleKind kind : {ParticleKind::Smoke, ParticleKind::Spark, ParticleKind::Glow,
                                  ParticleKind::Flake, ParticleKind::Ring}) {
    const Particle particle{.kind = kind,
                            .position = {1e7, 2, 3},
                            .velocity = {4, 0, 0},
                            .radius = 0.5f,
                            .growth = 0.25f,
                            .life = 3,
                            .drag = 0.5f,
                            .rise = 1.5f,
                            .spin = 0.75f,
                            .seed = 9};
    const float first_angle = after(0, particle).rotation;
    const ParticleState state = after(2, particle);
    const double faded = (1 - std::exp(-1)) / 0.5;
    EXPECT_TRUE(is_near(state.position, {1e7 + 4 * faded, 2 + 3 * (2 - faded), 3}));
    EXPECT_NEAR(state.radius, 1, 1e-5);
    EXPECT_FLOAT_EQ(state.life, 3);
    EXPECT_NEAR(state.rotation - first_angle, 1.5, 1e-5);
  }
}

TEST_F(Direct, ColoursAreLightOrSrgbByKindAndTurnToTheirEnd) {
  const ParticleState spark = after(0.25, {.kind = ParticleKind::Spark,
                                           .color = {8, 4, 0},
                                           .color_end = Rgb{0, 0, 4},
                                           .opacity = 0.5f});
  EXPECT_EQ(spark.color, (Rgb{6, 3, 1}));
  EXPECT_FLOAT_EQ(spark.alpha, 0.5f);
  EXPECT_NEAR(after(0.5, {.color = {0.5f, 0, 0}}).color.r, 0.21404, 1e-5);
}

TEST_F(Direct, SparksFallAndBounceAndFlakesRest) {
  const double fall = std::sqrt(2 * 5 / 9.81);
  Particle particle{.kind = ParticleKind::Spark, .position = {0, 6, 0}, .life = 9, .floor = 1};
  EXPECT_NEAR(after(fall + 0.1, particle).velocity.y, 9.81 * (0.4 * fall - 0.1), 1e-3);

  particle.kind = ParticleKind::Flake;
  particle.velocity = {1, 0, 0};
  particle.rise = -9.81f;
  EXPECT_TRUE(is_near(after(3, particle).position, {fall, 1, 0}));
}

TEST_F(Direct, FlutterSwaysAParticleLevel) {
  const ParticleState state = after(0.3, {.flutter = 2, .seed = 1});
  EXPECT_GT(length(state.position - Position{}), 0.01);
  EXPECT_LE(length(state.position - Position{}), 0.6);
  EXPECT_EQ(state.position.y, 0);
}

TEST_F(Direct, EachKindIsDrawnWithItsOwnFields) {
  after(0.5, {.kind = ParticleKind::Spark, .velocity = {4, 0, 0}, .stretch = 0.125f});
  EXPECT_EQ(drawn().second.facing, Facing::Velocity);
  EXPECT_EQ(to_float(drawn().first.pose[0]), 0.5f);

  for (const bool flat : {false, true}) {
    after(0.5, {.kind = ParticleKind::Ring, .thickness = 0.5f, .flat = flat});
    EXPECT_EQ(drawn().second.facing, flat ? Facing::Ground : Facing::Camera);
    EXPECT_NEAR(drawn().first.form, 65535 * 0.5, 1);
  }

  for (const Shape shape : {Shape::Square, Shape::Disc, Shape::Shard, Shape::Leaf}) {
    const Particle flake{
        .kind = ParticleKind::Flake, .seed = 3, .flip = std::numbers::pi_v<float>, .shape = shape};
    after(0, flake);
    const float first_tip = to_float(drawn().first.pose[1]);
    after(0.5, flake);
    EXPECT_EQ(drawn().second.shape, shape);
    EXPECT_NEAR(std::remainder(to_float(drawn().first.pose[1]) - first_tip, 1), 0.25, 1e-3);
  }
}

TEST_F(Direct, APuffSwellsAndDriftsWithTheWind) {
  stage.wind = {3, 0, 0};
  ASSERT_EQ(fx.smoke({0, 1, 0}, {0, 0, 2}, {1, 1, 1}, 0.25f, 10, 0.5f), Status::Ok);
  stage.run_until(1);
  const ParticleState puff = stage.only_particle();
  const auto left = static_cast<float>(std::exp(-1.5));
  EXPECT_TRUE(is_near(puff.velocity, {3 * (1 - left), 0.4f * (1 - left), 2 * left}));
  EXPECT_NEAR(puff.radius, 0.5, 1e-5);
  EXPECT_NEAR(puff.alpha, 0.5, 1e-5);
  EXPECT_EQ(drawn().second.shape, Shape::Puff);
}

TEST_F(Direct, SparksLeaveTheSurfaceAtAboutTheirSpeed) {
  const Vec3 along{0, 0, 20};
  ASSERT_EQ(fx.sparks({1, 2, 3}, {-2, 0, 0}, 4000, 6, along), Status::Ok);
  stage.run_until(0);
  ASSERT_EQ(stage.counts().alive, 4000U);
  double mean_speed = 0;
  for (const ParticleState& spark : stage.particles()) {
    const Vec3 own = spark.velocity - along;
    EXPECT_EQ(spark.position, (Position{1, 2, 3}));
    EXPECT_NEAR(length(own), 6, 3.001);
    EXPECT_GE(-own.x / length(own), std::cos(70.01 * std::numbers::pi / 180));
    mean_speed += length(own) / 4000;
  }
  EXPECT_NEAR(mean_speed, 6, 0.1);
}

TEST_F(Direct, ItsInstancesEndUnreported) {
  fx.emit({.life = 0.1f});
  fx.sparks({}, {0, 1, 0}, 5, 1);
  stage.world.step(1);
  EXPECT_EQ(stage.counts().died, 6U);
  EXPECT_EQ(stage.world.counts().instances, 0U);
  EXPECT_TRUE(stage.world.finished().empty());
}

TEST_F(Direct, BadValuesAreRefusedAndAddNothing) {
  for (const Particle& particle : {Particle{.kind = static_cast<ParticleKind>(9)},
                                   Particle{.position = {kNan, 0, 0}},
                                   Particle{.position = {0, 1e13, 0}},
                                   Particle{.velocity = {0, 0, kNan}},
                                   Particle{.color = {-1, 0, 0}},
                                   Particle{.color_end = Rgb{0, kNan, 0}},
                                   Particle{.radius = -1},
                                   Particle{.growth = 1e7f},
                                   Particle{.opacity = 1.5f},
                                   Particle{.life = 0},
                                   Particle{.life = 3000},
                                   Particle{.drag = -1},
                                   Particle{.rise = kNan},
                                   Particle{.spin = kNan},
                                   Particle{.flutter = kNan},
                                   Particle{.floor = kNan},
                                   Particle{.stretch = -1},
                                   Particle{.flip = kNan},
                                   Particle{.thickness = 2},
                                   Particle{.kind = ParticleKind::Flake, .shape = Shape::Flame}}) {
    EXPECT_EQ(fx.emit(particle), Status::InvalidArgument);
  }
  EXPECT_EQ(fx.smoke({}, {}, {}, kNan), Status::InvalidArgument);
  EXPECT_EQ(fx.sparks({}, {kNan, 0, 0}, 1, 1), Status::InvalidArgument);
  EXPECT_EQ(fx.sparks({}, {}, 1U << 25, 1), Status::InvalidArgument);
  EXPECT_EQ(fx.sparks({}, {}, 1, -1), Status::InvalidArgument);
  EXPECT_EQ(stage.world.counts().instances, 0U);
}

TEST(DirectLimits, AFullWorldSaysSo) {
  World world({.max_instances = 1});
  DirectEffects fx(world);
  EXPECT_EQ(fx.emit({}), Status::Ok);
  EXPECT_EQ(fx.emit({}), Status::WorldFull);
}

}  // namespace
}  // namespace mote::testing
