// Packs that are cut short, altered or forged, and an allocator that refuses.
#include <gmock/gmock.h>

#include <algorithm>

#include "pack/baked.h"
#include "pack/listing.h"
#include "snapshot/damage.h"
#include "support/host.h"

namespace mote::testing {
namespace {

using ::testing::ContainsRegex;

constexpr const char* kPacked = R"(
test:
  description: Something of everything
  parameters: {knob: 1, lean: [0, 0, 0]}
  loop: 0.3
  preview: {move: [1, 0, 0]}
  layers:
    - {kind: spark, rate: 9 * knob, life: 0.3, collide: true, onDeath: child, trail: 0.1}
    - {play: child, offset: lean}
    - {kind: mesh, mesh: plane, count: 1, life: 0.4, shade: {color: 'vec(uv.x, age, 1)'}}
child: {layers: [{kind: beam, count: 2, life: 0.2, sizeOverLife: [1, 3, 2]}]}
)";

const Bytes& good_pack() {
  static const Bytes bytes = baked(Stage(kPacked).library);
  return bytes;
}

// Mends the size too.
void reseal(Bytes& bytes) {
  auto size = static_cast<std::uint32_t>(bytes.size());
  snapshot::Archive::writing(std::span(bytes).subspan(kHeaderBytes)).number(size);
  mend_checksum(bytes);
}

std::string damage_in(const Bytes& bytes) {
  Pack pack;
  EXPECT_EQ(pack.load(bytes), Status::DamagedData);
  return pack.reason();
}

TEST(PackLoader, TheFirstBytesSayWhatItIsAndWhichVersion) {
  Bytes bytes = good_pack();
  EXPECT_EQ(std::memcmp(bytes.data(), "MotePack\1\0\0\0", 12), 0);
  bytes[8] = std::byte{2};
  Pack pack;
  EXPECT_EQ(pack.load(bytes), Status::UnknownVersion);
  EXPECT_STREQ(pack.reason(), "it is of version 2, and this Mote reads version 1");
  EXPECT_THAT(damage_in(save(World())), ContainsRegex("not a pack"));
}

TEST(PackLoader, OneThatIsCutShortOrAlteredIsRefusedWithAReasonAndChangesNothing) {
  const Bytes& whole = good_pack();
  Pack pack = loaded_pack(whole);
  for (std::size_t size = 0; size < whole.size(); size += size < 100 ? 1 : 23) {
    Bytes cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size));
    ASSERT_THAT(damage_in(cut), ContainsRegex("cut short"));
    if (size >= kHeaderBytes + 4) {
      Bytes altered = whole;
      altered[size] ^= std::byte{4};
      ASSERT_THAT(damage_in(altered), ContainsRegex("checksum"));
      reseal(cut);
      ASSERT_EQ(pack.load(cut), Status::DamagedData) << size;
      ASSERT_THAT(pack.reason(), ContainsRegex("before byte [0-9]"));
    }
  }
  EXPECT_TRUE(pack["test"]);
  EXPECT_EQ(pack.load(whole), Status::Ok);
  EXPECT_STREQ(pack.reason(), "");

  Bytes longer = whole;
  longer.push_back({});
  EXPECT_THAT(damage_in(longer), ContainsRegex("too long"));
  reseal(longer);
  EXPECT_THAT(damage_in(longer), ContainsRegex("bytes after the last effect"));
}

// A well-sealed pack of one effect, which `change` has had its way with.
template <class Change>
Bytes forged(const std::string& file, Change change) {
  const Stage stage(file);
  const Effect effect = stage.library["test"];
  Array<pack::Listing> listings(default_allocator());
  EXPECT_TRUE(listings.push({effect, Array<char>(default_allocator())}));
  change(*ir::EffectSlot::program_of(effect), listings[0]);
  snapshot::Catalog catalog(default_allocator());
  snapshot::Wardrobe wardrobe(default_allocator());
  EXPECT_TRUE(catalog.add(ir::EffectSlot::program_of(effect)));
  Bytes bytes(1U << 20);
  auto archive = snapshot::Archive::writing(std::span(bytes).subspan(kHeaderBytes));
  pack::transfer(archive, 0, catalog, wardrobe, listings);
  bytes.resize(kHeaderBytes + archive.position());
  snapshot::seal(pack::kFormat, bytes);
  reseal(bytes);
  return bytes;
}

TEST(PackLoader, AForgedOneIsRefusedWithItsEffectAndItsFault) {
  using Change = void (*)(ir::EffectProgram&, pack::Listing&);
  const std::pair<Change, const char*> forgeries[] = {
      {[](auto& effect, auto&) { effect.layers[0].move.stores[0].column = 999; },
       "^effect 'test': a program reads or writes what it may not"},
      {[](auto& effect, auto&) { effect.layers[0].appearance->body.material.cutoff = 2; },
       "a material"},
      {[](auto& effect, auto&) { effect.layers[2].appearance->body.pass = Pass::Decals; },
       "a material"},
      {[](auto& effect, auto&) { effect.layers[0].appearance->trail->pass = Pass::Opaque; },
       "a material"},
      {[](auto& effect, auto&) {
         effect.layers[2].appearance->custom->shade.stores[0].value = 999;
       },
       "a program reads"},
      {[](auto& effect, auto&) { effect.name[0] = '\033', effect.loop = -1; }, "^effect '.est'"},
      {[](auto&, auto& listing) {
         listing.bounds = BakedBounds{.min = {1, 0, 0}};
       },
       "inside out"},
      {[](auto&, auto& listing) { listing.effect = {}; }, "not there"}};
  EXPECT_EQ(loaded_pack(forged(kPacked, [](auto&, auto&) {})).size(), 1U);
  for (const auto& [change, reason] : forgeries) {
    const std::string given = damage_in(forged(kPacked, change));
    EXPECT_THAT(given, ContainsRegex(reason));
    EXPECT_EQ(given.find('\033'), given.npos);
  }
}

