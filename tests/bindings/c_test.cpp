#include <gmock/gmock.h>

#include <cstring>
#include <fstream>

#include "mote/bake.h"
#include "mote/mote.h"
#include "mote/vertices.h"
#include "support/host.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kEffects = R"(
dot:
  parameters: {size: 0.5, shift: [0, 0, 0]}
  bounds: {min: [-2, -2, -2], max: [2, 2, 2]}
  layers: [{kind: sprite, count: 1, life: 10, radius: size, offset: shift}]
shot:
  layers: [{kind: sprite, count: 1, speed: 4, life: 0.5, onDeath: {cue: pop}}]
spray:
  parameters: {heat: 1, push: [0, 0, 0]}
  layers:
    - {kind: spark, rate: 200 * heat, speed: [2, 5], inherit: 0.5, force: push, trail: 0.1}
    - {kind: smoke, rate: 50, quality: high}
    - {kind: mesh, mesh: crystal, count: 2, life: 5}
    - {kind: light, count: 1, life: 5}
stream:
  layers: [{kind: sprite, rate: 10, life: 1, duration: 2}]
)";

template <class T>
T blank() {
  return {.size = sizeof(T)};
}

template <class A, class B>
bool have_the_same_bytes(const A* items, std::size_t count, std::span<const B> expected) {
  return count > 0 && count == expected.size() &&
         std::memcmp(items, expected.data(), expected.size_bytes()) == 0;
}

mote_context_options lending(WatchedAllocator& allocator) {
  mote_context_options options = mote_default_context_options();
  options.user = &allocator;
  options.allocate = [](void* user, size_t bytes, size_t alignment) {
    return static_cast<WatchedAllocator*>(user)->allocate(bytes, alignment);
  };
  options.release = [](void* user, void* memory, size_t bytes, size_t alignment) {
    static_cast<WatchedAllocator*>(user)->release(memory, bytes, alignment);
  };
  return options;
}

std::vector<std::byte> pack_of(const std::vector<std::string>& names) {
  Library library;
  EXPECT_TRUE(library.load_text(kEffects));
  const Result<std::vector<std::byte>> bytes = bake(library, names);
  return bytes ? *bytes : std::vector<std::byte>();
}

// The allocator fails the test if the context does not give everything back.
class CApi : public ::testing::Test {
 protected:
  CApi() {
    const mote_context_options options = lending(allocator);
    EXPECT_EQ(mote_create_context(&options, &context), MOTE_OK);
    EXPECT_EQ(mote_create_library(context, false, &library), MOTE_OK);
    EXPECT_EQ(mote_create_world(context, nullptr, &world), MOTE_OK);
    EXPECT_EQ(mote_create_draw_list(context, &list), MOTE_OK);
    EXPECT_EQ(load(kEffects), MOTE_OK) << mote_last_error(context);
    camera.position = {0, 0, 30};
  }
  ~CApi() override { mote_destroy_context(context); }

  mote_status load(std::string_view text) {
    return mote_load_text(library, text.data(), text.size(), "fx.yaml");
  }

  mote_effect effect(const char* name) {
    mote_effect found;
    EXPECT_EQ(mote_find_effect(library, name, &found), MOTE_OK) << mote_last_error(context);
    return found;
  }

  mote_instance start(const char* name, const mote_spot* spot = nullptr) {
    mote_instance instance;
    EXPECT_EQ(mote_start(world, effect(name), spot, nullptr, &instance), MOTE_OK);
    return instance;
  }

  mote_counts counts_after(double seconds) {
    auto counts = blank<mote_counts>();
    EXPECT_EQ(mote_step(world, seconds, nullptr), MOTE_OK);
    EXPECT_EQ(mote_get_counts(world, &counts), MOTE_OK);
    return counts;
  }

  mote_draw_data collect() {
    auto data = blank<mote_draw_data>();
    EXPECT_EQ(mote_collect(world, &camera, nullptr, list), MOTE_OK);
    EXPECT_EQ(mote_get_draw_data(list, &data), MOTE_OK);
    return data;
  }

