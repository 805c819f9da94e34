// A game that uses every feature, while the allocator refuses its n-th call.
#include <algorithm>
#include <tuple>

#include "mote/bake.h"
#include "mote/pack.h"
#include "mote/vertices.h"
#include "scene/wall.h"
#include "support/host.h"
#include "support/take.h"
#include "world/rehearsal.h"

namespace mote::testing {
namespace {

constexpr const char* kReloaded = "ember: {layers: [{rate: 50, life: 0.1}]}";

// All that it holds comes from one allocator.
class StarvedGame {
 public:
  StarvedGame(WatchedAllocator& allocator, Library& library)
      : allocator_(allocator), library_(library), pack_(allocator), list_(allocator) {}

  void play(std::span<const std::byte> pack) {
    note(pack_.load(pack));
    furnish();
    const Instance packed = begin(pack_["test"]);
    const Instance ember = begin(library_["ember"]);
    if (packed) {
      note(world_.set_mesh(packed, kCorners, kTetrahedron));
      world_.move(packed, {.position = {1, 0.2, 0}, .floor = 0});
    }
    frame();
    ASSERT_TRUE(library_.load_text(kReloaded));
    if (packed && ember) {
      note(world_.set_mesh(packed, kCorners, kTetrahedron));
      note(world_.seek(packed, 0.25, 0.1));
      note(world_.restart(ember));
    }
    frame();
    rewind();
    frame();
  }

  // With memory again, it must play as a world does that never lacked any.
  std::vector<std::uint32_t> play_afresh(std::span<const std::byte> pack) {
    EXPECT_EQ(pack_.load(pack), Status::Ok);
    if (world_.set_gravity(kDefaultGravity) != Status::Ok) {
      world_ = World({.allocator = &allocator_});
    }
    for (const Instance instance : instances_) {
      world_.stop(instance);
    }
    EXPECT_EQ(world_.step(1), Status::Ok);
    EXPECT_EQ(world_.counts().instances, 0U);
    EXPECT_TRUE(take_stock(world_).empty());

    // It is far from whatever could be placed.
    world_.surroundings().set_ray_caster(nullptr);
    world_.start(pack_["test"], {.position = {0, 1, 3}}, {.seed = 1});
    world_.set_viewers({});
    EXPECT_EQ(world_.step(0.1), Status::Ok);
    std::vector<ParticleState> particles = take_stock(world_);
    std::ranges::sort(particles, {}, [](const ParticleState& one) {
      return std::tuple(one.effect, one.layer, one.id);
    });
    EXPECT_EQ(world_.collect(kOnlooker, list_), Status::Ok);
    std::vector<std::uint32_t> bits = bits_of(particles);
    bits.push_back(static_cast<std::uint32_t>(list_.data().records.size()));
    return bits;
  }

  bool has_complained() const { return has_complained_; }
  WorldCounts counts() const { return world_.counts(); }

 private:
  void note(Status status) {
    EXPECT_TRUE(status == Status::Ok || status == Status::OutOfMemory) << describe(status);
    has_complained_ |= status != Status::Ok;
  }

  template <class Value>
  void note(const Result<Value, Status>& result) {
    note(result ? Status::Ok : result.error());
  }

  Instance begin(const Effect& effect) {
    const Instance instance = world_.start(effect, {.position = {0, 0.2, 0}, .floor = 0});
    has_complained_ |= !instance;
    return instances_.emplace_back(instance);
  }

  void furnish() {
    constexpr float kHeights[] = {0, 0.1f, 0, 0.1f};
    Surroundings around = world_.surroundings();
    const auto field = DistanceField::bake(kCorners, kTetrahedron, 4, allocator_);
    note(field);
    if (field) {
      note(around.add(BakedMesh{*field}));
    }
    note(around.add(HeightField{{-0.5, 0, -0.5}, 1, 1, 2, 2, kHeights}));
    note(around.add(Zone{.volume = Sphere{}, .strength = 1, .duration = 0.5f}));
    note(around.set_ray_caster(&wall_));
    note(world_.set_viewers({&kOnlooker, 1}));
    world_.set_budget(1000);
  }

  void frame() {
    note(world_.step(0.11));
    take_stock(world_);
    note(world_.collect(kOnlooker, list_, {.velocities = true}));
    expect_whole(list_.data());
  }

