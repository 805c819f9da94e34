// A host's mistakes are refused or harmless.
#include <cmath>
#include <functional>
#include <limits>

#include "mote/vertices.h"
#include "support/random_effect.h"
#include "support/records.h"
#include "world/rehearsal.h"

namespace mote::testing {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
constexpr float kInfinity = std::numeric_limits<float>::infinity();

void expect_stale(World& world, Instance handle) {
  for (const Status status :
       {world.move(handle, {}), world.teleport(handle, {}), world.set(handle, {"heat", 2.0f}),
        world.set_mesh(handle, kCorners, kTetrahedron), world.stop(handle), world.kill(handle),
        world.restart(handle), world.seek(handle, 1), world.set_time_scale(handle, 2)}) {
    EXPECT_EQ(status, Status::StaleInstance);
  }
  EXPECT_EQ(world.time(handle), 0);
  EXPECT_EQ(world.alive(handle), 0U);
  EXPECT_FALSE(world.is_playing(handle) || world.live_bounds(handle) ||
               world.declared_bounds(handle) || world.baked_bounds(handle));
}

TEST(Mistakes, NoHandleButThoseOfTheHostsLiveInstancesReachesAnything) {
  Stage stage(kEveryFeature);
  stage.play();
  stage.run_until(2);
  const Instance live = stage.start();
  stage.run_until(2.25);
  ASSERT_GT(stage.world.counts().instances, 1U) << "its events have started some";
  const std::vector<std::byte> before = snapshot_of(stage.world);
  for (const std::uint32_t index : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U, ~0U}) {
    for (std::uint32_t generation = 0; generation < 20; ++generation) {
      if (Instance{index, generation} != live) {
        expect_stale(stage.world, {index, generation});
      }
    }
  }
  EXPECT_TRUE(snapshot_of(stage.world) == before);
}

std::vector<Spot> spots_with(float bad) {
  return {{.position = {bad, 0, 0}},
          {.position = {0, 0, bad}},
          {.normal = {0, bad, 0}},
          {.velocity = {0, 0, bad}},
          {.scale = bad},
          {.floor = std::abs(bad)},
          {.axes = Axes{.y = {0, bad, 0}}}};
}

std::vector<Camera> cameras_with(float bad) {
  return {{.position = {bad, 0, 0}}, {.forward = {0, bad, 0}},
          {.up = {0, 0, bad}},       {.fov = bad},
          {.ortho_height = bad},     {.aspect = bad},
          {.near_plane = bad},       {.far_plane = -std::abs(bad)}};
}

TEST(Mistakes, WhatIsNotFiniteIsRefusedByEveryCallAndChangesNothing) {
  Stage stage(kEveryFeature);
  World& world = stage.world;
  const Instance live = stage.start();
  stage.run_until(0.1);
  const std::vector<std::byte> before = snapshot_of(world);
  DrawList list;
  for (const float bad : {kNan, kInfinity, -kInfinity}) {
    const Vec3 corners[] = {{}, {1, 0, 0}, {0, 1, 0}, {0, 0, bad}};
    std::vector statuses{world.step(bad),
                         world.step(1, {0, bad, 0}),
                         world.shift({0, 0, bad}),
                         world.set(live, {"heat", bad}),
                         world.set(live, {"lean", Vec3{0, 0, bad}}),
                         world.set_mesh(live, corners, kTetrahedron),
                         world.seek(live, bad),
                         world.seek(live, 1, bad),
                         world.set_time_scale(bad),
                         world.set_time_scale(live, bad),
                         world.hit_stop(bad),
                         world.hit_stop(1, bad),
                         world.set_quality(Quality::Low, bad),
                         world.set_gravity({bad, 0, 0}),
                         world.surroundings().wake({.radius = bad})};
    for (const Spot& spot : spots_with(bad)) {
      statuses.insert(statuses.end(), {world.move(live, spot), world.teleport(live, spot)});
    }
    for (const Camera& camera : cameras_with(bad)) {
      statuses.insert(statuses.end(),
                      {world.collect(camera, list), world.set_viewers({&camera, 1})});
    }
    for (std::size_t call = 0; call < statuses.size(); ++call) {
      EXPECT_EQ(statuses[call], Status::InvalidArgument) << "call " << call << " with " << bad;
    }
  }
  EXPECT_TRUE(snapshot_of(world) == before);
}

TEST(Mistakes, ASpeedPastTheLimitIsHeldToItAndAZeroNormalIsUp) {
  Stage stage(one_layer("count: 1, speed: 2, inherit: 1"));
  stage.play({.normal = {}, .velocity = {-3e38f, 0, 0}});
  stage.run_until(0);
  EXPECT_TRUE(is_near(stage.only_particle().velocity, {-1e6, 2, 0}));
}