  // Plays `spray` with every option in both APIs, and collects it.
  mote_draw_data spray_in_both(Stage& twin, DrawList& twin_list) {
    const mote_axes axes{{0, 0, 1}, {0, 2, 0}, {1, 0, 0}};
    mote_spot spot{sizeof spot, {1, 2, 3}, 1.5, nullptr, {1, 1, 0}, {0, 0, 2}, 2};
    const mote_parameter parameters[] = {{"heat", {2}}, {"push", {1, 2, 3}, true}};
    const mote_play_options options{sizeof options, parameters, 2, MOTE_BUDGET_HERO, 7, true};
    const mote_vec3 wind{3, 0, 1};
    mote_instance spray;
    mote_set_gravity(world, {0, -3, 1});
    mote_set_quality(world, MOTE_QUALITY_HIGH, 0.5f);
    mote_start(world, effect("spray"), &spot, &options, &spray);
    mote_step(world, 0.5, &wind);
    spot.position.x = 2;
    spot.axes = &axes;
    mote_move(world, spray, &spot);
    mote_set_number(world, spray, "heat", 0.5f);
    mote_set_vector(world, spray, "push", {3, 2, 1});
    mote_shift(world, {0.5, 0.25, -1});
    mote_step(world, 0.25, nullptr);

    Spot place{{1, 2, 3}, {1, 1, 0}, {0, 0, 2}, 2, 1.5};
    const Parameter values[] = {{"heat", 2.0f}, {"push", Vec3{1, 2, 3}}};
    twin.world.set_gravity({0, -3, 1});
    twin.world.set_quality(Quality::High, 0.5f);
    const Instance other =
        twin.world.start(twin.library["spray"], place, {7, values, Budget::Hero});
    twin.world.step(0.5, {3, 0, 1});
    place.position.x = 2;
    place.axes = Axes{{0, 0, 1}, {0, 2, 0}, {1, 0, 0}};
    twin.world.move(other, place);
    twin.world.set(other, {"heat", 0.5f});
    twin.world.set(other, {"push", Vec3{3, 2, 1}});
    twin.world.shift({0.5, 0.25, -1});
    twin.world.step(0.25);
    twin.world.collect({.position = {0, 0, 30}}, twin_list);
    return collect();
  }

  WatchedAllocator allocator;
  mote_context* context = nullptr;
  mote_library library{};
  mote_world world{};
  mote_draw_list list{};
  mote_camera camera = mote_default_camera();
};

TEST_F(CApi, AConfinedLibraryReadsNothingOutsideItsFolder) {
  EXPECT_EQ(mote_confine_library(library, nullptr), MOTE_INVALID_ARGUMENT);
  EXPECT_EQ(mote_confine_library(library, "/no such folder"), MOTE_NOT_FOUND);
  ASSERT_EQ(mote_confine_library(library, ::testing::TempDir().c_str()), MOTE_OK);
  EXPECT_EQ(load("a: {layers: [{count: 1, texture: /a.png}]}"), MOTE_BAD_EFFECT);
  EXPECT_NE(std::string_view(mote_last_error(context)).find("reads are confined"),
            std::string_view::npos);
}

TEST_F(CApi, CAndCppGiveTheSameDrawList) {
  Stage twin{std::string(kEffects)};
  DrawList twin_list;
  const mote_draw_data data = spray_in_both(twin, twin_list);
  const DrawData expected = twin_list.data();
  EXPECT_TRUE(have_the_same_bytes(data.records, data.record_count, expected.records));
  EXPECT_TRUE(have_the_same_bytes(data.extras, data.extra_count, expected.extras));
  EXPECT_TRUE(have_the_same_bytes(data.points, data.point_count, expected.points));
  EXPECT_TRUE(have_the_same_bytes(data.lights, data.light_count, expected.lights));
  EXPECT_EQ(data.first_extra, expected.first_extra);
  EXPECT_EQ(data.material_count, expected.materials.size());
  ASSERT_EQ(data.batch_count, expected.batches.size());
  auto batch = blank<mote_batch>();
  for (std::size_t i = 0; i < data.batch_count; ++i) {
    const Batch& twin_batch = expected.batches[i];
    ASSERT_EQ(mote_get_batch(list, i, &batch), MOTE_OK);
    EXPECT_THAT(batch, ::testing::FieldsAre(sizeof batch, twin_batch.first, twin_batch.count,
                                            static_cast<mote_pass>(twin_batch.pass),
                                            twin_batch.material, twin_batch.sorted));
  }
  EXPECT_EQ(mote_get_batch(list, data.batch_count, &batch), MOTE_NOT_FOUND);
}

