// It shows most under the thread sanitizer.
#include <latch>
#include <thread>

#include "mote/bake.h"
#include "mote/pack.h"
#include "support/host.h"
#include "support/records.h"
#include "support/take.h"
#include "world/rehearsal.h"

namespace mote::testing {
namespace {

// Enough particles to be shared out among jobs.
constexpr const char* kCrowd = R"(
crowd:
  layers:
    - {kind: smoke, count: 5000, turbulence: 1}
    - {kind: spark, count: 5000, spread: 180, speed: 9, collide: true, from: {shape: mesh}}
)";

struct SharedAssets {
  Library library = Library::builtin();
  Pack pack;
  DistanceField field = *DistanceField::bake(kCorners, kTetrahedron, 8);
};

std::vector<std::uint32_t> play_with(const SharedAssets& assets) {
  ThreadJobs jobs(3);
  World world({.jobs = &jobs});
  EXPECT_TRUE(world.surroundings().add(BakedMesh{assets.field, {0, -1.2, 0}}));
  EXPECT_TRUE(world.surroundings().add(Zone{.volume = Sphere{}, .strength = 3}));
  const std::array effects{assets.library["crowd"], assets.library["explosion"],
                           assets.library["torch"], assets.pack["test"]};
  for (const Effect& effect : effects) {
    EXPECT_EQ(world.set_mesh(world.start(effect), kCorners, kTetrahedron), Status::Ok);
  }
  DrawList list;
  for (int frame = 0; frame < 4; ++frame) {
    EXPECT_EQ(world.step(0.02), Status::Ok);
    EXPECT_EQ(world.collect(kOnlooker, list), Status::Ok);
  }
  EXPECT_EQ(world.restore(snapshot_of(world), effects), Status::Ok);
  EXPECT_GT(jobs.runs(), 4U);
  return bits_of(list);
}

TEST(Threads, WorldsShareEffectsPacksFieldsAndBuiltInsThatAreYetToBeCompiled) {
  SharedAssets assets;
  ASSERT_TRUE(assets.library.load_text(std::string(kEveryFeature) + kCrowd));
  ThreadJobs jobs(3);
  ASSERT_EQ(assets.pack.load(
                take(bake(assets.library, std::array{std::string("test")}, {.jobs = &jobs}))),
            Status::Ok);

  std::array<std::vector<std::uint32_t>, 3> seen;
  {
    std::latch ready(std::ssize(seen));
    std::vector<std::jthread> threads;
    threads.reserve(seen.size());
    for (std::vector<std::uint32_t>& bits : seen) {
      threads.emplace_back([&] {
        ready.arrive_and_wait();
        bits = play_with(assets);
      });
    }
  }
  const std::vector<std::uint32_t> alone = play_with(assets);
  for (const std::vector<std::uint32_t>& bits : seen) {
    EXPECT_TRUE(bits == alone);
  }
}

}  // namespace
}  // namespace mote::testing
