#include "fuzz/harness/play.h"

#include <algorithm>
#include <array>

#include "fuzz/harness/target.h"
#include "ir/effect_program.h"
#include "mote/vertices.h"

namespace mote::fuzz {
namespace {

constexpr std::size_t kMostEffectsPlayed = 2;
constexpr Camera kViewer{.position = {0, 1, 8}};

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

const DistanceField& tetrahedron() {
  constexpr std::array<Vec3, 4> kCorners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  constexpr std::array<std::uint32_t, 12> kFaces{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
  static const DistanceField field = *DistanceField::bake(kCorners, kFaces, 8);
  return field;
}

void add_surroundings(World& world) {
  constexpr std::array kHeights{0.0f, 0.1f, -0.1f, 0.0f};
  const Collider colliders[] = {Sphere{{0, -1, 0}, 1}, OrientedBox{{1.1, 0, 0}},
                                HeightField{{-1, -0.1, -1}, 2, 2, 2, 2, kHeights},
                                BakedMesh{tetrahedron(), {-0.2, 0.1, -0.2}}};
  for (const Collider& collider : colliders) {
    require(static_cast<bool>(world.surroundings().add(collider)), "a collider was refused");
  }
  const Zone gust{.kind = Zone::Kind::Wind, .volume = Sphere{{}, 9}, .strength = 2};
  require(static_cast<bool>(world.surroundings().add(gust)), "a zone was refused");
}

// A long prewarm is within the limits, and would take all of a fuzzer's time.
bool starts_quickly(const Effect& effect) {
  return effect && ir::EffectSlot::program_of(effect)->prewarm <= kTicksPerSecond;
}

void play_alone(const Effect& effect) {
  World world(kSmallWorld);
  const Instance instance = world.start(effect, {.floor = -0.05});
  run_world(world);
  world.live_bounds(instance);
  world.declared_bounds(instance);
  world.baked_bounds(instance);
}

// Instances that differ take other ways through the interpreter, as does a fixed step.
void play_in_company(const Effect& effect) {
  World world(kSmallFixedWorld);
  const Instance first = world.start(effect);
  world.play(effect, {.position = {300, 0, 0}, .scale = 2, .floor = -0.05});
  world.step(0.01);
  world.move(first, {.position = {0.5, 0, 0}, .normal = {1, 2, 0}});
  world.set_viewers({&kViewer, 1});
  world.set_budget(kSmallWorld.max_particles / 2);
  world.step(0.05);
  DrawList list;
  world.collect(kViewer, list, {.velocities = true});
  check_records(list.data());
}

}  // namespace

void prepare_to_play() {
  require(shared_triangles().expand({}) == Status::Ok, "an empty draw list was refused");
  tetrahedron();
}

void look_at(World& world) {
  const Counts counts = world.counts().particles;
  require(counts.born == counts.alive + counts.died, "the counts do not add up");
  require(counts.alive <= kSmallWorld.max_particles, "the world passed its limit of particles");
  std::array<ParticleState, kSmallWorld.max_particles> states;
  require(world.inspect(states) == counts.alive, "not all that is alive can be inspected");

  DrawList list;
  if (world.collect(kViewer, list) == Status::Ok) {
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
  if (starts_quickly(effect)) {
    play_alone(effect);
    play_in_company(effect);
  }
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