TEST_F(CApi, CAndCppGiveTheSameTrianglesUntilTheDrawListChanges) {
  Stage twin{std::string(kEffects)};
  DrawList twin_list;
  spray_in_both(twin, twin_list);
  VertexList twin_vertices(default_allocator(), 512);
  twin_vertices.expand(twin_list.data());
  const VertexData expected = twin_vertices.data();

  mote_vertex_list vertices;
  EXPECT_EQ(mote_create_vertex_list(context, 500, &vertices), MOTE_INVALID_ARGUMENT);
  ASSERT_EQ(mote_create_vertex_list(context, 512, &vertices), MOTE_OK);
  ASSERT_EQ(mote_expand(list, nullptr, vertices), MOTE_OK);
  auto data = blank<mote_vertex_data>();
  ASSERT_EQ(mote_get_vertex_data(vertices, &data), MOTE_OK);
  EXPECT_TRUE(have_the_same_bytes(data.vertices, data.vertex_count, expected.vertices));
  EXPECT_TRUE(have_the_same_bytes(data.indices, data.index_count, expected.indices));
  ASSERT_EQ(data.batch_count, expected.batches.size());
  auto batch = blank<mote_plain_batch>();
  auto texture = blank<mote_texture>();
  ASSERT_EQ(mote_get_plain_batch(vertices, data.batch_count - 1, &batch), MOTE_OK);
  ASSERT_EQ(mote_get_plain_texture(vertices, data.batch_count - 1, &texture), MOTE_OK);
  EXPECT_EQ(batch.first_index + batch.index_count, data.index_count);
  EXPECT_EQ(batch.blend, MOTE_BLEND_PREMULTIPLIED);
  EXPECT_EQ(texture.id, expected.batches.back().texture->id);
  EXPECT_EQ(mote_get_plain_batch(vertices, data.batch_count, &batch), MOTE_NOT_FOUND);

  collect();
  EXPECT_EQ(mote_get_plain_texture(vertices, 0, &texture), MOTE_STALE_HANDLE);
  ASSERT_EQ(mote_expand(list, nullptr, vertices), MOTE_OK);
  mote_destroy_draw_list(list);
  EXPECT_EQ(mote_get_vertex_data(vertices, &data), MOTE_STALE_HANDLE);
}

#define EXPECT_SAME_PLACE(C, Cpp, field) EXPECT_EQ(offsetof(C, field), offsetof(Cpp, field))

TEST(CStructs, ThoseThatAreNotCopiedHaveTheirFieldsWhereCppDoes) {
  EXPECT_SAME_PLACE(mote_record, ParticleRecord, radius);
  EXPECT_SAME_PLACE(mote_record, ParticleRecord, pose);
  EXPECT_SAME_PLACE(mote_record, ParticleRecord, color);
  EXPECT_SAME_PLACE(mote_record, ParticleRecord, form);
  EXPECT_SAME_PLACE(mote_record, ParticleRecord, material);
  EXPECT_SAME_PLACE(mote_extra, ParticleExtra, size);
  EXPECT_SAME_PLACE(mote_extra, ParticleExtra, dissolve);
  EXPECT_SAME_PLACE(mote_extra, ParticleExtra, velocity);
  EXPECT_SAME_PLACE(mote_extra, ParticleExtra, sag);
  EXPECT_SAME_PLACE(mote_extra, ParticleExtra, age);
  EXPECT_SAME_PLACE(mote_extra, ParticleExtra, frame);
  EXPECT_SAME_PLACE(mote_strip_point, StripPoint, u);
  EXPECT_SAME_PLACE(mote_strip_point, StripPoint, along);
  EXPECT_SAME_PLACE(mote_strip_point, StripPoint, color);
  EXPECT_SAME_PLACE(mote_light, Light, range);
  EXPECT_SAME_PLACE(mote_mesh_vertex, MeshVertex, normal);
  EXPECT_SAME_PLACE(mote_mesh_vertex, MeshVertex, uv);
  EXPECT_SAME_PLACE(mote_plain_vertex, PlainVertex, uv);
  EXPECT_SAME_PLACE(mote_plain_vertex, PlainVertex, color);
}

TEST(CStructs, TheDefaultsAreThoseOfCpp) {
  const mote_world_options options = mote_default_world_options();
  EXPECT_EQ(options.max_particles, WorldOptions().max_particles);
  EXPECT_EQ(options.max_instances, WorldOptions().max_instances);
  EXPECT_EQ(options.max_events, WorldOptions().max_events);
  const mote_camera camera = mote_default_camera();
  EXPECT_EQ(camera.fov, Camera().fov);
  EXPECT_EQ(camera.aspect, Camera().aspect);
  EXPECT_EQ(camera.near_plane, Camera().near_plane);
  EXPECT_EQ(camera.far_plane, Camera().far_plane);
  EXPECT_EQ(mote_default_spot().floor, kNoFloor);
}

