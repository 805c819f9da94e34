#include <algorithm>
#include <cstring>

#include "ir/effect_program.h"
#include "snapshot/damage.h"

namespace mote::testing {
namespace {

constexpr WorldOptions kSmall{.max_particles = 200, .max_instances = 30};

constexpr const char* kEffects = R"(
test:
  parameters: {knob: 1, lean: [0, 0, 0]}
  loop: 0.3
  cues: [{at: 0.1, name: bang}]
  layers:
    - {kind: spark, rate: 9 * knob, life: 0.3, capacity: 3, whenFull: drop, collide: true,
       onCollide: {cue: tick}, onDeath: child, sizeOverLife: [1, 3, 2]}
    - {play: child, offset: lean}
child: {layers: [{kind: sprite, count: 2, capacity: 2, life: 0.2, space: local}]}
)";

Bytes busy_snapshot(std::uint32_t seed) {
  Stage stage(kEffects, 60, kSmall);
  Game game(seed);
  for (int frame = 0; frame < 10; ++frame) {
    game.play_frame(stage.world, stage.library["test"]);
  }
  stage.start({.floor = -0.1});
  stage.world.step(0.35);
  return save(stage.world);
}

TEST(SnapshotDamage, TheChecksumIsCrc32) {
  EXPECT_EQ(snapshot::checksum(std::as_bytes(std::span("123456789", 9))), 0xCBF43926U);
}

TEST(SnapshotDamage, TheFirstBytesSayWhatItIsAndWhichVersion) {
  Bytes bytes = save(World());
  EXPECT_EQ(std::memcmp(bytes.data(), "MoteSnap\1\0\0\0", 12), 0);
  bytes[8] = std::byte{2};
  EXPECT_EQ(World().restore(bytes), Status::UnknownVersion);
  bytes[0] = std::byte{'N'};
  EXPECT_EQ(World().restore(bytes), Status::DamagedData);
}

TEST(SnapshotDamage, OneThatIsCutShortOrAlteredIsRefusedAndChangesNothing) {
  const Bytes whole = busy_snapshot(0);
  World world(kSmall);
  ASSERT_EQ(world.restore(whole), Status::Ok);
  for (std::size_t size = 0; size < whole.size(); size += size < 200 ? 1 : 37) {
    Bytes cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size));
    if (size >= kHeaderBytes) {
      mend_checksum(cut);
      Bytes altered = whole;
      altered[size] ^= std::byte{4};
      ASSERT_EQ(world.restore(altered), Status::DamagedData) << size;
    }
    ASSERT_EQ(world.restore(cut), Status::DamagedData) << size;
  }
  Bytes longer = whole;
  longer.push_back({});
  mend_checksum(longer);
  EXPECT_EQ(world.restore(longer), Status::DamagedData);
  EXPECT_EQ(save(world), whole);
}

TEST(SnapshotDamage, OneThatIsAlteredAndMendedIsRefusedOrPlaysSafely) {
  const Stage stage(kEffects);
  const Effect effect = stage.library["test"];
  const std::array originals{busy_snapshot(1), busy_snapshot(2), busy_snapshot(3)};
  constexpr std::uint32_t kTries = 3000;
  std::uint32_t accepted = 0;
  for (std::uint32_t seed = 0; seed < kTries; ++seed) {
    Dice dice(seed);
    Bytes bytes = dice.pick(originals);
    for (std::size_t count = 1 + dice.below(2); count > 0; --count) {
      mutate(bytes, dice);
    }
    mend_checksum(bytes);

    World world(kSmall);
    if (world.restore(bytes, {&effect, dice.below(2)}) != Status::Ok) {
      ASSERT_EQ(world.counts().instances, 0U);
      continue;
    }
    ++accepted;
    if (dice.one_in(2)) {
      EXPECT_TRUE(world.surroundings().add(Sphere{{0, -1, 0}, 1.5f}));
    }
    observe(world);
    for (const double step : {0.016, 0.2, 0.0, 0.3}) {
      ASSERT_EQ(world.step(step), Status::Ok);
      observe(world);
    }
    ASSERT_FALSE(HasFailure()) << "seed " << seed;
  }
  EXPECT_GT(accepted, kTries / 10);
  EXPECT_LT(accepted, kTries * 9 / 10);
}

TEST(SnapshotDamage, AChainOfEventsMayBeAsLongAsAFilesAndNoLonger) {
  std::string file = "test: {layers: [{count: 1, onDeath: e1}]}\nspare: {layers: [{count: 1}]}\n";
  for (int link = 1; link < 8; ++link) {
    file += "e" + std::to_string(link) + ": {layers: [{count: 1, onDeath: e" +
            std::to_string(link + 1) + "}]}\n";
  }
  Stage stage(file + "e8: {layers: [{count: 1, onDeath: {cue: end}}]}");
  stage.play();
  EXPECT_EQ(World().restore(save(stage.world)), Status::Ok);
  ir::EffectSlot::program_of(stage.library["e8"])->layers[0].on_death.effect =
      stage.library["spare"];
  EXPECT_EQ(World().restore(save(stage.world)), Status::DamagedData);
}

TEST(SnapshotDamage, WhatAReloadedLayersLastParticleNestsLeavesASoundWorld) {
  const std::string shorter = "test: {layers: [{name: other, rate: 1}]}";
  Stage stage(R"(test: {layers: [{rate: 1}, {rate: 1},
      {count: 1, life: 0.1, onDeath: {layers: [{rate: 50, duration: 0.2, life: 0.1}], nest: true}}]})");
  const Instance instance = stage.start();
  stage.run_until(0.05);
  stage.load(shorter);
  stage.run_until(0.15);
  ASSERT_EQ(stage.world.counts().instances, 2U);
  EXPECT_EQ(World().restore(save(stage.world)), Status::Ok);
  stage.load(shorter);
  stage.world.stop(instance);
  stage.run_until(2);
  EXPECT_EQ(stage.world.counts().instances, 0U);
}

}  // namespace
}  // namespace mote::testing
