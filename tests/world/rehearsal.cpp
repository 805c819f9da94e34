#include "world/rehearsal.h"

namespace mote::testing {

const char* const kEveryFeature = R"(
test:
  parameters: {heat: 1, lean: [0.5, 0, 0]}
  bounds: 4
  sleep: true
  loop: 0.3
  detail: {distance: [20, 200]}
  cues: [{at: 0.02, name: bang}]
  layers:
    - {kind: smoke, rate: 40 * heat, life: 0.3, turbulence: heat, force: lean, inherit: 1,
       vortex: 1, attract: 1}
    - {kind: spark, count: 4, spread: 180, speed: [2, 9], life: 0.2, trail: 0.1, collide: true,
       onCollide: {cue: tick}, onDeath: ash}
    - {kind: ribbon, rate: 60, perMeter: 1, speed: 1, life: 0.2, space: local}
    - {kind: beam, count: 1, life: 0.2, beam: {to: lean, jag: 0.1, branches: 1, segments: 4}}
    - {kind: mesh, rate: 90, life: 0.1, capacity: 3, whenFull: drop, from: {shape: mesh}}
    - {kind: light, count: 1, life: 0.2}
    - {kind: decal, count: 1, life: 0.2, shade: "[local.x, t, heat]"}
    - {play: ash}
ash: {layers: [{kind: flake, count: 2, life: 0.1, flutter: 1}]}
)";

std::vector<std::byte> snapshot_of(const World& world) {
  std::vector<std::byte> bytes(world.snapshot_size());
  EXPECT_EQ(world.save(bytes), Status::Ok);
  return bytes;
}

std::vector<ParticleState> take_stock(World& world) {
  const Counts counts = world.counts().particles;
  EXPECT_EQ(counts.born, counts.alive + counts.died);
  std::uint64_t in_layers = 0;
  for (std::size_t layer = 0; layer < world.layer_count(); ++layer) {
    in_layers += world.layer_counts(layer).particles.alive;
  }
  EXPECT_EQ(in_layers, counts.alive);
  std::vector<ParticleState> particles(counts.alive + 1);
  particles.resize(world.inspect(particles));
  EXPECT_EQ(particles.size(), counts.alive);
  return particles;
}

void expect_whole(const DrawData& data) {
  std::size_t covered = 0;
  for (const Batch& batch : data.batches) {
    EXPECT_LE(batch.first + batch.count, data.records.size());
    covered += batch.count;
  }
  EXPECT_EQ(covered, data.records.size());
  for (const ParticleRecord& record : data.records) {
    ASSERT_LT(record.material, data.materials.size());
  }
}

}  // namespace mote::testing