TEST_F(CApi, AMaterialHoldsWhatItsLayerSays) {
  ASSERT_EQ(load(R"(rock: {layers: [{kind: mesh, mesh: box, count: 1, texture: runes, gloss: 0.25,
    blend: additive, tiling: 3, scroll: [1, 2], fadeNear: [1, 4], fresnel: {power: 5},
    dissolve: {amount: 0.1, scale: 7, texture: cells}, gradient: [[0, 0, 0], [1, 1, 1]]}]})"),
            MOTE_OK)
      << mote_last_error(context);
  start("rock");
  counts_after(0.1);
  const std::size_t index = collect().records[0].material;
  auto material = blank<mote_material>();
  ASSERT_EQ(mote_get_material(list, index, &material), MOTE_OK);
  EXPECT_EQ(material.geometry, MOTE_GEOMETRY_MESH);
  EXPECT_EQ(material.blend, MOTE_BLEND_ADDITIVE);
  EXPECT_EQ(material.gloss, 0.25f);
  EXPECT_EQ(material.tiling.y, 3);
  EXPECT_EQ(material.scroll.y, 2);
  EXPECT_EQ(material.fade_near.end, 4);
  EXPECT_EQ(material.fresnel_power, 5);
  EXPECT_TRUE(material.dissolves && material.dissolve_scale == 7);
  ASSERT_EQ(material.gradient_count, kGradientSize);
  EXPECT_EQ(material.gradient[kGradientSize - 1].g, 1);

  auto paint = blank<mote_texture>();
  auto noise = blank<mote_texture>();
  ASSERT_EQ(mote_get_texture(list, index, MOTE_TEXTURE_PAINT, &paint), MOTE_OK);
  ASSERT_EQ(mote_get_texture(list, index, MOTE_TEXTURE_DISSOLVE, &noise), MOTE_OK);
  EXPECT_EQ(mote_get_texture(list, index, MOTE_TEXTURE_MOTION, &noise), MOTE_NOT_FOUND);
  EXPECT_EQ(mote_get_texture(list, index, 99, &noise), MOTE_INVALID_ARGUMENT);
  EXPECT_NE(paint.id, noise.id);
  ASSERT_EQ(paint.format, MOTE_TEXELS_HALF);
  EXPECT_EQ(mote_bytes_in_level(&paint, 0), 8U * paint.width * paint.height);
  std::size_t bytes = 0;
  for (std::uint32_t level = 0; level < 40; ++level) {
    bytes += mote_bytes_in_level(&paint, level);
  }
  EXPECT_EQ(bytes, paint.byte_count);

  auto mesh = blank<mote_mesh>();
  auto part = blank<mote_mesh_part>();
  ASSERT_EQ(mote_get_mesh(list, index, &mesh), MOTE_OK);
  ASSERT_EQ(mote_get_mesh_part(list, index, 0, &part), MOTE_OK);
  EXPECT_EQ(mesh.index_count, 36U);
  EXPECT_EQ(part.index_count, 36U);
  EXPECT_EQ(mote_get_mesh_part(list, index, mesh.part_count, &part), MOTE_NOT_FOUND);
  EXPECT_EQ(mote_get_mesh_part_texture(list, index, 0, &paint), MOTE_NOT_FOUND);
}

TEST(CTextures, ABlockIsDecompressed) {
  // BC3: both alphas are 255 and both colours are red, and every texel takes the first of each.
  const std::uint8_t block[16] = {255, 255, 0, 0, 0, 0, 0, 0, 0x00, 0xF8, 0x00, 0xF8};
  const mote_texture texture{sizeof texture, 1, block, 16, 4, 4, 1, MOTE_TEXELS_BC3};
  std::uint8_t texels[64] = {};
  EXPECT_EQ(mote_decompress(&texture, 0, texels, 63), MOTE_INVALID_ARGUMENT);
  ASSERT_EQ(mote_decompress(&texture, 0, texels, 64), MOTE_OK);
  EXPECT_THAT(std::vector(texels + 60, texels + 64), ::testing::ElementsAre(255, 0, 0, 255));
}

TEST_F(CApi, TimeIsScaledSoughtAndBegunAgain) {
  const mote_instance stream = start("stream");
  mote_set_time_scale(world, 2);
  mote_set_instance_time_scale(world, stream, 0.25);
  mote_hit_stop(world, 1, 0);
  counts_after(2.1);
  EXPECT_DOUBLE_EQ(mote_instance_time(world, stream), 0.55);
  EXPECT_EQ(mote_alive(world, stream), 6U);
  EXPECT_EQ(mote_seek(world, stream, 0.25, 0.01), MOTE_OK);
  EXPECT_EQ(mote_alive(world, stream), 3U);
  const std::uint32_t seed = 5;
  EXPECT_EQ(mote_restart(world, stream, &seed), MOTE_OK);
  EXPECT_EQ(mote_instance_time(world, stream), 0);
  counts_after(0.1);
  EXPECT_EQ(mote_stop(world, stream), MOTE_OK);
  EXPECT_EQ(counts_after(2).instances, 0U);
  EXPECT_EQ(mote_clear(world), MOTE_OK);
  EXPECT_EQ(counts_after(0).born, 0U);
}

