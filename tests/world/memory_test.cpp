// A program of its own, since it replaces the global heap to count its calls.
#include <atomic>
#include <cstdlib>
#include <new>

#include "mote/direct.h"
#include "support/host.h"
#include "support/stage.h"

namespace {

std::atomic<std::size_t> heap_calls = 0;

}  // namespace

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++heap_calls;
  return std::malloc(bytes);
}

void* operator new(std::size_t bytes) {
  return operator new(bytes, std::nothrow);
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}

void* operator new(std::size_t bytes, std::align_val_t alignment,
                   const std::nothrow_t& /*tag*/) noexcept {
  ++heap_calls;
  const auto step = static_cast<std::size_t>(alignment);
  return std::aligned_alloc(step, (bytes + step - 1) / step * step);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

namespace mote::testing {
namespace {

constexpr Camera kCamera{.position = {0, 1, 9}};

constexpr const char* kEffects = R"(
test:
  layers:
    - {kind: smoke, rate: 3000, life: [0.5, 1], turbulence: 1}
    - {kind: glow, rate: 5000, life: [0.3, 0.9], sort: false}
    - {kind: spark, rate: 240, life: 0.5, onDeath: ash}
    - {kind: ring, rate: 100, life: 0.2, capacity: 5, whenFull: drop}
small:
  layers:
    - {kind: spark, rate: 60, life: 0.05, onDeath: ash}
    - {kind: sprite, rate: 90, life: 0.04, capacity: 2, whenFull: drop, sort: false}
ash: {layers: [{kind: flake, count: 2, life: 0.25}]}
)";

// Calls of the host's allocator and of the global heap in 300 frames, after as many to warm up.
template <class Frame>
std::size_t allocations_once_warm(const WatchedAllocator& allocator, Frame frame) {
  std::size_t before = 0;
  for (int index = 0; index < 600; ++index) {
    before = index == 300 ? allocator.calls() + heap_calls : before;
    frame();
  }
  return allocator.calls() + heap_calls - before;
}

TEST(Memory, ASteadyFrameAllocatesNothing) {
  WatchedAllocator allocator;
  Stage stage(kEffects, 60, {.allocator = &allocator});
  DrawList list(allocator);
  const Instance instance = stage.start({.floor = 0});
  const Effect small = stage.library["small"];
  double x = 0;
  const auto frame = [&] {
    x = 1 - x;
    stage.world.move(instance, {.position = {x, 0, 0}, .floor = 0});
    stage.world.play(small);
    stage.world.step(1.0 / 60);
    stage.world.collect(kCamera, list);
  };
  EXPECT_EQ(allocations_once_warm(allocator, frame), 0U);
  EXPECT_EQ(list.data().batches.size(), 2U);
  EXPECT_GT(list.data().records.size(), 5000U);
}

TEST(Memory, DirectCallsAllocateNothingOnceWarm) {
  WatchedAllocator allocator;
  World world({.allocator = &allocator});
  DirectEffects fx(world);
  const auto frame = [&] {
    fx.smoke({}, {0, 1, 0}, {0.5f, 0.5f, 0.5f});
    fx.sparks({}, {0, 1, 0}, 20, 5);
    fx.emit({.kind = ParticleKind::Flake, .floor = 0});
    world.step(1.0 / 60);
  };
  EXPECT_EQ(allocations_once_warm(allocator, frame), 0U);
  EXPECT_EQ(world.counts().particles.born, 600U * 22);
}

TEST(Memory, AWorldTakesAllItsMemoryFromTheHost) {
  Stage stage(kEffects);
  WatchedAllocator allocator;
  const std::size_t before = heap_calls;
  {
    World world({.allocator = &allocator});
    DrawList list(allocator);
    world.start(stage.library["test"]);
    world.step(1);
    world.collect(kCamera, list);
  }
  // The watched allocator passes each call on to the heap.
  EXPECT_EQ(heap_calls - before, allocator.calls());
}

void expect_counts_to_add_up(World& world) {
  const Counts counts = world.counts().particles;
  EXPECT_EQ(counts.born, counts.alive + counts.died);
  std::vector<ParticleState> states(counts.alive + 1);
  EXPECT_EQ(world.inspect(states), counts.alive);
}

// Returns whether the allocator had to refuse anything.
bool play_short_of_memory(Stage& stage, std::size_t allowed, std::size_t refused) {
  WatchedAllocator allocator;
  ThreadJobs jobs(2);
  allocator.fail_after(allowed, refused);
  World world({.allocator = &allocator, .jobs = &jobs});
  DrawList list(allocator);
  const bool exists = allocator.refusals() == 0;

  const Instance instance = world.start(stage.library["small"], {.floor = 0});
  bool said_so = !instance;
  for (int frame = 0; frame < 4; ++frame) {
    said_so |= world.step(0.04) == Status::OutOfMemory;
    said_so |= world.collect(kCamera, list) == Status::OutOfMemory;
    expect_counts_to_add_up(world);
  }
  // What it did without, it must own up to.
  EXPECT_TRUE(said_so || world.counts().refused_plays == 0);
  EXPECT_TRUE(!said_so || allocator.refusals() > 0);

  allocator.recover();
  world.stop(instance);
  world.step(1);
  EXPECT_EQ(world.counts().instances, 0U);
  world.play(stage.library["ash"]);
  EXPECT_EQ(world.step(0.1), exists ? Status::Ok : Status::OutOfMemory);
  world.collect(kCamera, list);
  EXPECT_EQ(list.data().records.size(), exists ? 2U : 0U);
  return allocator.refusals() > 0;
}

TEST(Memory, AWorldSurvivesAndRecoversFromAFailureAtAnyAllocation) {
  Stage stage(kEffects);
  for (const std::size_t refused : {1, 1'000'000}) {
    std::size_t allowed = 0;
    while (play_short_of_memory(stage, allowed, refused)) {
      ASSERT_FALSE(HasFailure()) << "after " << allowed << " allocations";
      ++allowed;
    }
    EXPECT_GT(allowed, 100U);
  }
}

TEST(Memory, AReloadThatFindsNoMemoryHappensLater) {
  for (std::size_t allowed = 0;; ++allowed) {
    WatchedAllocator allocator;
    Stage stage(one_layer("rate: 10, speed: 1"), 60, {.allocator = &allocator});
    stage.start();
    stage.world.step(0.25);
    stage.load(one_layer("rate: 10, speed: 5"));
    allocator.fail_after(allowed);
    stage.world.step(0.2);
    allocator.recover();
    stage.world.step(0.2);
    ASSERT_EQ(stage.counts().born + stage.counts().dropped, 7U) << allowed;
    ASSERT_EQ(stage.particles().back().velocity.y, 5) << allowed;
    if (allocator.refusals() == 0) {
      break;
    }
  }
}

}  // namespace
}  // namespace mote::testing
