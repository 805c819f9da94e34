// Hours of play, and clocks and ids that have run for much longer.
#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "support/host.h"
#include "support/random_effect.h"
#include "world/rehearsal.h"

namespace mote::testing {
namespace {

constexpr std::int64_t kMinute = 60'000;  // milliseconds

// `steady` has a birth every 10 ms, and three more 5 ms into each second. The ids of a `stream`
// tell its instance's time.
std::string soaked_effects(std::size_t speed) {
  return R"(
steady:
  loop: 1
  layers: [{name: steady, kind: sprite, rate: 100, bursts: [{at: 0.005, count: 3}], life: 1}]
ash: {layers: [{kind: flake, count: 1, life: 0.2}]}
test:
  loop: 2
  cues: [{at: 0.5, name: bang}]
  layers:
    - {name: stream, kind: ribbon, rate: 20, duration: 3, life: 0.3, speed: )" +
         std::to_string(speed) + R"(}
    - {kind: spark, count: 3, life: [0.2, 0.6], trail: 0.1, turbulence: 1, onDeath: ash}
)";
}

// When `steady` has a birth, in milliseconds.
std::int64_t time_of_birth(std::int64_t id) {
  const std::int64_t place = id % 103;
  return id / 103 * 1000 + (place == 0 ? 0 : place <= 3 ? 5 : (place - 3) * 10);
}

class Soak {
 public:
  Soak() { stage_.world.start(stage_.library["steady"]); }

  // Returns the greatest error in the time of a birth, in seconds.
  double play_a_minute() {
    double error = 0;
    for (const std::int64_t end = (now_ / kMinute + 1) * kMinute; now_ < end;) {
      if (dice_.one_in(8)) {
        make_a_call();
      }
      step(dice_.pick(std::array{7, 16, 17, 33, 50, 90}));
      if (dice_.one_in(4)) {
        EXPECT_EQ(stage_.world.collect(kOnlooker, list_), Status::Ok);
      }
      error = dice_.one_in(100) || now_ >= end ? std::max(error, error_of_births()) : error;
    }
    return error;
  }

  // Brings the world to the same state each time, and returns the bytes that it then holds.
  std::size_t settle() {
    World copy;
    EXPECT_EQ(copy.restore(snapshot_of(stage_.world)), Status::Ok);
    EXPECT_EQ(take_stock(copy).size(), stage_.counts().alive);
    for (const Instance instance : instances_) {
      stage_.world.stop(instance);
    }
    stage_.load(soaked_effects(1));
    stage_.play();
    for (int frame = 0; frame < 40; ++frame) {
      step(100);
    }
    EXPECT_EQ(stage_.world.counts().instances, 1U);
    return allocator_.bytes_out();
  }

  std::uint64_t born() const { return stage_.counts().born; }

 private:
  void step(int milliseconds) {
    EXPECT_EQ(stage_.world.step(milliseconds * kMillisecond), Status::Ok);
    now_ += milliseconds;
  }