TEST_F(CApi, APlayLastsItsDurationAndABudgetHolds) {
  EXPECT_EQ(mote_play(world, effect("stream"), nullptr, nullptr, nullptr), MOTE_OK);
  EXPECT_EQ(counts_after(5).born, 20U);
  start("stream");
  mote_set_budget(world, 4);
  EXPECT_LE(counts_after(1.05).alive, 4U);
  mote_set_budget(world, MOTE_NO_BUDGET);
  EXPECT_EQ(counts_after(2).alive, 10U);
}

TEST_F(CApi, AnEventHasItsNameTimeAndPlace) {
  const mote_instance shot = start("shot");
  counts_after(1);
  auto event = blank<mote_event>();
  ASSERT_EQ(mote_get_event(world, 0, &event), MOTE_OK);
  EXPECT_STREQ(event.name, "pop");
  EXPECT_EQ(event.type, MOTE_EVENT_DEATH);
  EXPECT_EQ(event.instance.generation, shot.generation);
  EXPECT_DOUBLE_EQ(event.time, 0.5);
  EXPECT_NEAR(event.position.y, 2, kMillimetre);
  EXPECT_NEAR(event.velocity.y, 4, kMillimetre);
  EXPECT_EQ(mote_get_event(world, 1, &event), MOTE_NOT_FOUND);
  mote_instance finished;
  ASSERT_EQ(mote_get_finished(world, 0, &finished), MOTE_OK);
  EXPECT_EQ(finished.generation, shot.generation);
  EXPECT_EQ(mote_get_finished(world, 1, &finished), MOTE_NOT_FOUND);
}

TEST_F(CApi, BoundsFollowATeleport) {
  const mote_instance dot = start("dot");
  mote_spot spot = mote_default_spot();
  spot.position.x = 10;
  mote_teleport(world, dot, &spot);
  mote_bounds bounds;
  EXPECT_EQ(mote_get_bounds(world, dot, MOTE_BOUNDS_LIVE, &bounds), MOTE_NOT_FOUND);
  counts_after(0.1);
  ASSERT_EQ(mote_get_bounds(world, dot, MOTE_BOUNDS_LIVE, &bounds), MOTE_OK);
  EXPECT_EQ(bounds.max.x, 10.5);
  ASSERT_EQ(mote_get_bounds(world, dot, MOTE_BOUNDS_DECLARED, &bounds), MOTE_OK);
  EXPECT_EQ(bounds.min.x, 8);
  EXPECT_EQ(mote_get_bounds(world, dot, MOTE_BOUNDS_BAKED, &bounds), MOTE_NOT_FOUND);
}

TEST_F(CApi, APackPlaysOnAfterItsLibraryIsDestroyed) {
  std::vector<std::byte> bytes = pack_of({"stream", "dot"});
  ASSERT_EQ(mote_load_pack(context, bytes.data(), bytes.size(), &library), MOTE_OK);
  mote_effect second;
  auto info = blank<mote_effect_info>();
  ASSERT_EQ(mote_find_effect_at(library, 1, &second), MOTE_OK);
  ASSERT_EQ(mote_get_effect_info(second, &info), MOTE_OK);
  EXPECT_STREQ(info.name, "stream");
  EXPECT_TRUE(info.looping);
  EXPECT_EQ(second.index, effect("stream").index);
  EXPECT_EQ(mote_find_effect_at(library, 2, &second), MOTE_NOT_FOUND);
  EXPECT_EQ(mote_find_effect(library, "shot", &second), MOTE_NOT_FOUND);
  EXPECT_THAT(mote_last_error(context), HasSubstr("no effect named 'shot'"));
  EXPECT_EQ(load(kEffects), MOTE_INVALID_ARGUMENT);

  const mote_instance dot = start("dot");
  mote_destroy_library(library);
  EXPECT_EQ(counts_after(1).alive, 1U);
  mote_bounds bounds;
  ASSERT_EQ(mote_get_bounds(world, dot, MOTE_BOUNDS_BAKED, &bounds), MOTE_OK);
  EXPECT_GE(bounds.radius, 0.5);

  EXPECT_EQ(mote_load_pack(context, bytes.data(), bytes.size() - 1, &library), MOTE_DAMAGED_DATA);
  EXPECT_STRNE(mote_last_error(context), "");
  EXPECT_EQ(library.handle.context, nullptr);
}

