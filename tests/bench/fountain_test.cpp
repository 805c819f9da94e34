// A ratio of times means something only if the contenders do the same work. Each is held to the
// closed form of the effect, and so to the others.
#include "bench/fountain/fountain.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>
#include <numbers>

#include "bench/workloads.h"

namespace mote::bench::fountain {
namespace {

// The mean and variance of weighted samples.
class Moments {
 public:
  void add(double value, double weight = 1) {
    weight_ += weight;
    sum_ += weight * value;
    squares_ += weight * value * value;
  }

  double mean() const { return sum_ / weight_; }
  double variance() const { return squares_ / weight_ - mean() * mean(); }

 private:
  double weight_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

struct Cloud {
  Moments x;
  Moments y;
  Moments z;
};

// Where the particles of one instance are in a steady state, by the midpoint rule over age, speed
// and the cosine of the angle from the axis, which is uniform in a cone.
Cloud exact_cloud() {
  constexpr double kDrag = 0.5;
  constexpr double kTerminalSpeed = 9.81 / kDrag;
  constexpr int kSteps = 30;
  const double lowest_cosine = std::cos(25 * std::numbers::pi / 180);
  Cloud cloud;
  for (int i = 0; i < kSteps * kSteps * kSteps; ++i) {
    const auto middle = [](int step) { return (step % kSteps + 0.5) / kSteps; };
    const double age = 3 * middle(i);
    const double speed = 4 + 4 * middle(i / kSteps);
    const double cosine = std::lerp(lowest_cosine, 1.0, middle(i / kSteps / kSteps));
    const double still_alive = std::min(1.0, (3 - age) / 2);
    const double coast = (1 - std::exp(-kDrag * age)) / kDrag;
    cloud.y.add((speed * cosine + kTerminalSpeed) * coast - kTerminalSpeed * age, still_alive);
    // Over all headings, each level axis gets half of the squared distance.
    const double aside = speed * coast * std::sqrt((1 - cosine * cosine) / 2);
    cloud.x.add(aside, still_alive);
    cloud.x.add(-aside, still_alive);
  }
  cloud.z = cloud.x;
  return cloud;
}

double from_half(Half half) {
  const int exponent = half >> 10 & 31;
  const int fraction = half & 1023;
  const double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  return half >> 15 != 0 ? -size : size;
}

double from_srgb(double value) {
  return std::pow((value + 0.055) / 1.055, 2.4);
}

std::span<const ParticleRecord> steady_frame(Contender& contender) {
  for (int frame = 0; frame < kFramesToSteadyState; ++frame) {
    contender.frame();
  }
  return contender.frame();
}

// The margins cover sampling, and the 6 cm by which Euler's steps fall short.
void expect_axis(const Moments& drawn, const Moments& spots, const Moments& exact) {
  EXPECT_NEAR(drawn.mean(), spots.mean() + exact.mean(), 0.15);
  const double deviation = std::sqrt(spots.variance() + exact.variance());
  EXPECT_NEAR(std::sqrt(drawn.variance()), deviation, 0.05 * deviation);
}

void expect_positions(std::span<const ParticleRecord> records, const Scene& scene) {
  const auto add = [](Cloud& cloud, Position position) {
    cloud.x.add(position.x);
    cloud.y.add(position.y);
    cloud.z.add(position.z);
  };
  Cloud drawn;
  for (const ParticleRecord& record : records) {
    add(drawn, scene.camera.position + record.position);
  }
  Cloud spots;
  for (const Position& spot : scene.spots) {
    add(spots, spot);
  }
  const Cloud exact = exact_cloud();
  expect_axis(drawn.x, spots.x, exact.x);
  expect_axis(drawn.y, spots.y, exact.y);
  expect_axis(drawn.z, spots.z, exact.z);
}

// In a steady state age over life is uniform, and so is whatever follows it in a straight line.
void expect_uniform(const Moments& drawn, double start, double end) {
  const double range = std::abs(end - start);
  EXPECT_NEAR(drawn.mean(), (start + end) / 2, 0.02 * range);
  EXPECT_NEAR(std::sqrt(drawn.variance()), range / std::sqrt(12), 0.02 * range);
}

void expect_looks(std::span<const ParticleRecord> records) {
  Moments radius;
  Moments rotation;
  Moments color[4];
  for (const ParticleRecord& record : records) {
    radius.add(from_half(record.radius));
    rotation.add(from_half(record.pose[0]));
    for (int channel = 0; channel < 4; ++channel) {
      color[channel].add(from_half(record.color[channel]));
    }
  }
  expect_uniform(radius, 0.1, 0.4);
  expect_uniform(rotation, -0.5, 0.5);
  expect_uniform(color[0], 1, from_srgb(0.75));
  expect_uniform(color[1], from_srgb(0.9), from_srgb(0.3));
  expect_uniform(color[2], from_srgb(0.6), from_srgb(0.2));
  expect_uniform(color[3], 1, 0);
}

void expect_closed_form(Contender& contender, const Scene& scene) {
  const std::span<const ParticleRecord> records = steady_frame(contender);
  const auto alive = static_cast<double>(scene.spots.size() * scene.particles);
  EXPECT_NEAR(static_cast<double>(records.size()), alive, 0.02 * alive);
  expect_positions(records, scene);
  expect_looks(records);
}

void expect_all_contenders_match(const Workload& workload, Size size) {
  const auto entrants = workload.enter(size);
  ASSERT_TRUE(entrants) << entrants.error().message;
  ASSERT_EQ(entrants->size(), 3U);
  for (const Entrant& entrant : *entrants) {
    SCOPED_TRACE(entrant.name);
    expect_closed_form(*entrant.contender, grid_in_view(size.instances, size.particles));
  }
}

TEST(Fountain, EveryContenderDrawsTheCloudOfTheClosedForm) {
  expect_all_contenders_match(workloads()[0], {1, 30'000});
}

TEST(Torches, EveryContenderDrawsTheCloudOfTheClosedFormAtEachSpot) {
  expect_all_contenders_match(workloads()[1], {625, 50});
}

TEST(Fountain, TheLimitKernelIsRightOnEveryInstructionSet) {
  const Scene scene = grid_in_view(3, 10'000);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    expect_closed_form(*make_limit(scene), scene);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Torches, KernelsWrittenByHandLeaveOutInstancesBeyondEachSideOfTheView) {
  const Scene scene{.spots = {{0, 0, -200},
                              {0, 0, 200},
                              {0, 0, -2100},
                              {200, 0, -200},
                              {-200, 0, -200},
                              {0, 120, -200},
                              {0, -120, -200}},
                    .particles = 1000};
  for (const auto make : {make_limit, make_conventional}) {
    const std::unique_ptr<Contender> contender = make(scene);
    const std::span<const ParticleRecord> records = steady_frame(*contender);
    ASSERT_NEAR(static_cast<double>(records.size()), 1000, 100);
    EXPECT_LT(length(records.back().position - Vec3{0, 0, -200}), 25);
  }
}

}  // namespace
}  // namespace mote::bench::fountain
