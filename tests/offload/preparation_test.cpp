// Which device a layer gets, and when its pipelines are built.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <thread>

#include "offload/game.h"
#include "scene/wall.h"

namespace mote::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

std::string rising(int speed) {
  return one_layer("name: own, gpu: true, rate: 10, speed: " + std::to_string(speed));
}

// A host's jobs, which run when the test says, on another thread.
struct Jobs {
  vulkan::SimulatorOptions options() {
    return {.launch = [this](std::function<void()> job) { waiting.push_back(std::move(job)); }};
  }

  void run() {
    for (const std::function<void()>& job : std::exchange(waiting, {})) {
      std::thread(job).join();
    }
  }

  std::vector<std::function<void()>> waiting;
};

std::vector<float> speeds(Game& game) {
  std::vector<float> all;
  for (const ParticleState& particle : game.particles()) {
    all.push_back(particle.velocity.y);
  }
  return all;
}

TEST(Preparing, LeavesNoPipelineToBeBuiltInPlayAndCoversNestedEffects) {
  Frames frames({});
  Game game(&frames,
            "test: {layers: [{play: inner}, {name: plain, kind: sprite, count: 1}]}\n"
            "inner: {layers: [{kind: sprite, gpu: true, rate: 9000, life: 0.1}]}");
  ASSERT_TRUE(frames.simulator.prepare(game.library["test"]));
  const std::size_t built = driver().pipelines_built;
  ASSERT_TRUE(frames.simulator.prepare(game.library["test"]));
  game.start();
  game.run_frames(0.5);
  EXPECT_TRUE(game.is_on_gpu());
  EXPECT_GT(game.counts().died, 2000U);
  EXPECT_EQ(driver().pipelines_built, built);
  EXPECT_EQ(game.why_on_cpu("plain"), "");
  EXPECT_FALSE(frames.simulator.prepare({}));
}

class DiskCache : public ::testing::Test {
 protected:
  void TearDown() override { fs::remove_all(folder_); }

  // It gives how many shaders it had to compile.
  std::size_t prepare_and_play() {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(48);
    for (const fs::path& file : files()) {
      fs::last_write_time(file, long_ago);
    }
    Frames frames({.cache_folder = folder_});
    Game game(&frames, one_layer("gpu: true, count: 7"));
    EXPECT_TRUE(frames.simulator.prepare(game.library["test"]));
    game.play();
    game.run_frames(0.15);
    EXPECT_TRUE(game.is_on_gpu());
    EXPECT_EQ(game.counts().alive, 7U);
    return std::ranges::count_if(files(), [&](const fs::path& file) {
      return file.extension() == ".spv" &&
             fs::last_write_time(file) > long_ago + std::chrono::hours(1);
    });
  }

  std::vector<fs::path> files() const {
    std::error_code none_yet;
    return {fs::directory_iterator(folder_, none_yet), fs::directory_iterator()};
  }

 private:
  fs::path folder_ =
      fs::temp_directory_path() / ("mote caché " + std::to_string(std::random_device()()));
};

TEST_F(DiskCache, IsUsedTheSecondTimeAndADamagedFileIsMadeAgain) {
  const std::size_t shaders = prepare_and_play();
  EXPECT_GE(shaders, 2U);
  EXPECT_EQ(files().size(), shaders + 1);
  EXPECT_EQ(prepare_and_play(), 0U);

  bool cuts = false;
  for (const fs::path& file : files()) {
    cuts = !cuts;
    if (cuts) {
      fs::resize_file(file, fs::file_size(file) / 2);
    } else {
      std::fstream(file, std::ios::in | std::ios::out).seekp(-8, std::ios::end) << "damaged";
    }
  }
  EXPECT_EQ(prepare_and_play(), shaders);
}

TEST(GpuReloading, TheOldVersionPlaysUntilTheHostsJobHasBuiltTheNew) {
  Jobs jobs;
  Frames frames(jobs.options());
  Game game(&frames, rising(1));
  ASSERT_TRUE(frames.simulator.prepare(game.library["test"]));
  game.start();
  game.run_frames(0.15);
  const std::size_t built = driver().pipelines_built;
  game.load(rising(5));
  game.run_frames(0.25);
  game.start();
  game.run_frames(0.28);
  EXPECT_EQ(driver().pipelines_built, built);
  EXPECT_EQ(jobs.waiting.size(), 1U);

  jobs.run();
  game.play_until(0.42);
  EXPECT_EQ(speeds(game), (std::vector<float>{1, 1, 1, 5, 5, 1, 5}));
  for (std::size_t layer = 0; layer < game.world.layer_count(); ++layer) {
    EXPECT_TRUE(game.world.layer_counts(layer).is_on_gpu);
  }
}