TEST_F(CApi, TextAndFilesLoadOrSayWhatIsWrong) {
  EXPECT_EQ(load("puff:\n  layers: [{cuont: 1}]"), MOTE_BAD_EFFECT);
  EXPECT_THAT(mote_last_error(context), HasSubstr("fx.yaml:2:13: error: "));
  EXPECT_EQ(mote_load_file(library, "absent.yaml"), MOTE_BAD_EFFECT);
  EXPECT_THAT(mote_last_error(context), HasSubstr("absent.yaml"));
  mote_effect found;
  EXPECT_EQ(mote_find_effect(library, "dit", &found), MOTE_NOT_FOUND);
  EXPECT_THAT(mote_last_error(context), HasSubstr("did you mean 'dot'?"));

  auto parameter = blank<mote_parameter_info>();
  ASSERT_EQ(mote_find_effect_at(library, 0, &found), MOTE_OK);
  EXPECT_STREQ(mote_last_error(context), "");
  ASSERT_EQ(mote_get_parameter_info(found, 1, &parameter), MOTE_OK);
  EXPECT_STREQ(parameter.name, "shift");
  EXPECT_TRUE(parameter.is_vector);

  const std::string path = ::testing::TempDir() + "mote c é.yaml";
  std::ofstream(path) << "dot: {layers: [{count: 3}]}";
  EXPECT_EQ(mote_load_file(library, path.c_str()), MOTE_OK);
  std::remove(path.c_str());
  EXPECT_EQ(mote_get_parameter_info(found, 0, &parameter), MOTE_NOT_FOUND);

  ASSERT_EQ(mote_create_library(context, true, &library), MOTE_OK);
  start("campfire");
}

TEST_F(CApi, ARefusedPlaySaysWhy) {
  const auto play = [&](const mote_spot& spot, mote_parameter parameter = {"size", {1}}) {
    const mote_play_options options{sizeof options, &parameter, 1};
    mote_instance instance{1, 1};
    const mote_status status = mote_play(world, effect("dot"), &spot, &options, &instance);
    EXPECT_EQ(instance.generation != 0, status == MOTE_OK);
    return status;
  };
  mote_world_options options = mote_default_world_options();
  options.max_instances = 1;
  ASSERT_EQ(mote_create_world(context, &options, &world), MOTE_OK);
  const mote_spot good = mote_default_spot();
  const mote_axes flat{{1, 0, 0}, {0, 1, 0}, {1, 1, 0}};
  std::vector<mote_spot> bad(5, good);
  bad[0].position.y = 2e12;
  bad[1].scale = 0;
  bad[2].normal.x = NAN;
  bad[3].floor = NAN;
  bad[4].axes = &flat;
  for (const mote_spot& spot : bad) {
    EXPECT_EQ(play(spot), MOTE_INVALID_ARGUMENT);
  }
  EXPECT_EQ(play(good, {"size", {NAN}}), MOTE_INVALID_ARGUMENT);
  EXPECT_EQ(play(good, {}), MOTE_INVALID_ARGUMENT);
  EXPECT_EQ(play(good, {"size", {}, true}), MOTE_UNKNOWN_PARAMETER);
  EXPECT_EQ(play(good), MOTE_OK);
  EXPECT_EQ(play(good), MOTE_WORLD_FULL);
  EXPECT_EQ(mote_set_quality(world, 256, 1), MOTE_INVALID_ARGUMENT);
}

