// The same scene at the origin and far from it.
#include <algorithm>

#include "support/records.h"
#include "world/rehearsal.h"

namespace mote::testing {
namespace {

// Over 100 km on each axis, and on no float.
constexpr Position kFarAway{100'000.123, 100'000.456, -100'000.789};

constexpr const char* kFountain = R"(
test:
  layers:
    - {kind: smoke, rate: 100, life: 2, turbulence: 1, vortex: 1}
    - {kind: spark, rate: 100, life: 2, speed: [2, 4], spread: 60, collide: true, trail: 0.2}
)";

struct Sight {
  std::vector<Vec3> particles;  // from where the scene is
  std::vector<Vec3> records;
};

// `furnish` places what the particles meet, and returns the height of the floor.
Sight play_at(Position place, double (*furnish)(Surroundings, Position)) {
  Stage stage(kFountain);
  const double floor = furnish(stage.world.surroundings(), place);
  const Instance instance = stage.start({.position = place + Vec3{0, 1, 0}, .floor = floor});
  stage.run_until(2, [&](double end) {
    stage.world.move(instance,
                     {.position = place + Vec3{static_cast<float>(end), 1, 0}, .floor = floor});
  });
  Sight sight;
  for (const ParticleState& particle : stage.particles()) {
    sight.particles.push_back(particle.position - place);
  }
  DrawList list;
  stage.world.collect({.position = place + Vec3{0, 1, 30}}, list, {.sort = false});
  for (const ParticleRecord& record : list.data().records) {
    if (list.data().materials[record.material].geometry != Geometry::Strip) {
      sight.records.push_back(record.position);
    }
  }
  return sight;
}

float greatest_gap(const std::vector<Vec3>& here, const std::vector<Vec3>& there) {
  EXPECT_GT(here.size(), 300U);
  EXPECT_EQ(here.size(), there.size());
  float greatest = 0;
  for (std::size_t index = 0; index < std::min(here.size(), there.size()); ++index) {
    greatest = std::max(greatest, length(here[index] - there[index]));
  }
  return greatest;
}

// A float there steps by 7.8 mm.
void expect_the_same_far_away(double (*furnish)(Surroundings, Position)) {
  const Sight here = play_at({}, furnish);
  const Sight there = play_at(kFarAway, furnish);
  const float gap = std::max(greatest_gap(here.particles, there.particles),
                             greatest_gap(here.records, there.records));
  ::testing::Test::RecordProperty("micrometres", std::to_string(gap * 1e6));
  EXPECT_LT(gap, 0.1 * kMillimetre);
}

TEST(Distance, AnEffectAndItsFloorAreTheSame100KilometresOut) {
  expect_the_same_far_away([](Surroundings /*unused*/, Position place) { return place.y; });
}

TEST(Distance, SoAreCollidersAndZones) {
  expect_the_same_far_away([](Surroundings around, Position place) {
    EXPECT_TRUE(around.add(Plane{place, {0.2f, 1, 0}}));
    EXPECT_TRUE(around.add(Sphere{place + Vec3{1, 0, 1}, 0.7f}));
    EXPECT_TRUE(around.add(
        Zone{.volume = Sphere{place, 5}, .flow = Zone::Flow::Radial, .strength = 2, .falloff = 1}));
    return kNoFloor;
  });
}

}  // namespace
}  // namespace mote::testing