TEST(GpuReloading, ReachesAnEffectThatAnEventPlaysOnTheDevice) {
  const auto child = [](const std::string& speed) {
    return "child: {layers: [{kind: sprite, count: 1, life: 0.5, speed: " + speed + "}]}\n";
  };
  Jobs jobs;
  Frames frames(jobs.options());
  Game game(&frames, one_layer("gpu: true, rate: 10, life: 0.01, onDeath: child") + child("1"));
  ASSERT_TRUE(frames.simulator.prepare(game.library["test"]));
  const Instance instance = game.start();
  game.run_frames(0.05);
  game.load(child("5"));
  game.run_frames(0.15);
  jobs.run();
  game.play_until(0.35);
  EXPECT_EQ(speeds(game), (std::vector<float>{1, 1, 5, 5}));
  EXPECT_EQ(game.world.counts().instances, 1U);

  game.run_frames(1);
  EXPECT_EQ(game.world.layer_count(), 2U);
  game.world.stop(instance);
  game.run_frames(1.7);
  EXPECT_EQ(game.finishes.size(), 1U);
  EXPECT_EQ(game.counts().alive, 0U);
  EXPECT_TRUE(jobs.waiting.empty());
}

TEST(FallingBack, ALayerThatIsPlayedUnpreparedIsOnTheCpuUntilAJobHasPreparedIt) {
  Jobs jobs;
  Frames frames(jobs.options());
  Game game(&frames, rising(1));
  game.start();
  game.run_frames(0.25);
  EXPECT_THAT(game.why_on_cpu("own"), HasSubstr("being built"));
  jobs.run();
  game.play_until(0.55);
  EXPECT_TRUE(game.is_on_gpu());
  ASSERT_EQ(game.counts().alive, 6U);
  EXPECT_EQ(game.particles().back().id, 5U);

  Frames without_jobs({});
  Game unprepared(&without_jobs, rising(1));
  unprepared.start();
  unprepared.run_frames(0.25);
  EXPECT_THAT(unprepared.why_on_cpu("own"), HasSubstr("before Simulator::prepare"));
  EXPECT_EQ(unprepared.counts().alive, 3U);
}

TEST(FallingBack, ALayerThatTheDeviceCannotTakeSaysWhyAndPlaysOnTheCpu) {
  const std::map<std::string, std::string> reasons{
      {"kind: ribbon", "ribbons"},
      {"kind: light", "lights"},
      {"capacity: 5, whenFull: drop", "whenFull: drop"},
      {"capacity: 5, onDeath: {cue: gone}", "'capacity'"},
      {"onDeath: {layers: [{kind: light, count: 1}]}", "needs the CPU"},
      {"onDeath: {layers: [{rate: 9 * time}]}", "'time'"},
      {"onDeath: {layers: [{count: 1, delay: 3000}]}", "2,000 s"},
      {"onDeath: {layers: [{count: 9, capacity: 5}]}", "'capacity'"},
      {"onDeath: nesting", "nests another"}};
  for (const auto& [keys, reason] : reasons) {
    Game game(&Frames::shared(),
              one_layer("name: own, count: 3, " + keys) +
                  "nesting: {layers: [{play: inner}]}\ninner: {layers: [{count: 1}]}");
    game.play();
    game.run_frames(0);
    EXPECT_THAT(game.why_on_cpu("own"), HasSubstr(reason)) << keys;
    EXPECT_EQ(game.counts().alive, 3U) << keys;
  }
  Game fixed(&Frames::shared(), rising(1), 60, {.fixed_step = 0.01});
  fixed.start();
  EXPECT_THAT(fixed.why_on_cpu("own"), HasSubstr("fixed_step"));
}

TEST(FallingBack, BirthsGoToTheCpuWhenTheHostGivesAMeshOrARayCaster) {
  Game game(&Frames::shared(), R"(test: {layers: [
    {name: skin, kind: sprite, count: 1, from: {shape: mesh}},
    {name: ball, kind: sprite, count: 1, speed: 9, collide: {bounce: 0}}]})");
  const Instance instance = game.play();
  EXPECT_TRUE(game.is_on_gpu());
  const std::array corners{Vec3{0, 7, 0}, Vec3{1, 7, 0}, Vec3{0, 7, 1}};
  ASSERT_EQ(game.world.set_mesh(instance, corners, std::array{0U, 1U, 2U}), Status::Ok);
  Wall ceiling({{0, 2, 0}, {0, -1, 0}});
  game.world.surroundings().set_ray_caster(&ceiling);
  game.run_frames(0.5);
  EXPECT_THAT(game.why_on_cpu("skin"), HasSubstr("mesh"));
  EXPECT_THAT(game.why_on_cpu("ball"), HasSubstr("ray casts"));
  EXPECT_NEAR(game.particles().at(0).position.y, 2, 0.01);
  EXPECT_EQ(game.particles().at(1).position.y, 7);
}

}  // namespace
}  // namespace mote::testing