TEST_F(CApi, StaleZeroedAndMistakenHandlesAreHarmless) {
  const mote_effect dot = effect("dot");
  const mote_instance instance = start("dot");
  mote_kill(world, instance);
  counts_after(0);
  EXPECT_EQ(mote_stop(world, instance), MOTE_STALE_HANDLE);
  EXPECT_EQ(mote_move(world, {}, nullptr), MOTE_STALE_HANDLE);

  // Another world takes the place of the first.
  const mote_world old = world;
  mote_destroy_world(old);
  ASSERT_EQ(mote_create_world(context, nullptr, &world), MOTE_OK);
  ASSERT_EQ(world.handle.index, old.handle.index);
  const mote_instance live = start("dot");
  for (const mote_world stale : {old, {}, {list.handle}, mote_world{{context, 1000, 1}}}) {
    mote_destroy_world(stale);
    const mote_status statuses[] = {mote_step(stale, 1, nullptr),
                                    mote_clear(stale),
                                    mote_set_viewers(stale, &camera, 1),
                                    mote_play(stale, dot, nullptr, nullptr, nullptr),
                                    mote_kill(stale, live),
                                    mote_get_bounds(stale, live, 0, nullptr),
                                    mote_get_event(stale, 0, nullptr),
                                    mote_collect(stale, &camera, nullptr, list)};
    EXPECT_THAT(statuses, ::testing::Each(MOTE_STALE_HANDLE));
    EXPECT_FALSE(mote_is_playing(stale, live));
    EXPECT_EQ(mote_alive(stale, live), 0U);
  }
  counts_after(0.1);
  EXPECT_EQ(collect().record_count, 1U);

  mote_destroy_library(library);
  mote_destroy_library(library);
  mote_destroy_draw_list(list);
  const mote_status statuses[] = {mote_play(world, dot, nullptr, nullptr, nullptr),
                                  mote_play(world, {}, nullptr, nullptr, nullptr),
                                  mote_get_effect_info(dot, nullptr),
                                  mote_find_effect(library, "dot", nullptr),
                                  mote_find_effect({}, "dot", nullptr),
                                  load(kEffects),
                                  mote_collect(world, &camera, nullptr, list),
                                  mote_get_draw_data(list, nullptr),
                                  mote_get_material(list, 0, nullptr),
                                  mote_expand(list, nullptr, {}),
                                  mote_get_vertex_data({}, nullptr)};
  EXPECT_THAT(statuses, ::testing::Each(MOTE_STALE_HANDLE));
}

TEST_F(CApi, ContextsDoNotMix) {
  mote_context* other = nullptr;
  ASSERT_EQ(mote_create_context(nullptr, &other), MOTE_OK);
  ASSERT_EQ(mote_create_world(other, nullptr, &world), MOTE_OK);
  EXPECT_EQ(mote_play(world, effect("dot"), nullptr, nullptr, nullptr), MOTE_INVALID_ARGUMENT);
  EXPECT_EQ(mote_collect(world, &camera, nullptr, list), MOTE_INVALID_ARGUMENT);
  mote_destroy_context(other);
}

TEST_F(CApi, NullPointersAreRefused) {
  const mote_instance dot = start("dot");
  counts_after(0.1);
  collect();
  mote_effect found;
  mote_world no_world;
  mote_library no_library;
  mote_context* no_context = nullptr;
  mote_context_options half = lending(allocator);
  half.release = nullptr;
  const mote_play_options options{sizeof options, nullptr, 1};
  const mote_status statuses[] = {mote_create_context(nullptr, nullptr),
                                  mote_create_context(&half, &no_context),
                                  mote_create_world(nullptr, nullptr, &no_world),
                                  mote_create_world(context, nullptr, nullptr),
                                  mote_create_library(context, true, nullptr),
                                  mote_load_pack(context, nullptr, 8, &no_library),
                                  mote_load_file(library, nullptr),
                                  mote_load_text(library, nullptr, 8, nullptr),
                                  mote_find_effect(library, nullptr, &found),
                                  mote_find_effect(library, "dot", nullptr),
                                  mote_get_effect_info(effect("dot"), nullptr),
                                  mote_play(world, effect("dot"), nullptr, &options, nullptr),
                                  mote_set_number(world, dot, nullptr, 1),
                                  mote_set_viewers(world, nullptr, 1),
                                  mote_get_counts(world, nullptr),
                                  mote_get_bounds(world, dot, MOTE_BOUNDS_LIVE, nullptr),
                                  mote_get_draw_data(list, nullptr),
                                  mote_get_batch(list, 0, nullptr),
                                  mote_get_material(list, 0, nullptr),
                                  mote_decompress(nullptr, 0, &found, 1)};
  EXPECT_THAT(statuses, ::testing::Each(MOTE_INVALID_ARGUMENT));
  mote_destroy_context(nullptr);
  EXPECT_STRNE(mote_last_error(nullptr), "");
  EXPECT_STREQ(mote_describe(1000), "unknown status");
}

TEST_F(CApi, AnOlderStructGetsDefaultsForWhatItLacks) {
  mote_spot spot = mote_default_spot();
  spot.size = offsetof(mote_spot, floor);
  spot.position.x = 3;
  spot.scale = -1;
  const mote_instance dot = start("dot", &spot);
  counts_after(0.1);
  mote_bounds bounds;
  ASSERT_EQ(mote_get_bounds(world, dot, MOTE_BOUNDS_LIVE, &bounds), MOTE_OK);
  EXPECT_EQ(bounds.max.x, 3.5);

  mote_counts counts{.size = offsetof(mote_counts, born), .born = 99};
  ASSERT_EQ(mote_get_counts(world, &counts), MOTE_OK);
  EXPECT_EQ(counts.size, offsetof(mote_counts, born));
  EXPECT_EQ(counts.alive, 1U);
  EXPECT_EQ(counts.born, 99U);
}