TEST(Mistakes, TimeScalesMoveAnInstanceByADayAtMostInAStep) {
  Stage stage(one_layer("count: 3, rate: 10, life: 0.0001", "loop: 0.001"));
  const Instance instance = stage.start();
  stage.world.set_time_scale(1000);
  stage.world.set_time_scale(instance, 1000);
  ASSERT_EQ(stage.world.step(86'400), Status::Ok);
  EXPECT_EQ(stage.world.time(instance), 86'400);
  EXPECT_EQ(stage.counts().born, 3 * 86'400'001ULL + 864'001);
}

// NOLINTBEGIN(bugprone-use-after-move)
TEST(Mistakes, WhatWasMovedFromIsEmptyAndCanBeGivenAnotherValue) {
  Stage stage(kEveryFeature);
  Effect effect = stage.library["test"];
  const Instance instance = stage.start();
  Surroundings around = stage.world.surroundings();
  stage.run_until(0.1);
  DrawList list;
  stage.world.collect(kOnlooker, list);

  World& emptied = stage.world;
  World world = std::move(emptied);
  const Effect kept = std::move(effect);
  const DrawList full = std::move(list);
  const Library library = std::move(stage.library);
  EXPECT_TRUE(world.is_playing(instance) && around.add(Plane{}) && !full.data().records.empty());
  EXPECT_FALSE(stage.library["test"] || world.play(effect) || emptied.start(kept));
  EXPECT_TRUE(effect.name().empty() && list.data().records.empty());

  expect_stale(emptied, instance);
  for (const Status status :
       {emptied.step(1), emptied.collect(kOnlooker, list), emptied.set_gravity({}),
        emptied.set_viewers({}), emptied.save({}), emptied.restore(snapshot_of(world)),
        emptied.surroundings().add(Plane{}).error(), emptied.surroundings().wake({}),
        emptied.surroundings().set_ray_caster(nullptr)}) {
    EXPECT_EQ(status, Status::OutOfMemory);
  }
  emptied.clear();
  EXPECT_TRUE(take_stock(emptied).empty() && emptied.events().empty() &&
              emptied.finished().empty());

  emptied = std::move(world);
  list = DrawList();
  EXPECT_EQ(emptied.collect(kOnlooker, list), Status::Ok);
  EXPECT_EQ(bits_of(list), bits_of(full));

  VertexList first(default_allocator(), 512);
  ASSERT_EQ(first.expand(list.data()), Status::Ok);
  VertexList second = std::move(first);
  EXPECT_TRUE(first.data().vertices.empty());
  first = std::move(second);
  EXPECT_FALSE(first.data().vertices.empty());
}
// NOLINTEND(bugprone-use-after-move)

// A host whose numbers are often at the ends of a float, or of a call's range.
class RecklessHost {
 public:
  RecklessHost(World& world, Effect effect, std::uint32_t seed)
      : world_(world), effect_(std::move(effect)), dice_(seed) {}

  void play_frame(DrawList& list) {
    if (instances_.empty() || dice_.one_in(4)) {
      instances_.push_back(world_.start(effect_, spot()));
    }
    for (int call = 0; call < 3; ++call) {
      dice_.one_in(3) ? furnish() : steer(dice_.pick(instances_));
    }
    world_.step(dice_.pick(std::array{0.0, 1e-300, 2e-6, 0.016, 0.016, 0.1}), vector());
    world_.collect(camera(), list, {.velocities = dice_.one_in(2)});
  }

  const std::vector<Instance>& instances() const { return instances_; }

 private:
  float size() {
    constexpr std::array kEnds{0.0f, 1e-45f, 1e-30f, 1e-6f, 1e3f, 1e6f, 1e12f, 1e20f, 3e38f};
    return dice_.one_in(4) ? dice_.pick(kEnds) : static_cast<float>(dice_.between(0.1, 2));
  }
  float number() { return size() * (dice_.one_in(2) ? 1.0f : -1.0f); }
  Vec3 vector() { return {number(), number(), number()}; }
  Position place() { return Position{} + vector(); }

  Spot spot() {
    return {place(),
            vector(),
            vector(),
            size(),
            dice_.one_in(2) ? kNoFloor : number(),
            dice_.one_in(3) ? std::optional(Axes{vector(), vector(), vector()}) : std::nullopt};
  }

  Camera camera() {
    return dice_.one_in(2) ? kOnlooker
                           : Camera{place(),
                                    vector(),
                                    vector(),
                                    size() * 80,
                                    dice_.one_in(2) ? 0 : size(),
                                    size(),
                                    number(),
                                    dice_.one_in(2) ? kInfinity : size() * 100};
  }

  void steer(Instance instance) {
    const Vec3 corners[] = {vector(), vector(), vector(), vector()};
    const Camera viewer = camera();
    const std::function<Status()> calls[] = {
        [&] { return world_.move(instance, spot()); },
        [&] { return world_.move(instance, spot()); },
        [&] { return world_.teleport(instance, spot()); },
        [&] {
          return world_.set(instance, {"heat", number()});
        },
        [&] {
          return world_.set(instance, {"lean", vector()});
        },
        [&] { return world_.set_mesh(instance, corners, kTetrahedron); },
        [&] { return world_.set_time_scale(instance, std::min(size(), 9.0f)); },
        [&] { return world_.seek(instance, std::min(size(), 0.3f), std::max(size(), 0.02f)); },
        [&] { return world_.set_gravity(vector()); },
        [&] {
          return world_.set_viewers({&viewer, dice_.below(2)});
        },
        [&] { return world_.shift(place()); },
    };
    calls[dice_.below(std::size(calls))]();
  }

  void furnish() {
    const float heights[] = {number(), number(), number(), number()};
    const Vec3 corners[] = {vector(), vector(), vector(), vector()};
    const auto field = DistanceField::bake(corners, kTetrahedron, 4);
    const OrientedBox box{place(), {size(), size(), size()}, vector(), vector()};
    const std::array<Collider, 6> colliders{
        Plane{place(), vector()},
        Sphere{place(), size()},
        Capsule{place(), place(), size()},
        box,
        HeightField{place(), size(), size(), 2, 2, heights},
        BakedMesh{field ? *field : DistanceField(), place(), vector(), vector(), size()}};
    const Zone zone{static_cast<Zone::Kind>(dice_.below(3)),
                    box,
                    static_cast<Zone::Flow>(dice_.below(4)),
                    vector(),
                    number(),
                    size(),
                    size()};
    static_cast<void>(world_.surroundings().add(dice_.pick(colliders)));
    static_cast<void>(world_.surroundings().add(zone));
  }

  World& world_;
  Effect effect_;
  Dice dice_;
  std::vector<Instance> instances_;
};

bool is_finite(Position place) {
  return std::isfinite(place.x + place.y + place.z);
}

bool is_finite(Vec3 v) {
  return is_finite(Position{} + v);
}

void expect_finite(World& world, std::span<const Instance> instances) {
  for (const ParticleState& particle : take_stock(world)) {
    ASSERT_TRUE(is_finite(particle.position) && is_finite(particle.velocity) &&
                std::isfinite(particle.radius))
        << "a particle of " << particle.effect << ", layer " << particle.layer;
  }
  for (const Event& event : world.events()) {
    ASSERT_TRUE(is_finite(event.position) && is_finite(event.velocity) && is_finite(event.normal));
  }
  for (const Instance instance : instances) {
    const Bounds bounds = world.declared_bounds(instance).value_or(Bounds{});
    ASSERT_TRUE(is_finite(bounds.min) && is_finite(bounds.max));
  }
}

void expect_finite(const DrawData& data, VertexList& triangles) {
  expect_whole(data);
  for (const ParticleRecord& record : data.records) {
    ASSERT_TRUE(is_finite(record.position)) << "a record of material " << record.material;
  }
  ASSERT_EQ(triangles.expand(data, {.flat_decals = true}), Status::Ok);
  for (const PlainVertex& vertex : triangles.data().vertices) {
    ASSERT_TRUE(is_finite(vertex.position)) << "a vertex";
  }
}

void play_recklessly(std::uint32_t seeds) {
  const Stage stage(kEveryFeature);
  VertexList triangles(default_allocator(), 512);
  std::uint64_t born = 0;
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    World world({.max_particles = 300, .fixed_step = seed % 4 == 0 ? 0.02 : 0});
    DrawList list;
    RecklessHost host(world, stage.library["test"], seed);
    for (int frame = 0; frame < 25; ++frame) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", frame " + std::to_string(frame));
      host.play_frame(list);
      expect_finite(world, host.instances());
      expect_finite(list.data(), triangles);
      ASSERT_FALSE(::testing::Test::HasFailure());
    }
    born += world.counts().particles.born;
    ASSERT_EQ(world.restore(snapshot_of(world)), Status::Ok) << "seed " << seed;
  }
  EXPECT_GT(born, 100 * seeds);
}

TEST(Mistakes, WhateverNumbersAreAcceptedAllThatComesBackIsFinite) {
  play_recklessly(100);
}

TEST(MistakesSlow, DISABLED_ItIsForManyMoreSeeds) {
  play_recklessly(2000);
}

}  // namespace
}  // namespace mote::testing
