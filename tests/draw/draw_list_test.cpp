#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <set>

#include "draw/view.h"

namespace mote::testing {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
// A 16-bit float has 11 digits, and may be rounded either way.
constexpr double kHalfPrecision = 0x1p-10;

std::vector<ParticleRecord> collect(Stage& stage, const Camera& camera) {
  DrawList list;
  EXPECT_EQ(stage.world.collect(camera, list), Status::Ok);
  return {list.data().records.begin(), list.data().records.end()};
}

// These tests tell particles apart by writing a whole number in the red channel.
int tag_of(const ParticleRecord& record) {
  return static_cast<int>(to_float(record.color[0]));
}

Vec3 pose_of(const ParticleRecord& record) {
  return {to_float(record.pose[0]), to_float(record.pose[1]), to_float(record.pose[2])};
}

TEST(DrawList, ARecordHoldsWhatInspectSays) {
  for (const std::string sort : {"true", "false"}) {
    Stage stage(
        one_layer("kind: glow, shape: flame, count: 301, life: 2, jitter: 3, growth: 0.1, "
                  "color: [id, [0, 9], 0.5], rotation: [-9, 9], heatOverLife: [0, 2], "
                  "sort: " +
                  sort));
    stage.play({.position = {1, 2, 3}, .scale = 2});
    stage.run_until(0.5);
    const auto particles = stage.particles();
    const auto records = collect(stage, kFront);
    ASSERT_EQ(records.size(), 301U);
    for (const ParticleRecord& record : records) {
      const ParticleState& particle = particles.at(tag_of(record));
      EXPECT_TRUE(is_near(kFront.position + record.position, particle.position, 1e-5));
      EXPECT_NEAR(to_float(record.radius) / particle.radius, 1, kHalfPrecision);
      EXPECT_NEAR(to_float(record.color[1]), particle.color.g, 9 * kHalfPrecision);
      EXPECT_EQ(to_float(record.color[2]), 0.5f);
      EXPECT_NEAR(to_float(record.color[3]), particle.alpha, kHalfPrecision);
      const auto turns = static_cast<float>(std::remainder(particle.rotation / kTurn, 1));
      EXPECT_TRUE(is_near(pose_of(record), {turns, 0, 0.5f}, kHalfPrecision));
    }
  }
}

TEST(DrawList, AStreakIsItsVelocityTimesItsStretch) {
  Stage stage(one_layer("count: 1, velocity: [4, -2, 1], stretch: 0.25"));
  stage.play();
  stage.run_until(1);
  EXPECT_EQ(pose_of(collect(stage, kFront).at(0)), (Vec3{1, -0.5f, 0.25f}));
}

TEST(DrawList, APuffsFormMovesOnByAnEighthOfItsLoopInALife) {
  Stage stage(one_layer("count: 1, shape: puff, life: 2"));
  stage.play();
  stage.run_until(0);
  const std::uint16_t first = collect(stage, kFront).at(0).form;
  stage.run_until(1);
  EXPECT_NEAR(static_cast<std::uint16_t>(collect(stage, kFront).at(0).form - first), 4096, 1);
}

TEST(DrawList, EachRecordNamesItsLayersMaterialAndBatchesCoverThemAll) {
  Stage stage(R"(test: {layers: [
      {kind: spark, count: 3, color: [1, 0, 0]}, {kind: ring, count: 4, color: [2, 0, 0]},
      {kind: glow, count: 5, color: [3, 0, 0], sort: false}]})");
  stage.play();
  stage.run_until(0.2);
  DrawList list;
  stage.world.collect(kFront, list);
  const DrawData data = list.data();
  std::size_t covered = 0;
  for (const Batch& batch : data.batches) {
    for (const ParticleRecord& record : data.records.subspan(batch.first, batch.count)) {
      const std::array shapes{Shape::Streak, Shape::Ring, Shape::Soft};
      EXPECT_EQ(data.materials[record.material].shape, shapes.at(tag_of(record) - 1));
      EXPECT_EQ(batch.sorted, tag_of(record) != 3);
      ++covered;
    }
  }
  EXPECT_EQ(covered, 12U);
  EXPECT_EQ(data.records.size(), 12U);
}

TEST(DrawList, PositionsArePreciseTenThousandKilometresOut) {
  Stage stage(one_layer("count: 1, velocity: [0.001, 0, 0]"));
  stage.play({.position = {1e7 + 0.123, -1e7, 1e7}});
  for (int second = 0; second < 3; ++second) {
    stage.run_until(second);
    const auto records = collect(stage, {.position = {1e7, -1e7 - 0.0007, 1e7 + 2}});
    const auto x = static_cast<float>(0.123 + 0.001 * second);
    EXPECT_TRUE(is_near(records.at(0).position, {x, 0.0007f, -2}, 1e-6));
  }
}

bool is_in_view(const Camera& camera, Vec3 point) {
  const CameraAxes axes = axes_of(camera);
  const double depth = dot(point, axes.forward);
  const double top = camera.ortho_height > 0 ? camera.ortho_height / 2
                                             : depth * std::tan(camera.fov * kTurn / 720);
  return depth >= camera.near_plane && depth <= camera.far_plane &&
         std::abs(dot(point, axes.up)) <= top &&
         std::abs(dot(point, axes.right)) <= top * camera.aspect;
}

// A quad may be turned any way, so its corners lie anywhere on a sphere, round each end of a
// streak.
bool could_show(const Camera& camera, const ParticleState& particle, float stretch) {
  const Vec3 centre = particle.position - camera.position;
  for (const Vec3 end : {centre, centre - particle.velocity * stretch}) {
    for (int way = 0; way < 64; ++way) {
      const float y = (static_cast<float>(way) + 0.5f) / 32 - 1;
      const float angle = 2.39996f * static_cast<float>(way);
      const Vec3 level = Vec3{std::cos(angle), 0, std::sin(angle)} * std::sqrt(1 - y * y);
      if (is_in_view(camera, end + (level + Vec3{0, y, 0}) * (particle.radius * 1.414f))) {
        return true;
      }
    }
  }
  return false;
}