TEST_F(CApi, AnArrayOfOlderCamerasIsReadAtTheirOwnStride) {
  ASSERT_EQ(load("near: {detail: {distance: [1, 2]}, layers: [{count: 8, quality: ultra}]}"),
            MOTE_OK);
  struct {
    size_t size;
    mote_position position;
  } cameras[] = {{sizeof cameras[0], {0, 0, 100}}, {sizeof cameras[0], {0, 0, 0.5}}};
  for (const std::size_t count : {1, 2}) {
    ASSERT_EQ(mote_set_viewers(world, reinterpret_cast<mote_camera*>(cameras), count), MOTE_OK);
    start("near");
    EXPECT_EQ(counts_after(0.1).born, count == 1 ? 0U : 8U);
  }
}

TEST_F(CApi, ANewerStructIsFilledInPartButNotRead) {
  struct {
    mote_counts known;
    std::uint64_t added;
  } counts{{.size = sizeof counts, .alive = 5}, 99};
  EXPECT_EQ(mote_get_counts(world, &counts.known), MOTE_OK);
  EXPECT_EQ(counts.known.alive, 0U);
  EXPECT_EQ(counts.added, 99U);

  camera.size += sizeof(size_t);
  EXPECT_EQ(mote_collect(world, &camera, nullptr, list), MOTE_UNKNOWN_VERSION);
  camera = {};
  EXPECT_EQ(mote_collect(world, &camera, nullptr, list), MOTE_INVALID_ARGUMENT);
}

TEST_F(CApi, TheHostsJobsAreUsed) {
  ASSERT_EQ(load("many: {layers: [{count: 50000}]}"), MOTE_OK);
  ThreadJobs jobs(3);
  mote_world_options options = mote_default_world_options();
  options.worker_count = 3;
  options.user = &jobs;
  options.run_jobs = [](void* user, uint32_t count, mote_job job, void* data) {
    static_cast<ThreadJobs*>(user)->run(count, job, data);
  };
  ASSERT_EQ(mote_create_world(context, &options, &world), MOTE_OK);
  start("many");
  counts_after(0.1);
  EXPECT_EQ(counts_after(0.1).alive, 50000U);
  EXPECT_GT(jobs.runs(), 0U);
}

// Its first error, from making a context to drawing a frame. With none, the frame is whole.
mote_status run_a_game(WatchedAllocator& allocator, const std::vector<std::byte>& pack) {
  mote_status first = MOTE_OK;
  const auto note = [&first](mote_status status) { first = first != MOTE_OK ? first : status; };
  const mote_context_options options = lending(allocator);
  mote_camera camera = mote_default_camera();
  camera.position.z = 5;
  mote_context* context = nullptr;
  mote_library library;
  mote_effect effect;
  mote_world world;
  mote_draw_list list;
  note(mote_create_context(&options, &context));
  note(mote_load_pack(context, pack.data(), pack.size(), &library));
  EXPECT_EQ(*mote_last_error(context) == '\0', first == MOTE_OK);
  note(mote_find_effect(library, "dot", &effect));
  note(mote_create_world(context, nullptr, &world));
  note(mote_create_draw_list(context, &list));
  note(mote_set_viewers(world, &camera, 1));
  note(mote_start(world, effect, nullptr, nullptr, nullptr));
  note(mote_step(world, 0.1, nullptr));
  note(mote_collect(world, &camera, nullptr, list));
  auto drawn = blank<mote_draw_data>();
  note(mote_get_draw_data(list, &drawn));
  EXPECT_TRUE(first != MOTE_OK || drawn.record_count == 1);
  mote_destroy_context(context);
  return first;
}

TEST(CMemory, TheAllocatorMayFailAtAnyCallAndNothingLeaks) {
  const std::vector<std::byte> pack = pack_of({"dot"});
  WatchedAllocator counter;
  ASSERT_EQ(run_a_game(counter, pack), MOTE_OK);
  for (std::size_t allowed = 0; allowed < counter.calls(); ++allowed) {
    for (const std::size_t refused : {std::size_t{1}, counter.calls()}) {
      WatchedAllocator allocator;
      allocator.fail_after(allowed, refused);
      SCOPED_TRACE(::testing::Message() << allowed << " allowed, then " << refused << " refused");
      // Some memory only makes a step quicker, and the world does without it.
      EXPECT_THAT(run_a_game(allocator, pack),
                  ::testing::AnyOf(MOTE_OK, MOTE_OUT_OF_MEMORY, MOTE_WORLD_FULL));
    }
  }
}

}  // namespace
}  // namespace mote::testing
