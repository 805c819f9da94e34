// A release's pack and snapshot hold what its compiler made of its effect file. So while they play
// as that file does today, all three open whole, and no key has changed its meaning.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "mote/pack.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

class Stored : public ::testing::TestWithParam<const char*> {
 protected:
  static std::filesystem::path path(const char* name) {
    return std::filesystem::path(MOTE_PROMISES_DIR) / GetParam() / name;
  }

  static std::string read(const char* name) {
    std::ifstream file(path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  // Brings a world to the state in which the snapshot was saved.
  template <class Effects>
  static void begin(World& world, const Effects& effects) {
    const Parameter pace[] = {{"pace", 3.0f}};
    world.set_gravity({0, -4, 0});
    world.start(effects["thrown"], {.position = {0, 50, 0}}, {.parameters = pace});
    for (const char* name : {"births", "forces", "looks"}) {
      ASSERT_TRUE(world.start(effects[name])) << name;
    }
    world.step(1.25);
  }

  void SetUp() override {
    const LoadResult loaded = file_.library.load(path("effects.yaml"));
    ASSERT_TRUE(loaded) << loaded.error().message;
    begin(file_.world, file_.library);
  }

  void expect_it_plays_as_the_file() {
    file_.run_until(1);
    stored_.run_until(1);
    const std::vector<ParticleState> expected = file_.particles();
    const std::vector<ParticleState> actual = stored_.particles();
    ASSERT_GT(expected.size(), 40U);
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t n = 0; n < actual.size(); ++n) {
      SCOPED_TRACE(expected[n].layer);
      EXPECT_EQ(actual[n].layer, expected[n].layer);
      EXPECT_TRUE(is_near(actual[n].position, expected[n].position));
      EXPECT_NEAR(actual[n].radius, expected[n].radius, kMillimetre);
      EXPECT_NEAR(actual[n].color.r, expected[n].color.r, 1e-3);
      EXPECT_NEAR(actual[n].alpha, expected[n].alpha, 1e-3);
      EXPECT_NEAR(actual[n].frame, expected[n].frame, 1e-3);
    }
    EXPECT_EQ(drawn(stored_.world), drawn(file_.world));
  }

  Stage file_{one_layer("count: 1")};
  Stage stored_{one_layer("count: 1")};

 private:
  // How much of each sort of thing a camera sees.
  static std::vector<std::size_t> drawn(World& world) {
    DrawList list;
    world.collect({.position = {0, 0, 30}}, list);
    const DrawData data = list.data();
    return {data.records.size(), data.batches.size(), data.extras.size(),
            data.points.size(),  data.lights.size(),  data.custom_values.size()};
  }
};

TEST_P(Stored, APackPlaysAsItsEffectFileDoes) {
  const std::string bytes = read("effects.mote");
  Pack pack;
  ASSERT_EQ(pack.load(std::as_bytes(std::span(bytes))), Status::Ok) << pack.reason();
  begin(stored_.world, pack);
  expect_it_plays_as_the_file();
}

TEST_P(Stored, ASnapshotPlaysOnAsItsEffectFileDoes) {
  if (std::getenv("MOTE_WRITE_SNAPSHOT") != nullptr && !exists(path("world.snapshot"))) {
    std::string fresh(file_.world.snapshot_size(), 0);
    ASSERT_EQ(file_.world.save(std::as_writable_bytes(std::span(fresh))), Status::Ok);
    std::ofstream(path("world.snapshot"), std::ios::binary) << fresh;
  }
  const std::string bytes = read("world.snapshot");
  ASSERT_EQ(stored_.world.restore(std::as_bytes(std::span(bytes))), Status::Ok)
      << "a change to what snapshots hold needs a new version, and a way to read the old";
  expect_it_plays_as_the_file();
}

INSTANTIATE_TEST_SUITE_P(Releases, Stored, ::testing::Values("0.1"));

}  // namespace
}  // namespace mote::testing