// Generated meshes and images are shared by all libraries, so these are put right again.
TEST(PackLoader, AMeshOrATextureThatWouldBeReadPastItsEndIsRefused) {
  const std::string file = one_layer("count: 1, kind: mesh, mesh: plane, texture: streaks");
  const Stage stage(file);
  ir::Appearance& shared = *ir::EffectSlot::program_of(stage.library["test"])->layers[0].appearance;
  for (const auto& [number, reason] : {std::pair{&shared.mesh->indices[0], "a mesh's"},
                                       {&shared.textures[0]->view.width, "a texture's size"}}) {
    *number += 999;
    EXPECT_THAT(damage_in(forged(file, [](auto&, auto&) {})), ContainsRegex(reason));
    *number -= 999;
  }
}

TEST(PackLoader, AMeshWhosePartsAreNotItsWholeTrianglesIsRefused) {
  const std::string file = one_layer("count: 1, kind: mesh, mesh: box");
  const Stage stage(file);
  ir::Appearance& shared = *ir::EffectSlot::program_of(stage.library["test"])->layers[0].appearance;
  std::uint32_t& count = shared.mesh->parts[0].index_count;
  for (const std::uint32_t fewer : {1U, 3U, count}) {
    count -= fewer;
    EXPECT_THAT(damage_in(forged(file, [](auto&, auto&) {})), ContainsRegex("a mesh's"));
    count += fewer;
  }
}

// No effect file may nest so many, so each level's links are turned to the next one afterwards.
TEST(PackLoader, NestingThatMultipliesPastTheLimitIsRefusedBeforeItIsPlayed) {
  std::string file = "leaf: {layers: [{count: 1}]}\ne6: {layers: [{count: 1}]}\n";
  for (int level = 0; level < 6; ++level) {
    file += (level == 0 ? "test" : "e" + std::to_string(level)) + ": {layers: [";
    for (int copy = 0; copy < 20; ++copy) {
      file += copy == 0 ? "{play: e" + std::to_string(level + 1) + "}," : "{play: leaf},";
    }
    file += "]}\n";
  }
  const auto multiply = [](ir::EffectProgram& top, pack::Listing& /*unused*/) {
    for (ir::EffectProgram* level = &top; level->layers.size() > 1;) {
      const Effect next = level->layers[0].on_birth.effect;
      for (ir::LayerProgram& layer : level->layers) {
        layer.on_birth.effect = next;
      }
      level = ir::EffectSlot::program_of(next).get();
    }
  };
  EXPECT_THAT(damage_in(forged(file, multiply)), ContainsRegex("nests more than a million"));
}

TEST(PackLoader, OneThatIsAlteredAndMendedIsRefusedWithAReasonOrPlaysSafely) {
  const Bytes& whole = good_pack();
  constexpr std::uint32_t kTries = 3000;
  std::uint32_t refused = 0;
  for (std::uint32_t seed = 0; seed < kTries; ++seed) {
    Dice dice(seed);
    Bytes bytes = whole;
    mutate(bytes, dice);
    mend_checksum(bytes);
    Pack pack;
    if (pack.load(bytes) != Status::Ok) {
      ASSERT_STRNE(pack.reason(), "") << seed;
      ++refused;
      continue;
    }
    World world({.max_particles = 50, .max_instances = 20});
    const Instance instance = world.start(pack.entry(1).effect, {.floor = -0.1});
    for (const double step : {0.016, 0.35}) {
      ASSERT_EQ(world.step(step), Status::Ok) << seed;
      observe(world);
      const PlacedBounds placed = world.baked_bounds(instance).value_or(PlacedBounds{});
      ASSERT_LE(placed.min.x, placed.max.x) << seed;
    }
  }
  EXPECT_GT(refused, kTries / 10);
  EXPECT_LT(refused, kTries * 9 / 10);
}

TEST(PackLoader, AllItsMemoryIsTheHostsAndAnyOfItMayBeRefused) {
  const Bytes& bytes = good_pack();
  WatchedAllocator allocator;
  Pack pack(allocator);
  ASSERT_EQ(pack.load(bytes), Status::Ok);
  const std::size_t calls = allocator.calls();
  const std::size_t held = allocator.bytes_out();
  EXPECT_GT(held, bytes.size());
  for (std::size_t allowed = 0; allowed < calls; ++allowed) {
    allocator.fail_after(allowed, 1);
    ASSERT_EQ(pack.load(bytes), Status::OutOfMemory) << allowed;
    ASSERT_STREQ(pack.reason(), describe(Status::OutOfMemory));
    ASSERT_EQ(allocator.bytes_out(), held);
  }
  EXPECT_TRUE(pack["test"]);
}

}  // namespace
}  // namespace mote::testing