  void rewind() {
    std::vector<std::byte> bytes(world_.snapshot_size());
    const Status saved = bytes.empty() ? Status::OutOfMemory : world_.save(bytes);
    note(saved);
    if (saved == Status::Ok) {
      note(world_.restore(bytes, std::array{pack_["test"], library_["ember"]}));
    }
  }

  WatchedAllocator& allocator_;
  Library& library_;
  Wall wall_{{{0.5, 0, 0}, {-1, 0, 0}}};
  ThreadJobs jobs_{2};
  Pack pack_;
  World world_{{.allocator = &allocator_, .jobs = &jobs_}};
  DrawList list_;
  std::vector<Instance> instances_;
  bool has_complained_ = false;
};

void starve_each_call(std::size_t stride) {
  Stage stage(kEveryFeature);
  const std::vector<std::byte> pack = take(bake(stage.library, std::array{std::string("test")}));
  Library library;
  ASSERT_TRUE(library.load_text(kReloaded));

  WatchedAllocator plenty;
  StarvedGame fed(plenty, library);
  fed.play(pack);
  ASSERT_FALSE(fed.has_complained());
  const std::size_t calls = plenty.calls();
  const Counts all = fed.counts().particles;
  const std::vector<std::uint32_t> expected = fed.play_afresh(pack);
  ::testing::Test::RecordProperty("calls", std::to_string(calls));

  for (std::size_t allowed = 0; allowed < calls; allowed += stride) {
    for (const std::size_t refused : {std::size_t{1}, std::numeric_limits<std::size_t>::max()}) {
      SCOPED_TRACE(std::to_string(refused) + " refused after " + std::to_string(allowed));
      WatchedAllocator allocator;
      allocator.fail_after(allowed, refused);
      StarvedGame game(allocator, library);
      game.play(pack);
      EXPECT_GT(allocator.refusals(), 0U);
      // Some memory only saves time. What it did without, it must own up to.
      EXPECT_TRUE(game.has_complained() ||
                  (game.counts().particles.born == all.born && game.counts().lost_events == 0));
      allocator.recover();
      EXPECT_TRUE(game.play_afresh(pack) == expected);
      ASSERT_FALSE(::testing::Test::HasFailure());
    }
  }
}

TEST(Shortage, AGameSurvivesARefusalHereAndThereAndPlaysOnAsBefore) {
  starve_each_call(149);
}

TEST(ShortageSlow, DISABLED_ItSurvivesOneAtEveryCall) {
  starve_each_call(1);
}

TEST(Shortage, ACueThatFindsNoMemoryIsCountedAndReported) {
  WatchedAllocator allocator;
  Stage stage(one_layer("count: 1", "cues: [{at: 1, name: bang}]"), 60, {.allocator = &allocator});
  // A seek warms up all but the list of events.
  const Instance instance = stage.play();
  stage.world.step(0.5);
  stage.world.seek(instance, 1.5);
  stage.world.seek(instance, 0.5);
  allocator.fail_after(0);
  EXPECT_EQ(stage.world.step(1), Status::OutOfMemory);
  EXPECT_EQ(stage.world.counts().lost_events, 1U);
}

TEST(Shortage, TrianglesOfEveryKindSurviveARefusalAtAnyCall) {
  Stage stage(kEveryFeature);
  stage.start();
  stage.run_until(0.1);
  DrawList list;
  stage.world.collect(kOnlooker, list);
  VertexList fed(default_allocator(), 512);
  ASSERT_EQ(fed.expand(list.data()), Status::Ok);

  WatchedAllocator allocator;
  VertexList starved(allocator, 512);
  ASSERT_EQ(starved.expand({}), Status::Ok);
  // Each try keeps what those before it were given, and so gets one call further.
  for (std::size_t tries = 0; tries == allocator.refusals() && tries < 200; ++tries) {
    allocator.fail_after(1);
    const Status status = starved.expand(list.data());
    EXPECT_EQ(status == Status::OutOfMemory, allocator.refusals() > tries);
    EXPECT_EQ(status == Status::OutOfMemory, starved.data().indices.empty());
  }
  EXPECT_GT(allocator.refusals(), 10U);
  EXPECT_TRUE(std::ranges::equal(starved.data().indices, fed.data().indices));
}

}  // namespace
}  // namespace mote::testing
