#include <cstdlib>
#include <fstream>
#include <iterator>

#include "snapshot/game.h"

namespace mote::testing {
namespace {

constexpr const char* kVersion1 = MOTE_SNAPSHOTS_DIR "/version1.snapshot";

// Only for a version that no release has written yet.
void write_sample(const char* path) {
  Stage stage(one_layer("rate: 2, velocity: [pace, 0, 0], gravity: 1", "parameters: {pace: 1}"));
  stage.world.set(stage.start({.position = {0, 50, 0}}), {"pace", 3.0f});
  stage.world.set_gravity({0, -4, 0});
  stage.world.step(1.25);
  const Bytes bytes = save(stage.world);
  std::ofstream(path, std::ios::binary)
      .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

TEST(SnapshotVersions, OneOfVersion1StillOpensAndPlaysOn) {
  if (std::getenv("MOTE_WRITE_SNAPSHOT") != nullptr) {
    write_sample(kVersion1);
  }
  std::ifstream file(kVersion1, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  Stage stage(one_layer("count: 1"));
  ASSERT_EQ(stage.world.restore(std::as_bytes(std::span(bytes))), Status::Ok)
      << "a change to what snapshots hold needs a new version, and a way to read the old";
  stage.world.step(1);
  ASSERT_EQ(stage.counts().alive, 5U);
  for (const ParticleState& particle : stage.particles()) {
    const double age = 2.25 - particle.id / 2.0;
    EXPECT_TRUE(is_near(particle.position, {3 * age, 50 - 2 * age * age, 0}));
  }
}

}  // namespace
}  // namespace mote::testing
