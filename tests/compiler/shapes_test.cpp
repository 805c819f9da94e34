#include <algorithm>
#include <cmath>

#include "support/stage.h"

namespace mote::testing {
namespace {

constexpr double kTolerance = 0.005;

std::vector<ParticleState> sample(const std::string& keys) {
  Stage stage(one_layer("count: 100000, " + keys));
  stage.play();
  stage.run_until(0);
  std::vector<ParticleState> particles(stage.counts().alive);
  stage.world.inspect(particles);
  return particles;
}

// The share of the positions for which `holds`.
double share(const std::vector<ParticleState>& particles, const std::function<bool(Vec3)>& holds) {
  return share_of(particles,
                  [&](const ParticleState& p) { return holds(p.position - Position{}); });
}

TEST(Shapes, JitterAndAHemisphereAreEvenlyFilled) {
  for (const char* keys : {"jitter: 1", "from: hemisphere"}) {
    const auto particles = sample(keys);
    EXPECT_NEAR(share(particles, [](Vec3 p) { return length(p) < 0.5; }), 0.125, kTolerance)
        << keys;
    EXPECT_EQ(share(particles, [](Vec3 p) { return length(p) <= 1.00001; }), 1) << keys;
  }
  EXPECT_EQ(share(sample("from: hemisphere"), [](Vec3 p) { return p.y >= 0; }), 1);
}

TEST(Shapes, ASpreadFillsItsConeEvenly) {
  const auto particles = sample("speed: 2, spread: 60");
  EXPECT_EQ(share_of(particles,
                     [](const auto& p) {
                       return std::abs(length(p.velocity) - 2) < 1e-5 && p.velocity.y > 0.9999;
                     }),
            1);
  EXPECT_NEAR(share_of(particles, [](const auto& p) { return p.velocity.y > 1.5; }), 0.5,
              kTolerance);
}

TEST(Shapes, AConeIsEvenlyFilledFromItsApex) {
  const auto volume = sample("from: {shape: cone, size: 2, angle: 30}");
  EXPECT_NEAR(share(volume, [](Vec3 p) { return p.y < 1; }), 0.125, kTolerance);
  EXPECT_NEAR(share(volume, [](Vec3 p) { return std::hypot(p.x, p.z) < p.y / std::sqrt(3) / 2; }),
              0.25, kTolerance);
  const auto surface = sample("from: {shape: cone, size: [1, 2, 1], surface: true}");
  EXPECT_NEAR(share(surface, [](Vec3 p) { return p.y < 1; }), 0.25, kTolerance);
  EXPECT_EQ(share(surface, [](Vec3 p) { return std::abs(std::hypot(p.x, p.z) - p.y / 2) < 1e-5; }),
            1);
}

TEST(Shapes, ABoxsFacesGetTheirShareByArea) {
  const auto particles = sample("from: {shape: box, size: [1, 2, 4], surface: true}");
  EXPECT_NEAR(share(particles, [](Vec3 p) { return p.x == 1; }), 4.0 / 14, kTolerance);
  EXPECT_NEAR(share(particles, [](Vec3 p) { return p.y == -2; }), 2.0 / 14, kTolerance);
  EXPECT_NEAR(share(particles, [](Vec3 p) { return std::abs(p.z) == 4; }), 2.0 / 14, kTolerance);
}

// Flat enough, an ellipsoid is two discs, and an ellipse is a line.
TEST(Shapes, StretchedSurfacesAreEvenByArea) {
  EXPECT_NEAR(share(sample("from: {shape: sphere, size: [1, 0.001, 1], surface: true}"),
                    [](Vec3 p) { return length(p) < 0.5; }),
              0.25, kTolerance);
  EXPECT_NEAR(share(sample("from: {shape: circle, size: [1, 0, 0.001], surface: true}"),
                    [](Vec3 p) { return std::abs(p.x) < 0.5; }),
              0.5, kTolerance);
}

TEST(Shapes, BoxesLinesAndVelocityRangesAreEvenAlongEachAxis) {
  EXPECT_NEAR(
      share(sample("box: [1, 2, 4]"), [](Vec3 p) { return p.x > 0.5 && p.y < 0 && p.z > -2; }),
      0.25 * 0.5 * 0.75, kTolerance);
  EXPECT_NEAR(
      share(sample("from: {shape: line, size: 2}"), [](Vec3 p) { return p.x > 1 && p.z == 0; }),
      0.25, kTolerance);
  EXPECT_NEAR(share_of(sample("velocity: {min: [0, 2, -1], max: [4, 3, 1]}"),
                       [](const auto& p) { return p.velocity.x < 1 && p.velocity.y > 2.5; }),
              0.125, kTolerance);
}

TEST(Shapes, EachKeyDrawsItsOwnNumbers) {
  const auto particles = sample("life: [1, 3], radius: [1, 3]");
  EXPECT_NEAR(share_of(particles, [](const auto& p) { return p.life < 2 && p.radius < 1.5; }),
              0.125, kTolerance);
  const auto edited = sample("life: [1, 3], radius: [5, 6], speed: [1, 2], spread: 20");
  EXPECT_TRUE(
      std::ranges::equal(particles, edited, {}, &ParticleState::life, &ParticleState::life));
}

TEST(Shapes, EveryCountOfARangeIsAsLikely) {
  Stage stage(one_layer("count: [1, 3]"));
  std::vector<Instance> instances;
  for (std::uint32_t seed = 0; seed < 6000; ++seed) {
    instances.push_back(stage.play({}, seed));
  }
  stage.run_until(0);
  for (const std::uint64_t count : {1U, 2U, 3U}) {
    const auto matches =
        std::ranges::count(instances, count, [&](Instance i) { return stage.world.alive(i); });
    EXPECT_NEAR(static_cast<double>(matches), 2000, 150);
  }
}

}  // namespace
}  // namespace mote::testing
