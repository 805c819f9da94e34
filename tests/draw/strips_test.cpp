#include <algorithm>
#include <cmath>

#include "draw/view.h"

namespace mote::testing {
namespace {

using Strips = AtAnyFrameRate;
INSTANTIATE_TEST_SUITE_P(Rates, Strips, frame_rates());

struct Piece {
  Vec3 head;
  Vec3 tail;
};

std::vector<Piece> pieces_of(const DrawData& data) {
  std::vector<Piece> pieces;
  for (const ParticleRecord& record : data.records) {
    if (data.materials[record.material].geometry == Geometry::Strip) {
      pieces.push_back({place_of(data, data.points[first_point(record)]),
                        place_of(data, data.points[first_point(record) + 1])});
    }
  }
  return pieces;
}

float longest(const std::vector<Piece>& pieces) {
  float most = 0;
  for (const Piece& piece : pieces) {
    most = std::max(most, length(piece.head - piece.tail));
  }
  return most;
}

TEST_P(Strips, RibbonsNeverJoinStrangersAndAreGoneALifeAfterTheyStop) {
  View view(one_layer("kind: ribbon, rate: 40, life: 0.5"), GetParam());
  const Instance upper = view.start({.position = {0, 1, 0}});
  const Instance lower = view.start({.position = {0, -1, 0}});
  view.run_until(3, [&](double time) {
    view.world.move(upper, {.position = {time, 1, 0}});
    view.world.move(lower, {.position = {time, -1, 0}});
  });
  const std::vector<Piece> pieces = pieces_of(view.collect());
  EXPECT_EQ(pieces.size(), view.counts().alive - 2);
  for (const Piece& piece : pieces) {
    EXPECT_TRUE(is_near(piece.head - piece.tail, {0.025f, 0, 0}));
  }
  view.world.stop(upper);
  view.world.stop(lower);
  view.run_until(3.501);
  EXPECT_TRUE(view.collect().records.empty());
}

TEST(Ribbon, ATeleportARestartAndALoopEachBeginAnother) {
  View view(one_layer("kind: ribbon, rate: 20, velocity: [0, 1, 0]"));
  const Instance instance = view.start({.position = {-10, 0, 0}});
  view.run_until(0.5);
  view.world.teleport(instance, {.position = {10, 0, 0}});
  view.run_until(1);
  view.world.restart(instance);
  view.run_until(1.5);
  EXPECT_NEAR(longest(pieces_of(view.collect())), 0.05, kMillimetre);

  View looping(one_layer("kind: ribbon, count: 5, offset: [id % 5, time * 5, 0]", "loop: 1"));
  looping.start();
  looping.run_until(2.5);
  EXPECT_EQ(pieces_of(looping.collect()).size(), 3 * 4U);
}

TEST(Ribbon, TheTurnsOfALoopAreStillApartAfterAMonth) {
  View view(
      one_layer("kind: ribbon, life: 0.34, bursts: [{count: 1, repeat: 5, every: 0.02}], "
                "velocity: [0, 1, 0]",
                "loop: 0.1"));
  view.start();
  for (int day = 0; day < 30; ++day) {
    view.world.step(86'400);
    view.world.step(day == 0 ? 0.09 : 0);
    // Three whole turns, and the last two births of the one before.
    ASSERT_EQ(pieces_of(view.collect()).size(), 3 * 4U + 1) << day;
  }
}

TEST(Ribbon, AShiftOfTheOriginMovesRibbonsAndTrails) {
  for (const char* keys : {"kind: ribbon, rate: 20", "count: 1, trail: 0.5"}) {
    View view(one_layer(std::string(keys) + ", velocity: [1, 0, 0]"));
    view.start();
    view.run_until(1);
    const Vec3 before = place_of(view.collect(), view.collect().points.back());
    view.world.shift({0, 5, 0});
    const DrawData after = view.collect();
    EXPECT_TRUE(is_near(place_of(after, after.points.back()), before + Vec3{0, 5, 0}));
  }
}

TEST(Ribbon, StrandsTakeTheBirthsInTurn) {
  View view(one_layer("kind: ribbon, count: 8, offset: [id, id % 2, 0], ribbon: {strands: 2}"));
  const std::vector<Piece> pieces = pieces_of(view.after(0));
  ASSERT_EQ(pieces.size(), 6U);
  for (const Piece& piece : pieces) {
    EXPECT_TRUE(is_near(piece.head - piece.tail, {2, 0, 0}));
  }
}

TEST(Ribbon, WidthColourAndTextureRunFromItsHeadToItsTail) {
  const std::string keys =
      "kind: ribbon, count: 5, offset: [id, 0, 0], radius: 2, ribbon: {"
      "width: [1, 0.5], color: [[4, 0, 0], [0, 0, 2]], opacity: [1, 0]";
  View stretched(one_layer(keys + "}"));
  View tiled(one_layer(keys + ", tile: 0.5}"));
  const DrawData data = stretched.after(0);
  const DrawData tiles = tiled.after(0);
  ASSERT_EQ(data.points.size(), 5U);
  for (std::size_t index = 0; index < 5; ++index) {
    const float along = static_cast<float>(index) / 4;
    const StripPoint& point = data.points[index];
    EXPECT_TRUE(is_near(place_of(data, point), {4 - 4 * along, 0, 0}));
    EXPECT_NEAR(std::abs(to_float(point.side[1])), 2 - along, 2e-3);
    EXPECT_TRUE(is_near(to_vector(point.color), {4 - 4 * along, 0, 2 * along}, 4e-3));
    EXPECT_NEAR(to_float(point.color[3]), 1 - along, 1e-3);
    EXPECT_NEAR(point.u, along, 1e-5);
    EXPECT_NEAR(tiles.points[index].u, 8 * along, 1e-4);
  }
}

TEST(Ribbon, ATileLaidByTheMetreStaysWhereItWasLaid) {
  View view(one_layer("kind: ribbon, perMeter: 10, life: 0.5, ribbon: {tile: 0.7}"));
  const Instance instance = view.start();
  for (const double until : {1.0, 1.37, 2.11}) {
    view.run_until(until, [&](double time) {
      view.world.move(instance, {.position = {3 * time, 0, 0}});
    });
    const DrawData data = view.collect();
    const StripPoint& point = data.points[3];
    EXPECT_NEAR(std::remainder(point.u + place_of(data, point).x / 0.7, 1), 0, 0.01);
  }
}

TEST(Ribbon, ABladeSpansFromHiltToTipAndACoarseSwingIsRounded) {
  View view(
      one_layer("kind: ribbon, count: 7, offset: 'vec(cos(id / 2), sin(id / 2), 0)', "
                "ribbon: 'vec(cos(id / 2), sin(id / 2), 0) * 2'"));
  const DrawData data = view.after(0);
  ASSERT_GT(data.points.size(), 20U);
  // The first and last steps have a neighbour on only one side. Straight ones would be 3% short.
  for (const StripPoint& point : data.points.subspan(4, data.points.size() - 8)) {
    EXPECT_NEAR(length(place_of(data, point) + to_vector(point.side)), 1, 0.005);
    EXPECT_NEAR(length(place_of(data, point) - to_vector(point.side)), 3, 0.015);
  }
}

TEST(Ribbon, AFlatOneLiesLevelWhateverTheCamera) {
  View view(one_layer("kind: ribbon, count: 3, offset: [id, 0, 0], radius: 1, flat: true"));
  for (const StripPoint& point : view.after(0).points) {
    EXPECT_NEAR(std::abs(to_float(point.side[2])), 1, 1e-3);
  }
}

TEST_P(Strips, ATrailFollowsThePathForJustItsLength) {
  View view(one_layer("count: 1, velocity: [3, 8, 0], gravity: [0, -10, 0], trail: 0.5"),
            GetParam());
  const DrawData data = view.after(1.234);
  for (const StripPoint& point : data.points) {
    const Vec3 place = place_of(data, point);
    const double time = place.x / 3;
    // A chord of the parabola over one of its ten steps lies 3 mm inside it.
    EXPECT_NEAR(place.y, 8 * time - 5 * time * time, 4 * kMillimetre);
  }
  EXPECT_NEAR(place_of(data, data.points.front()).x, 3 * 1.234, kMillimetre);
  EXPECT_NEAR(place_of(data, data.points.back()).x, 3 * 0.734, kMillimetre);
}

TEST(Trail, AYoungOneBeginsWhereItWasBornAndOneHugeStepGivesTheSame) {
  View young(one_layer("count: 1, offset: [1, 0, 0], velocity: [1, 0, 0], trail: 5"));
  const DrawData data = young.after(1.2);
  EXPECT_TRUE(is_near(place_of(data, data.points.back()), {1, 0, 0}));

  View leaping(one_layer("count: 1, velocity: [3, 8, 0], gravity: [0, -10, 0], trail: 1"), 0.5);
  const DrawData leapt = leaping.after(2);
  EXPECT_TRUE(is_near(place_of(leapt, leapt.points.back()), {3, 3, 0}));
}

TEST(Trail, ItGoesAlongWithAWrapAndWithALocalFrame) {
  View rain(one_layer("count: 20, box: 1, wrap: true, velocity: [3, 0, 0], trail: 0.1"));
  EXPECT_NEAR(longest(pieces_of(rain.after(2))), 0.03, kMillimetre);

  View local(one_layer("count: 1, space: local, velocity: [1, 0, 0], trail: 1"));
  const Instance instance = local.play();
  local.run_until(2);
  local.world.teleport(instance, {.position = {0, 3, 0}, .axes = Axes{{0, 1, 0}, {-1, 0, 0}}});
  local.run_until(2.01);
  const DrawData data = local.collect();
  EXPECT_TRUE(is_near(place_of(data, data.points.back()), {0, 4.01f, 0}));
}

TEST(Trail, ItIsDrawnWhileItsParticleIsOutOfView) {
  View view(one_layer("count: 1, velocity: [100, 0, 0], trail: 2"));
  const DrawData data = view.after(1);
  EXPECT_EQ(pieces_of(data).size(), data.records.size());
  EXPECT_FALSE(data.records.empty());
}

TEST(Beam, ItJoinsTheParticleToAPointThatTheHostMoves) {
  View view(one_layer("kind: beam, count: 1, offset: [1, 0, 0], beam: {to: target, arc: 0.25}",
                      "parameters: {target: [5, 0, 0]}"));
  const Instance instance = view.play({.position = {0, 2, 0}});
  view.run_until(0.1);
  view.world.set(instance, {"target", Vec3{9, 0, 0}});
  view.run_until(0.2);
  const DrawData data = view.collect();
  ASSERT_EQ(data.points.size(), 33U);
  EXPECT_TRUE(is_near(place_of(data, data.points[0]), {1, 2, 0}));
  EXPECT_TRUE(is_near(place_of(data, data.points[16]), {5, 4, 0}));
  EXPECT_TRUE(is_near(place_of(data, data.points[32]), {9, 2, 0}));
}

TEST(Beam, LightningKeepsItsEndsAndChangesOnlyWhenItFlickers) {
  View view(one_layer(
      "kind: beam, count: 1, beam: {to: [10, 0, 0], jag: 0.1, flicker: 10, branches: 3}"));
  view.play();
  std::vector<Vec3> middles;
  for (const double time : {0.01, 0.09, 0.11}) {
    view.run_until(time);
    const DrawData data = view.collect();
    ASSERT_EQ(data.points.size(), 33U + 3 * 17);
    EXPECT_TRUE(is_near(place_of(data, data.points[0]), {0, 0, 0}));
    EXPECT_TRUE(is_near(place_of(data, data.points[32]), {10, 0, 0}));
    for (const std::size_t root : {33, 50, 67}) {
      EXPECT_EQ(std::ranges::count(data.points.first(33), data.points[root].position,
                                   &StripPoint::position),
                1);
    }
    middles.push_back(place_of(data, data.points[16]));
    EXPECT_NEAR(middles.back().x, 5, kMillimetre);
  }
  EXPECT_EQ(middles[0], middles[1]);
  EXPECT_GT(length(middles[2] - middles[1]), 0.05);
}

}  // namespace
}  // namespace mote::testing
