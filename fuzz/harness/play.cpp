#include "fuzz/harness/play.h"

#include <algorithm>
#include <array>

#include "fuzz/harness/target.h"
#include "mote/vertices.h"

namespace mote::fuzz {
namespace {

constexpr std::size_t kMostEffectsPlayed = 2;

VertexList& shared_triangles() {
  static VertexList triangles(default_allocator(), 512);
  return triangles;
}

void check_records(const DrawData& data) {
  for (const Batch& batch : data.batches) {
    require(batch.material < data.materials.size(), "a batch has no material");
    require(std::size_t{batch.first} + batch.count <= data.records.size(),
            "a batch passes the last record");
  }
}

void check_triangles(const VertexData& data) {
  require(data.indices.empty() || std::ranges::max(data.indices) < data.vertices.size(),
          "an index passes the last vertex");
}

void add_surroundings(World& world) {
  const Zone gust{.kind = Zone::Kind::Wind, .volume = Sphere{{}, 9}, .strength = 2};
  require(world.surroundings().add(Sphere{{0, -1, 0}, 1.2f}) && world.surroundings().add(gust),
          "sound surroundings were refused");
}

}  // namespace

void prepare_to_play() {
  require(shared_triangles().expand({}) == Status::Ok, "an empty draw list was refused");
}

void look_at(World& world) {
  const Counts counts = world.counts().particles;
  require(counts.born == counts.alive + counts.died, "the counts do not add up");
  require(counts.alive <= kSmallWorld.max_particles, "the world passed its limit of particles");
  std::array<ParticleState, kSmallWorld.max_particles> states;
  require(world.inspect(states) == counts.alive, "not all that is alive can be inspected");

  DrawList list;
  if (world.collect({.position = {0, 1, 8}}, list) == Status::Ok) {
    check_records(list.data());
    if (shared_triangles().expand(list.data(), {.flat_decals = true}) == Status::Ok) {
      check_triangles(shared_triangles().data());
    }
  }
}

void run_world(World& world) {
  require(world.step(1.0 / 60) == Status::Ok, "a step was refused");
  add_surroundings(world);
  require(world.step(0.1, {1, 0, 0}) == Status::Ok, "a step was refused");
  look_at(world);
}

void play(const Effect& effect) {
  World world(kSmallWorld);
  const Instance instance = world.start(effect, {.floor = -0.05});
  world.move(instance, {.position = {0.5, 0, 0}, .normal = {1, 2, 0}, .floor = -0.05});
  run_world(world);
  world.live_bounds(instance);
  world.declared_bounds(instance);
  world.baked_bounds(instance);
  world.stop(instance);
  world.step(0.05);
}

bool load_and_play(Library& library, std::string_view text, std::string_view file) {
  const LoadResult loaded = library.load_text(text, file);
  if (!loaded) {
    require(!loaded.error().message.empty(), "a file was refused with no reason");
    return false;
  }
  for (std::size_t at = 0; at < std::min(loaded->roots.size(), kMostEffectsPlayed); ++at) {
    play(library[loaded->roots[at]]);
  }
  return true;
}

}  // namespace mote::fuzz
