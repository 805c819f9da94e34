#include "support/host.h"

#include <array>
#include <cmath>

#include "scene/wall.h"

namespace mote::testing {
namespace {

constexpr std::array<float, 9> kHills{0, 1, 0, 0.5f, -1, 1, 0, 0.3f, 0};
constexpr std::array<Vec3, 3> kCorners{{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}};
constexpr std::array<std::uint32_t, 3> kTriangle{0, 1, 2};

std::string busy_effect(int count) {
  return one_layer("count: " + std::to_string(count) +
                   ", from: {shape: mesh}, speed: [1, 9], spread: 180, gravity: 1, drag: 0.3, "
                   "turbulence: 1, turbulenceOctaves: 3, maxSpeed: 7, spin: 1, "
                   "collide: {bounce: [0, 0.8], friction: [0, 1], radius: [0, 0.1]}");
}

// Whether the world took it all.
bool furnish(World& world, Wall& wall) {
  Surroundings around = world.surroundings();
  return around.add(HeightField{{-3, -2, -3}, 3, 3, 3, 3, kHills}) &&
         around.add(Sphere{{1, 1, 0}, 0.7f}) && around.add(Capsule{{-1, 0, 0}, {0, 2, 1}, 0.3f}) &&
         around.add(OrientedBox{{0, 0, -2}, {1, 1, 0.1f}, {1, 1, 1}}) &&
         around.add(Plane{{2, 0, 0}, {-1, 0.2f, 0}}) &&
         around.add(Zone{Zone::Kind::Wind, OrientedBox{}, Zone::Flow::Vortex, {1, 2, 0}, 5, 1}) &&
         around.add(Zone{.volume = Sphere{{}, 3},
                         .flow = Zone::Flow::Radial,
                         .strength = 20,
                         .duration = 0.4f}) &&
         around.set_ray_caster(&wall) == Status::Ok;
}

std::vector<std::uint32_t> bits_after_a_busy_second(const WorldOptions& options, bool has_company) {
  constexpr int kCount = 4500;
  Wall wall({{0, 0, 2}, {0, 0, -1}});
  Stage stage(busy_effect(kCount), kUneven, options);
  EXPECT_TRUE(furnish(stage.world, wall));
  EXPECT_EQ(stage.world.set_mesh(stage.play({.floor = -2.5}), kCorners, kTriangle), Status::Ok);
  if (has_company) {
    stage.play({.position = {1, 0.5, -1}, .scale = 2}, 5);
  }
  stage.run_until(0.8);
  EXPECT_EQ(stage.world.surroundings().set_ray_caster(nullptr), Status::Ok);
  stage.run_until(1);
  std::vector<ParticleState> particles = stage.particles();
  particles.resize(kCount);
  return bits_of(particles);
}

TEST(Surroundings, GiveTheSameBitsOnAnyInstructionSetOrThreadsAndInAnyCompany) {
  const auto expected = bits_after_a_busy_second({.simd = Simd::Scalar}, false);
  for (const Simd simd : {Simd::Sse4, Simd::Avx2, Simd::Avx512, Simd::Neon}) {
    if (is_supported(simd)) {
      EXPECT_TRUE(bits_after_a_busy_second({.simd = simd}, false) == expected);
    }
  }
  ThreadJobs jobs(3);
  EXPECT_TRUE(bits_after_a_busy_second({.jobs = &jobs}, true) == expected);
  EXPECT_GT(jobs.runs(), 0U);
}

TEST(Surroundings, AllocateNothingInASteadyFrame) {
  WatchedAllocator allocator;
  Wall wall({{0, 0, 2}, {0, 0, -1}});
  Stage stage(busy_effect(300), 60, {.allocator = &allocator});
  ASSERT_TRUE(furnish(stage.world, wall));
  const auto ball = placed(stage.world.surroundings().add(Sphere{}));
  const Instance instance = stage.play();
  const auto animate = [&](double time) {
    EXPECT_EQ(stage.world.surroundings().update(ball, Sphere{{time, 0, 0}}), Status::Ok);
    EXPECT_EQ(stage.world.set_mesh(instance, kCorners, kTriangle), Status::Ok);
  };
  stage.run_until(0.2, animate);
  const std::size_t calls = allocator.calls();
  stage.run_until(1, animate);
  EXPECT_EQ(allocator.calls(), calls);
}

TEST(Surroundings, SurviveEveryFailedAllocation) {
  Stage source(busy_effect(20));
  for (std::size_t allowed = 0;; ++allowed) {
    WatchedAllocator allocator;
    allocator.fail_after(allowed, 1);
    Wall wall({{0, 0, 2}, {0, 0, -1}});
    World world({.allocator = &allocator});
    bool is_whole = furnish(world, wall);
    is_whole &=
        world.set_mesh(world.play(source.library["test"]), kCorners, kTriangle) == Status::Ok;
    is_whole &= world.step(0.1) == Status::Ok;
    if (allocator.refusals() == 0) {
      EXPECT_TRUE(is_whole);
      break;
    }
    EXPECT_EQ(world.counts().particles.born, world.counts().particles.alive);
  }
}

TEST(RayCasts, ComeInLargeBatchesAndLeaveNoParticleOut) {
  ThreadJobs jobs(2);
  Wall wall({{0, 5, 0}, {0, -1, 0}});
  Stage stage(one_layer("count: 20000, speed: 100, spread: 40, collide: true"), 30,
              {.jobs = &jobs});
  stage.world.surroundings().set_ray_caster(&wall);
  stage.play();
  stage.run_until(0.2);
  EXPECT_EQ(wall.largest_batch, RayCaster::kMaxRays);
  EXPECT_EQ(share_of(stage.particles(), [](const auto& p) { return p.position.y < 5; }), 1);
}

TEST(RayCasts, AParticleRestsOnTheHostsGeometryUntilItIsWoken) {
  Wall wall({});
  Stage stage(one_layer("count: 1, gravity: 1, collide: {bounce: 0}"));
  stage.world.surroundings().set_ray_caster(&wall);
  stage.play({.position = {0, 1, 0}});
  stage.play({.position = {9, 1, 0}});
  stage.run_until(1);
  wall.plane.point.y = -1;
  EXPECT_EQ(stage.world.surroundings().wake({{}, 2}), Status::Ok);
  stage.run_until(2);
  EXPECT_TRUE(is_near(stage.particles()[0].position, {0, -1, 0}));
  EXPECT_TRUE(is_near(stage.particles()[1].position, {9, 0, 0}));
}

TEST(HostMeshes, BirthsAreUniformByAreaAndOnlyForTheirInstance) {
  Stage stage(one_layer("count: 40000, from: {shape: mesh, size: 2}"));
  const std::array<Vec3, 5> corners{{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {-3, 0, 0}, {0, 0, 1}}};
  const std::array<std::uint32_t, 9> indices{0, 1, 2, 2, 4, 0, 0, 3, 4};
  ASSERT_EQ(stage.world.set_mesh(stage.play(), corners, indices), Status::Ok);
  stage.play({.position = {0, 7, 0}});
  stage.run_until(0.1);
  std::vector<ParticleState> particles = stage.particles();
  EXPECT_TRUE(is_near(particles.back().position, {0, 7, 0}));
  particles.resize(40000);
  EXPECT_NEAR(share_of(particles, [](const auto& p) { return p.position.x > 0; }), 0.25, 0.01);
  EXPECT_NEAR(share_of(particles, [](const auto& p) { return p.position.z > 1; }), 0.25, 0.01);
}

TEST(HostMeshes, AnAnimatedOneLeavesItsBirthsAlongTheWay) {
  Stage stage(one_layer("rate: 100, from: {shape: mesh}"), 30);
  const Instance instance = stage.start();
  const auto pose = [&](double time) {
    const Vec3 up{0, static_cast<float>(3 * time), 0};
    const std::array corners{kCorners[0] + up, kCorners[1] + up, kCorners[2] + up};
    EXPECT_EQ(stage.world.set_mesh(instance, corners, kTriangle), Status::Ok);
  };
  pose(0);
  stage.run_until(0);
  stage.run_until(1, pose);
  for (const ParticleState& particle : stage.particles()) {
    EXPECT_NEAR(particle.position.y, 0.03 * particle.id, kMillimetre);
  }
}

TEST(HostMeshes, BadOnesAreRefused) {
  Stage stage(one_layer("rate: 1, from: {shape: mesh}"));
  const Instance instance = stage.start();
  const std::array<Vec3, 3> holed{{{0, NAN, 0}}};
  World& world = stage.world;
  EXPECT_EQ(world.set_mesh(instance, holed, kTriangle), Status::InvalidArgument);
  EXPECT_EQ(world.set_mesh(instance, std::span(kCorners).first(2), kTriangle),
            Status::InvalidArgument);
  EXPECT_EQ(world.set_mesh(instance, kCorners, std::span(kTriangle).first(2)),
            Status::InvalidArgument);
  EXPECT_EQ(world.set_mesh({}, kCorners, kTriangle), Status::StaleInstance);
}

}  // namespace
}  // namespace mote::testing