  void make_a_call() {
    World& world = stage_.world;
    Instance& instance = instances_[dice_.below(instances_.size())];
    const Spot spot{.position = {dice_.around(3), 1, dice_.around(3)}, .floor = 0};
    const auto replace = [&](Instance next) { world.stop(std::exchange(instance, next)); };
    const std::function<void()> calls[] = {
        [&] { replace(world.play(stage_.library["test"], spot)); },
        [&] { replace(world.start(stage_.library["test"], spot)); },
        [&] { world.move(instance, spot); },
        [&] { world.stop(instance); },
        [&] { dice_.one_in(2) ? world.kill(instance) : world.restart(instance); },
        [&] { world.seek(instance, dice_.between(0, dice_.one_in(4) ? 86'400 : 2), 0.1); },
        [&] {
          world.shift({dice_.around(0.01f), 0, 0});
        },
    };
    if (dice_.one_in(200)) {
      stage_.load(soaked_effects(dice_.below(4)));
    } else {
      calls[dice_.below(std::size(calls))]();
    }
  }

  double error_of_births() {
    double error = 0;
    std::size_t steady = 0;
    for (const ParticleState& particle : take_stock(stage_.world)) {
      if (particle.layer == "steady") {
        const double age = static_cast<double>(now_ - time_of_birth(particle.id)) * kMillisecond;
        error = std::max(error, std::abs(particle.age - age));
        ++steady;
      }
    }
    EXPECT_TRUE(steady == 103 || now_ < 1000) << steady << " are alive at " << now_ << " ms";

    // One that begins now is as exact as one that began with the world.
    const Instance probe = stage_.world.start(stage_.library["test"]);
    const double time = dice_.between(1, 86'400);
    stage_.world.seek(probe, time, 0.1);
    const auto newest = static_cast<std::uint32_t>(time * 20);
    double least = 1;
    for (const ParticleState& particle : take_stock(stage_.world)) {
      if (particle.layer == "stream" && particle.id == newest) {
        least =
            std::min(least, std::abs(particle.age - (stage_.world.time(probe) - newest / 20.0)));
      }
    }
    stage_.world.kill(probe);
    return std::max(error, least);
  }

  WatchedAllocator allocator_;
  Stage stage_{soaked_effects(1), 60, {.allocator = &allocator_}};
  DrawList list_{allocator_};
  Dice dice_{24};
  std::array<Instance, 4> instances_{};
  std::int64_t now_ = 0;  // milliseconds
};

// Each of 24 periods ends with a look at the memory.
void soak_for(int minutes_in_a_period) {
  Soak soak;
  std::vector<double> errors;
  std::vector<std::size_t> bytes;
  while (bytes.size() < 24 && !::testing::Test::HasFailure()) {
    for (int minute = 0; minute < minutes_in_a_period; ++minute) {
      errors.push_back(soak.play_a_minute());
    }
    bytes.push_back(soak.settle());
  }
  // An age is a float of at most a second.
  EXPECT_LT(std::ranges::max(errors), 1e-7);
  // Lists keep the room of their busiest frame, and a later one may be a little busier.
  EXPECT_LT(std::ranges::max(bytes), bytes.front() + bytes.front() / 50);
  ::testing::Test::RecordProperty("born", std::to_string(soak.born()));
  ::testing::Test::RecordProperty("bytes", ::testing::PrintToString(bytes));
  ::testing::Test::RecordProperty("first_last_and_worst_error",
                                  ::testing::PrintToString(std::array{errors.front(), errors.back(),
                                                                      std::ranges::max(errors)}));
}

TEST(Soak, MemoryStaysFlatAndBirthsExactFor24Minutes) {
  soak_for(1);
}

TEST(SoakSlow, DISABLED_MemoryStaysFlatAndBirthsExactFor24Hours) {
  soak_for(60);
}

TEST(Soak, IdsWrapRoundAndACapacityStillKeepsTheNewest) {
  Stage stage(one_layer("rate: 65536, capacity: 8, life: 0.01"));
  stage.start();
  stage.world.step(65'535.999);
  stage.world.step(0.001 + 3.5 / 65'536);
  std::vector<std::uint32_t> ids;
  for (const ParticleState& particle : stage.particles()) {
    ids.push_back(particle.id);
  }
  EXPECT_EQ(ids, (std::vector{0U, 1U, 2U, 3U, ~3U, ~2U, ~1U, ~0U}));
  EXPECT_EQ(stage.counts().born, (1ULL << 32) + 4);
}

TEST(Soak, BirthsAreExactAfterAYear) {
  Stage stage(soaked_effects(1));
  stage.world.start(stage.library["steady"]);
  for (int day = 0; day < 365; ++day) {
    stage.world.step(86'400);
  }
  const std::vector<ParticleState> particles = stage.particles();
  ASSERT_EQ(particles.size(), 103U);
  for (const ParticleState& particle : particles) {
    const std::int64_t age = kMinute * 60 * 24 * 365 - time_of_birth(particle.id);
    EXPECT_NEAR(particle.age, static_cast<double>(age) * kMillisecond, 1e-7);
  }
}

TEST(Soak, BurstsThatASeekJumpsOverTakeTheIdsThatTheyDoInPlay) {
  const std::string file = one_layer(
      "life: 0.3, rate: 7 + 3 * sin(time), bursts: [{count: [1, 9], repeat: 3, every: 0.2}, "
      "{at: 0.1, count: 2 + sin(time)}]",
      "loop: 0.5");
  for (const bool is_started : {false, true}) {
    Stage played(file, 10);
    Stage sought(file);
    is_started ? played.start() : played.play();
    played.run_until(is_started ? 400 : 1);
    sought.world.seek(is_started ? sought.start() : sought.play(), played.now(), 0.1);
    EXPECT_EQ(sought.counts().born, played.counts().born);
    EXPECT_EQ(bits_of(sought.particles()), bits_of(played.particles()));
  }
}

TEST(Soak, ARateThatVariesIsEstimatedOverALongJump) {
  Stage stage(one_layer("life: 0.1, rate: 20 + 10 * sin(time / 100)"));
  stage.start();
  stage.world.step(86'400);
  EXPECT_NEAR(static_cast<double>(stage.counts().born), 20 * 86'400 + 1000 * (1 - std::cos(864)),
              2);
}

}  // namespace
}  // namespace mote::testing
