// The manual's C++ that needs no Vulkan.
#include <mote/bake.h>
#include <mote/direct.h>
#include <mote/host_space.h>
#include <mote/import.h>
#include <mote/lua.h>
#include <mote/pack.h>
#include <mote/sprite.h>
#include <mote/vertices.h>

#include <functional>
#include <iostream>
#include <lua.hpp>
#include <new>

#include "docs/snippet.h"

namespace docs {
namespace {

TEST_F(Snippet, LoadsAFile) {
  desk_.write("brazier.yaml", block_starting("docs/effects.md", "brazier:"));
#include "load_file.inc"
  EXPECT_EQ(brazier.name(), "brazier");
}

TEST_F(Snippet, BuildsAnEffectAndChangesIt) {
  mote::Library library;
#include "build_effect.inc"
  ASSERT_TRUE(geyser) << geyser.error().message;
  EXPECT_TRUE(contains(library.to_yaml("geyser"), "collide"));
#include "change_effect.inc"
  EXPECT_TRUE(changed);
  EXPECT_EQ(geyser->budget(), mote::Budget::Hero);
  EXPECT_TRUE(contains(library.to_yaml("geyser"), "life: [2, 3]"));
  EXPECT_FALSE(contains(library.to_yaml("geyser"), "collide"));
}

TEST_F(Snippet, MakesParticlesByCalls) {
  mote::World world;
  const mote::Position exhaust{0, 1, 0};
  const mote::Position hit{4, 1, 0};
  const mote::Vec3 wall_normal{-1, 0, 0};
#include "direct_calls.inc"
  world.step(0.01);
  EXPECT_EQ(world.counts().particles.born, 1U + 30 + 1);
}

TEST_F(Snippet, ImportsAFile) {
  if (!mote::import_format_of("a.prefab")->is_built) {
    GTEST_SKIP() << "the reader for Unity is left out";
  }
  mote::Library library;
  mote::World world;
  const mote::Spot spot;
#include "import_file.inc"
  world.step(0.5);
  EXPECT_GT(world.counts().particles.alive, 0U);
}

TEST_F(Snippet, LendsJobsAndMemory) {
  struct ThreadPool {
    static std::uint32_t size() { return 3; }
    void parallel_for(std::uint32_t count, const std::function<void(std::uint32_t)>& job) {
      for (std::uint32_t index = 0; index < count; ++index, ++done) {
        job(index);
      }
    }
    int done = 0;
  };
#include "lend_jobs.inc"
#include "lend_memory.inc"
  mote::Library library;
  ASSERT_TRUE(library.load_text("crowd: {layers: [{count: 50000, offset: [0, 0, -9]}]}"));
  world.play(library["crowd"]);
  world.step(0.1);
  world.step(0.1);
  EXPECT_EQ(world.collect({}, list), mote::Status::Ok);
  EXPECT_EQ(list.data().records.size(), 50000U);
  EXPECT_GT(jobs.pool.done, 0);
}

TEST_F(Snippet, ConvertsTheHostsSpace) {
  mote::World world;
  mote::DrawList list;
  const mote::Effect sparks = mote::Library::builtin()["sparks"];
  const mote::Instance torch = world.start(mote::Library::builtin()["torch"]);
  const mote::Position hit{300, 0, 100};
  const mote::Position hand{100, 20, 150};
  const mote::Position eye{0, 0, 170};
  const mote::Vec3 normal{-1, 0, 0};
  const mote::Vec3 ahead{1, 0, 0};
  const mote::Axes hand_axes;
  const double ground_height = 0;
  const mote::Event event{.name = "bang", .position = {1, 2, 3}};
  mote::Position heard;
  const auto play_sound = [&](std::string_view, mote::Position place) { heard = place; };
#include "host_space.inc"
  EXPECT_EQ(world.counts().instances, 2U);
  EXPECT_DOUBLE_EQ(list.data().camera.position.y, 1.7);
  EXPECT_EQ(list.data().camera.forward, (mote::Vec3{0, 0, -1}));
  EXPECT_EQ(heard, (mote::Position{-300, 100, 200}));
}

TEST_F(Snippet, DrawsPlainTriangles) {
  mote::DrawList list;
  burning_world().collect({}, list);
  const std::uint32_t viewport_height = 720;
  std::size_t uploaded = 0;
  std::size_t drawn = 0;
  const auto upload = [&](auto, auto numbers) { uploaded = numbers.size(); };
  const auto bind = [](const mote::Texture& texture, bool) { EXPECT_GT(texture.width, 0U); };
  const auto set_blend = [](mote::Blend blend) { EXPECT_EQ(blend, mote::Blend::Premultiplied); };
  const auto draw_indexed = [&](std::uint32_t, std::uint32_t count) { drawn += count; };
#include "plain_triangles.inc"
  EXPECT_GT(drawn, 0U);
  EXPECT_EQ(drawn, uploaded);
}

TEST_F(Snippet, BindsLua) {
  lua_State* state = luaL_newstate();
  const auto log = [](const std::string& message) { ADD_FAILURE() << message; };
#include "bind_lua.inc"
  EXPECT_EQ(luaL_dostring(state, "fx.play('sparks')"), LUA_OK);
  EXPECT_EQ(world.counts().instances, 1U);
  lua_close(state);
}

TEST_F(Snippet, LoadsAPack) {
  ASSERT_TRUE(desk_.succeeds("mote bake campfire -o game.mote"));
  mote::World world;
  const auto read_file = [&](const char* name) {
    const std::string text = desk_.read(name);
    return std::vector<char>(text.begin(), text.end());
  };
#include "load_pack.inc"
  EXPECT_EQ(world.counts().instances, 1U);
}

TEST_F(Snippet, PlaysEffects) {
  const mote::Position hit{0, 0, -9};
  const mote::Position hand{0, 0, -2};
  const mote::Vec3 normal{0, 1, 0};
  const mote::Vec3 hand_velocity{1, 0, 0};
  const mote::Vec3 wind{2, 0, 0};
  const mote::Camera camera;
  const double seconds = 0.1;
  mote::DrawList draw_list;
  std::size_t sounds = 0;
  const auto play_sound = [&](std::string_view, mote::Position) { ++sounds; };
#include "play_effects.inc"
  EXPECT_TRUE(world.is_playing(torch));
  EXPECT_EQ(sounds, world.events().size());
  EXPECT_FALSE(draw_list.data().records.empty());
}

TEST_F(Snippet, SetsParameters) {
  const mote::Library library = mote::Library::builtin();
  mote::World world;
#include "set_parameters.inc"
  EXPECT_EQ(status, mote::Status::Ok);
  EXPECT_NE(world.set(beam, {"Target", mote::Vec3{}}), mote::Status::Ok);
}

TEST_F(Snippet, SavesAndRestores) {
  const mote::Library library = mote::Library::builtin();
  mote::World world = burning_world();
  const std::uint64_t alive = world.counts().particles.alive;
#include "save_and_restore.inc"
  EXPECT_EQ(status, mote::Status::Ok);
  EXPECT_EQ(world.counts().particles.alive, alive);
}

TEST_F(Snippet, DrawsSpritesIntoAnAtlasAndIntoTheScene) {
#include "sprite_view.inc"
  const mote::Effect effect = mote::Library::builtin()["sparks"];
  ASSERT_TRUE(mote::bake_bounds(effect));
  const mote::Spot spot;
  const double frame_seconds = 0.06;
  const int x = 500;
  const int y = 300;
  mote::DrawList list;
  std::pair<int, int> corner{x, y};
  const auto draw_sprite = [&](int left, int top) { corner = {left, top}; };
#include "into_atlas.inc"
  EXPECT_FALSE(frame.is_default);
  EXPECT_DOUBLE_EQ(world.time(instance), frame_seconds);
  EXPECT_TRUE(corner.first < x && corner.second < y);
  EXPECT_FALSE(list.data().records.empty());

  const mote::Position centre;
  const std::uint32_t screen_width = 1000;
  const std::uint32_t screen_height = 600;
#include "into_scene.inc"
  EXPECT_FLOAT_EQ(list.data().camera.ortho_height, 600.0f / 40);
  EXPECT_FALSE(list.data().records.empty());
}

TEST_F(Snippet, PlacesCollidersAndZones) {
  mote::World world;
  const mote::Position where{0, 1, 0};
#include "place_surroundings.inc"
  EXPECT_TRUE(crate);
  EXPECT_TRUE(blast);

  const mote::Vec3 vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
  const std::uint32_t indices[] = {0, 1, 2};
#include "bake_mesh.inc"
  EXPECT_TRUE(statue);
}

}  // namespace
}  // namespace docs
