// A shipped game: it links the runtime alone, and opens the stored pack and snapshot.
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "expect.h"
#include "mote/host_space.h"
#include "mote/pack.h"
#include "mote/sprite.h"
#include "mote/vertices.h"
#include "mote/world.h"

namespace {

using mote::Status;

struct Heap : mote::Allocator {
  void* allocate(std::size_t bytes, std::size_t alignment) override {
    held += bytes;
    return mote::default_allocator().allocate(bytes, alignment);
  }
  void release(void* memory, std::size_t bytes, std::size_t alignment) override {
    held -= bytes;
    mote::default_allocator().release(memory, bytes, alignment);
  }
  std::size_t held = 0;
};

struct Jobs : mote::JobSystem {
  std::uint32_t worker_count() const override { return 2; }
  void run(std::uint32_t count, Job job, void* context) override {
    while (count > 0) {
      job(context, --count);
    }
  }
};

struct EmptyLevel : mote::RayCaster {
  void cast(std::span<const mote::Ray> rays, std::span<mote::RayHit> hits) override {
    EXPECT(rays.size() == hits.size());
  }
};

std::string read(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Of `thrown` at 3 m/s from 50 m up, in a gravity of 4 m/s², after 2.25 s.
void expect_five_stones(mote::World& world) {
  std::vector<mote::ParticleState> states(world.counts().particles.alive);
  states.resize(world.inspect(states));
  std::erase_if(states, [](const mote::ParticleState& state) { return state.effect != "thrown"; });
  EXPECT(states.size() == 5);
  for (const mote::ParticleState& stone : states) {
    const double age = 2.25 - stone.id / 2.0;
    EXPECT(stone.layer == "stones");
    EXPECT_NEAR(stone.age, age);
    EXPECT_NEAR(stone.position.x, 3 * age);
    EXPECT_NEAR(stone.position.y, 50 - 2 * age * age);
    EXPECT_NEAR(stone.velocity.y, -4 * age);
  }
}

void read_pack(const mote::Pack& pack) {
  EXPECT(pack.size() == 5 && *pack.reason() == 0 && !pack["absent"]);
  EXPECT(pack.entry(4).description == "Two a second, thrown sideways" && pack.entry(4).is_root);
  const mote::Effect thrown = pack.entry(4).effect;
  EXPECT(thrown.name() == "thrown" && thrown.looping() && !thrown.one_shot());
  EXPECT(thrown.parameter_count() == 2 && thrown.parameter(0).name == "pace");
  const mote::Effect births = pack["births"];
  EXPECT(births.loop_period() == 2 && births.budget() == mote::Budget::Ambient);
  EXPECT(births.preview().velocity.x == 1);
  const mote::BakedBounds rocks = *pack["painted"].baked_bounds();
  EXPECT(mote::place_bounds(rocks, {.position = {7, 0, 0}}).max.x >= 7);
  EXPECT(!mote::sprite_frame({.pixels_per_unit = 32, .tilt = 30}, rocks)->is_default);
}

void play(const mote::Pack& pack, mote::World& world) {
  const mote::Parameter parameters[] = {{"pace", 3.0f}, {"push", mote::Vec3{}}};
  EXPECT(world.set_gravity({0, -4, 0}) == Status::Ok);
  const mote::Instance stones = world.start(
      pack["thrown"], {.position = {0, 50, 0}, .normal = {0, 1, 0}, .scale = 1, .floor = -100},
      {.seed = 1, .parameters = parameters, .budget = mote::Budget::Hero, .report_finish = true});
  EXPECT(world.step(1.25) == Status::Ok && world.events().size() == 1);
  EXPECT(world.events()[0].name == "whistle" && world.events()[0].instance == stones);
  std::vector<std::byte> saved(world.snapshot_size());
  EXPECT(world.save(saved) == Status::Ok);
  world.clear();
  const mote::Effect current[] = {pack["thrown"]};
  EXPECT(world.restore(saved, current) == Status::Ok && world.step(1, {}) == Status::Ok);
  expect_five_stones(world);
  EXPECT(world.restart(stones, 2) == Status::Ok && world.seek(stones, 2.25) == Status::Ok);
  expect_five_stones(world);
  EXPECT(world.alive(stones) == 5 && world.time(stones) == 2.25 && world.is_playing(stones));
  EXPECT(world.layer_counts(world.layer_count() - 1).layer == "stones");
  EXPECT(world.live_bounds(stones)->max.x > 6.75 && world.baked_bounds(stones));
  EXPECT_NEAR(world.declared_bounds(stones)->max.x, 200);

  const mote::Camera viewers[1];
  for (const Status status :
       {world.set(stones, {"pace", 2.0f}), world.move(stones, {.velocity = {1, 0, 0}}),
        world.teleport(stones, {.axes = mote::Axes{}}), world.shift({1, 0, 0}),
        world.set_time_scale(0.5), world.set_time_scale(stones, 2), world.hit_stop(0.1),
        world.set_quality(mote::Quality::High, 0.5f), world.set_viewers(viewers),
        world.set_mesh(stones, {}, {}), world.stop(stones), world.kill(stones), world.step(0.1)}) {
    EXPECT(status == Status::Ok);
  }
  world.set_budget(1000);
  world.set_accelerator(nullptr);
  EXPECT(world.finished().size() == 1 && *mote::describe(Status::StaleInstance) != 0);
}

void draw(const mote::Pack& pack, mote::Allocator& heap) {
  mote::World world;
  world.play(pack["painted"]);
  world.step(0.5);
  const mote::Camera camera{.position = {0, 0, 5}, .forward = {0, 0, -1}, .fov = 40, .aspect = 1};
  mote::DrawList list(heap);
  EXPECT(world.collect(camera, list, {.velocities = true, .sort = true}) == Status::Ok);
  const mote::DrawData data = list.data();
  EXPECT(data.batches.size() == 1 && data.batches[0].count == 4 && data.extras.size() == 4);
  EXPECT_NEAR(data.records[0].position.z, -5);
  EXPECT(data.records[0].color[0] == 0x3C00 && data.records[0].color[1] == 0);
  const mote::Material& material = data.materials[data.batches[0].material];
  EXPECT(material.geometry == mote::Geometry::Mesh && material.mesh->indices.size() == 12);
  EXPECT(material.texture->format == mote::TexelFormat::Bc7 && material.texture->width == 16);
  std::vector<std::byte> texels(4 * mote::bytes_in_level(*material.texture, 0));
  EXPECT(mote::decompress(*material.texture, 0, texels));
  EXPECT(int(texels[3]) < 8 && int(texels[4 * (16 * 4 + 4) + 3]) > 247);

  mote::VertexList vertices(heap, 512);
  EXPECT(vertices.expand(data, {.height = 720}) == Status::Ok);
  EXPECT(!vertices.data().batches.empty() && vertices.data().indices.size() % 3 == 0);
}

void place_surroundings() {
  mote::World world;
  mote::Surroundings around = world.surroundings();
  const mote::Vec3 corners[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}};
  const std::uint32_t triangle[] = {0, 1, 2};
  const float heights[4] = {};
  const auto placed = around.add(mote::Plane{.point = {}, .normal = {0, 1, 0}});
  for (const mote::Collider& collider : std::initializer_list<mote::Collider>{
           mote::Sphere{.center = {}, .radius = 2}, mote::Capsule{.from = {}, .to = {0, 1, 0}},
           mote::OrientedBox{.half_size = {1, 2, 3}},
           mote::HeightField{.samples_x = 2, .samples_z = 2, .heights = heights},
           mote::BakedMesh{.field = *mote::DistanceField::bake(corners, triangle, 4)}}) {
    EXPECT(around.update(*placed, collider) == Status::Ok);
  }
  EXPECT(around.remove(*placed) == Status::Ok && around.remove(*placed) == Status::StaleHandle);
  const auto zone = around.add(mote::Zone{.kind = mote::Zone::Kind::Wind, .strength = 3});
  EXPECT(around.update(*zone, {.flow = mote::Zone::Flow::Vortex}) == Status::Ok);
  EmptyLevel level;
  EXPECT(around.remove(*zone) == Status::Ok && around.set_ray_caster(&level) == Status::Ok);
  EXPECT(around.wake({}) == Status::Ok && around.set_ray_caster(nullptr) == Status::Ok);
}

void convert() {
  const mote::HostSpace space{.axes = mote::kZUpLeftHanded, .meters_per_unit = 0.01};
  EXPECT_NEAR(space.to_mote(mote::Position{0, 0, 100}).y, 1);
  EXPECT_NEAR(space.from_mote(mote::Vec3{0, 1, 0}).z, 100);
  EXPECT_NEAR(mote::axes_of(*mote::scene_camera({}, {}, 64, 64)).right.x, 1);
  EXPECT_NEAR(mote::to_screen({.pixels_per_unit = 32}, {1, 0, 0}).x, 32);
  EXPECT(!mote::Cadence(50).advance(0.01) && mote::is_supported(mote::best_simd()));
}

}  // namespace

int main() {
  Heap heap;
  Jobs jobs;
  {
    mote::Pack pack(heap);
    const std::string bytes = read("effects.mote");
    EXPECT(pack.load(std::as_bytes(std::span(bytes))) == Status::Ok);
    mote::World world({.allocator = &heap, .jobs = &jobs, .seed = 7, .max_particles = 1000});
    read_pack(pack);
    play(pack, world);
    draw(pack, heap);
  }
  EXPECT(heap.held == 0);
  place_surroundings();
  convert();

  // It was saved after 1.25 s, with each of the effects playing.
  mote::World world;
  const std::string snapshot = read("world.snapshot");
  EXPECT(world.restore(std::as_bytes(std::span(snapshot))) == Status::Ok);
  EXPECT(world.step(1) == Status::Ok);
  expect_five_stones(world);
}