TEST(DrawList, CullingKeepsWhatCouldShowAndDropsMostOfTheRest) {
  const Camera perspective{.position = {3, 1, 2}, .forward = {1, 0.3f, -1}, .far_plane = 25};
  const Camera orthographic{.forward = {0, -1, 0}, .ortho_height = 12, .aspect = 0.5f};
  for (const auto& [keys, stretch] : {std::pair{"radius: [0, 5]", 0.0f},
                                      {"radius: [0, 5], sort: false", 0.0f},
                                      {"speed: 10, spread: 180, stretch: 0.5", 0.5f}}) {
    Stage stage(one_layer("kind: glow, drag: 0, count: 600, box: 30, color: [id, 0, 0], " +
                          std::string(keys)));
    stage.play();
    stage.run_until(0.5);
    for (const Camera& camera : {perspective, orthographic}) {
      std::set<int> drawn;
      for (const ParticleRecord& record : collect(stage, camera)) {
        EXPECT_TRUE(drawn.insert(tag_of(record)).second);
      }
      int showing = 0;
      for (const ParticleState& particle : stage.particles()) {
        if (could_show(camera, particle, stretch)) {
          EXPECT_TRUE(drawn.contains(static_cast<int>(particle.id))) << keys;
          ++showing;
        }
      }
      EXPECT_GT(showing, 5) << keys;
      EXPECT_LT(drawn.size(), 150U) << keys;
    }
  }
}

TEST(DrawList, TheTopOfAColumnShowsWhenItsSourceIsOffScreen) {
  Stage stage(one_layer("rate: 1, speed: 1, radius: 0.01"));
  stage.start();
  stage.run_until(20);
  EXPECT_EQ(collect(stage, {.position = {0, 20, 5}, .ortho_height = 5}).size(), 3U);
}

TEST(DrawList, EachCameraOfAStepGetsAllEffectsBackToFront) {
  for (const std::string count : {"20", "3000"}) {
    Stage stage(one_layer("box: 5, count: " + count));
    stage.load("other: {layers: [{kind: glow, box: 5, count: " + count + "}]}");
    stage.play();
    stage.world.play(stage.library["other"], {.position = {1, 0, 1}});
    stage.run_until(0.1);
    for (const Camera& camera :
         {kFront, Camera{.position = {0, 0, -50}, .forward = {0, 0, 1}},
          Camera{.forward = {1, 0, 0}, .ortho_height = 40, .near_plane = -20}}) {
      const auto records = collect(stage, camera);
      EXPECT_EQ(records.size(), stage.counts().alive);
      for (std::size_t next = 1; next < records.size(); ++next) {
        ASSERT_LT(dot(records[next].position - records[next - 1].position, camera.forward), 1e-5);
      }
    }
  }
}

TEST(DrawList, ParticlesAtOneDepthKeepTheirOrderWhileOthersComeAndGo) {
  Stage stage(
      one_layer("kind: glow, speed: 0, count: 40, rate: 900, color: [mark + id, 0, 0], "
                "life: 'id < 40 && id % 20 == 19 ? 100 : random(0.01, 0.3)'",
                "parameters: {mark: 0}"));
  const Parameter second_mark{"mark", 1.0f};
  stage.start();
  stage.world.start(stage.library["test"], {}, {.parameters = {&second_mark, 1}});
  stage.run_until(0.5);
  for (int frame = 1; frame <= 300; ++frame) {
    stage.run_until(0.5 + frame / 60.0);
    std::vector<int> lasting;
    for (const ParticleRecord& record : collect(stage, kFront)) {
      if (tag_of(record) <= 40) {
        lasting.push_back(tag_of(record));
      }
    }
    ASSERT_EQ(lasting, (std::vector{19, 39, 20, 40})) << frame;
  }
}

TEST(DrawList, AnyNumberOfInstancesMakesOneBatchWithARecordEach) {
  for (const std::size_t copies : {63, 64, 65, 257, 2000}) {
    Stage stage(one_layer("count: 1"));
    for (std::size_t copy = 0; copy < copies; ++copy) {
      stage.play({.position = {static_cast<double>(copy) / 128, 0, 0}});
    }
    stage.run_until(0.1);
    DrawList list;
    stage.world.collect(kFront, list);
    std::set<float> places;
    for (const ParticleRecord& record : list.data().records) {
      places.insert(record.position.x);
    }
    EXPECT_EQ(places.size(), copies);
    ASSERT_EQ(list.data().batches.size(), 1U);
    EXPECT_EQ(list.data().batches[0].count, copies);
  }
}

TEST(DrawList, ABadCameraIsRefusedAndAnEmptyWorldEmptiesTheList) {
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  Stage stage(one_layer("count: 2, life: 1"));
  stage.play();
  stage.run_until(0.5);
  DrawList list;
  stage.world.collect(kFront, list);
  for (const Camera& camera :
       {Camera{.position = {kNan, 0, 0}}, Camera{.fov = 180}, Camera{.ortho_height = -1},
        Camera{.aspect = 0}, Camera{.far_plane = 0}}) {
    EXPECT_EQ(stage.world.collect(camera, list), Status::InvalidArgument);
  }
  EXPECT_EQ(list.data().records.size(), 2U);
  stage.run_until(1.5);
  stage.world.collect(kFront, list);
  EXPECT_TRUE(list.data().records.empty());
  EXPECT_TRUE(list.data().batches.empty());
}

}  // namespace
}  // namespace mote::testing
