#include "world/rehearsal.h"

namespace mote::testing {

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
