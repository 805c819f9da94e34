#include "mote/lua.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <lua.hpp>

#include "support/stage.h"

namespace mote::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* kEffects = R"(
dot:
  parameters: {size: 0.5, shift: [0, 0, 0]}
  layers: [{kind: sprite, count: 1, life: 10, radius: size, offset: shift}]
stream:
  layers: [{kind: sprite, rate: 10, life: 1, duration: 2}]
)";

// Lua's memory, which can be made to run out.
struct LuaHeap {
  static void* reallocate(void* heap, void* memory, std::size_t old_size, std::size_t size) {
    if (size == 0) {
      std::free(memory);
      return nullptr;
    }
    const bool grows = memory == nullptr || size > old_size;
    if (grows && static_cast<LuaHeap*>(heap)->allowed-- <= 0) {
      return nullptr;
    }
    return std::realloc(memory, size);
  }

  long long allowed = std::numeric_limits<long long>::max();
};

class Lua : public ::testing::Test {
 protected:
  explicit Lua(const WorldOptions& options = {}) : stage(kEffects, 60, options) {
    luaL_openlibs(state);
    EXPECT_TRUE(lua::bind(state, stage.world, stage.library));
    EXPECT_EQ(lua_gettop(state), 0);
  }
  ~Lua() override { lua_close(state); }

  // The script's results or its error, as `print` would write them.
  std::string run(const std::string& script, const std::string& file = "game.lua") {
    if (luaL_loadbuffer(state, script.data(), script.size(), ('@' + file).c_str()) == LUA_OK) {
      lua_pcall(state, 0, LUA_MULTRET, 0);
    }
    std::string text;
    for (int i = 1, count = lua_gettop(state); i <= count; ++i) {
      text.append(i > 1 ? "\t" : "").append(luaL_tolstring(state, i, nullptr));
    }
    lua_settop(state, 0);
    return text;
  }

  Stage stage;
  LuaHeap heap;
  lua_State* state = lua_newstate(LuaHeap::reallocate, &heap);
};

TEST_F(Lua, AScriptAndCppGiveTheSameParticles) {
  EXPECT_EQ(run(R"(
    fx.define("spray", {
      parameters = {heat = 1, push = {0, 0, 0}},
      layers = {{kind = "spark", rate = "200 * heat", life = {0.5, 1.5}, speed = {2, 5.1},
                 inherit = 0.5, force = "push", collide = {bounce = 0.3}, color = "#ff8040"}},
    })
    local spray = fx.start("spray", {1, 2, 3}, {normal = {1, 1, 0}, velocity = {x = 0, y = 0, z = 2},
      scale = 2, floor = 1.5, seed = 7, budget = "hero", parameters = {heat = 2, push = {1, 0, 0}}})
    fx.step(0.5, {3, 0, 0})
    fx.set(spray, "heat", 0.5)
    fx.move(spray, {2, 2, 3})
    fx.step(0.25))"),
            "");

  Stage twin(R"(
spray:
  parameters: {heat: 1, push: [0, 0, 0]}
  layers:
    - {kind: spark, rate: 200 * heat, life: [0.5, 1.5], speed: [2, 5.1], inherit: 0.5, force: push,
       collide: {bounce: 0.3}, color: "#ff8040"})");
  Spot spot{{1, 2, 3}, {1, 1, 0}, {0, 0, 2}, 2, 1.5};
  const Parameter parameters[] = {{"heat", 2.0f}, {"push", Vec3{1, 0, 0}}};
  const Instance spray = twin.world.start(twin.library["spray"], spot, {7, parameters});
  twin.world.step(0.5, {3, 0, 0});
  twin.world.set(spray, {"heat", 0.5f});
  spot.position.x = 2;
  twin.world.move(spray, spot);
  twin.world.step(0.25);

  EXPECT_EQ(stage.counts().born, 226U);  // 400 * 0.5 + 100 * 0.25, and the one at time 0
  EXPECT_EQ(bits_of(stage.particles()), bits_of(twin.particles()));
}

TEST_F(Lua, PlayRunsOnceAndStartRunsUntilStopped) {
  EXPECT_EQ(run(R"(
    once, ever = fx.play("stream"), fx.start("stream")
    fx.step(2.55)
    return fx.alive(once), fx.alive(ever), fx.counts().born, fx.counts().instances)"),
            "4\t10\t46\t2");
  EXPECT_EQ(run("fx.step(1) return fx.is_playing(once), fx.finished()[1] == once, #fx.finished()"),
            "false\ttrue\t1");
  EXPECT_EQ(run("return fx.stop(ever), fx.step(0.5), fx.alive(ever), fx.is_playing(ever)"),
            "true\ttrue\t5\ttrue");
  EXPECT_EQ(run("return fx.kill(ever), fx.counts().alive"), "true\t0");
  EXPECT_EQ(run("fx.clear() return fx.counts().born"), "0");
}

TEST_F(Lua, TeleportKeepsTheOptionsThatItIsNotGiven) {
  EXPECT_EQ(run(R"(
    local dot = fx.play("dot", nil, {scale = 2})
    fx.teleport(dot, {10, 0, 0})
    fx.set(dot, "shift", {0, 1, 0})
    local before = fx.bounds(dot)
    fx.step(0.1)
    local box = fx.bounds(dot)
    return before, box.min.x, box.max.x, box.min.y, box.max.z)"),
            "nil\t9.0\t11.0\t1.0\t1.0");
}

TEST_F(Lua, AGamesOwnVectorTypeIsAVector) {
  lua_newuserdatauv(state, 1, 0);
  lua_setglobal(state, "place");
  EXPECT_THAT(run("fx.play('dot', place)"), HasSubstr("the position is a userdata; give three"));
  EXPECT_EQ(run(R"(
    debug.setmetatable(place, {__index = {x = 1, y = 2, z = 3}})
    fx.play("dot", place)
    fx.step(0.1))"),
            "");
  EXPECT_TRUE(is_near(stage.only_particle().position, Position{1, 2, 3}));
}

TEST_F(Lua, AnInstancePassesBetweenTheGameAndItsScripts) {
  const Instance ours = stage.world.start(stage.library["stream"]);
  EXPECT_EQ(run("return fx.kill(" + std::to_string(lua::to_integer(ours)) + ")"), "true");
  stage.world.step(0.1);
  EXPECT_FALSE(stage.world.is_playing(ours));
  const std::string theirs = run("return require('fx').start('stream')");
  EXPECT_TRUE(stage.world.is_playing(lua::to_instance(std::stoll(theirs))));
}

TEST_F(Lua, AStaleInstanceIsHarmless) {
  EXPECT_EQ(run(R"(
    local old = fx.play("dot")
    fx.kill(old)
    fx.step(0)
    local new = fx.start("stream")
    for _, stale in pairs{old, 0, -1, math.maxinteger, false} do
      stale = stale or nil
      assert(not (fx.move(stale, {1, 2, 3}) or fx.teleport(stale, {1, 2, 3}) or fx.stop(stale) or
        fx.set(stale, "size", 1) or fx.kill(stale) or fx.is_playing(stale) or fx.bounds(stale)))
      assert(fx.alive(stale) == 0)
    end
    return fx.is_playing(new), fx.stop(old))"),
            "true\tfalse\tthe instance has finished or never existed");
}

TEST_F(Lua, EventsHaveTheirTimeAndPlace) {
  EXPECT_EQ(run(R"(
    fx.define("shot", {layers = {{kind = "sprite", count = 1, speed = 4, life = 0.5,
                                  onDeath = {cue = "pop"}}}})
    local shot = fx.play("shot", {1, 0, 0})
    fx.step(1)
    local e = fx.events()[1]
    return #fx.events(), e.name, e.type, e.instance == shot, e.time, e.position.x, e.position.y,
      e.velocity.y, type(e.normal.y))"),
            "1\tpop\tdeath\ttrue\t0.5\t1.0\t2.0\t4.0\tnumber");
}

TEST_F(Lua, SmokeAndSparksNeedNoEffect) {
  EXPECT_EQ(
      run("return fx.smoke({0, 1, 0}), fx.sparks({0, 0, 0}, {0, 1, 0}, 24, 7), fx.step(0.01)"),
      "true\ttrue\ttrue");
  EXPECT_EQ(stage.counts().alive, 25U);
}

TEST_F(Lua, DefineTakesEffectsByNameOrText) {
  EXPECT_EQ(run(R"(
    local shared = {kind = "sprite", count = 2.0}
    local names = fx.define{
      a = {layers = {{play = "b"}, shared}, parameters = {}},
      b = {layers = {shared, shared}},
    }
    fx.play("a")
    fx.step(0.1)
    return table.concat(names, " "), fx.counts().alive, fx.define("c: {layers: [{rate: 1}]}")[1],
      fx.looping("c"), fx.looping("a"), table.concat(fx.names(), " "))"),
            "a b\t6\tc\ttrue\tfalse\ta b c dot stream");
}

TEST_F(Lua, TextInATableStaysText) {
  EXPECT_EQ(run(R"(fx.define("é", {layers = {{count = 1}},
    description = '", x: [\\ #\n\t\1\u{85}\u{2028}'}))"),
            "");
  EXPECT_EQ(stage.library.description("é"), "\", x: [\\ #\n\t\1\xC2\x85\xE2\x80\xA8");
}

TEST_F(Lua, FilesAreLoadedAndPathsInATableStartFromTheScript) {
  const std::filesystem::path folder = ::testing::TempDir() + "mote lua é";
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "chip.obj") << "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  std::ofstream(folder / "good.yaml") << "puff: {layers: [{count: 1}]}";
  std::ofstream(folder / "bad.yaml") << "puff:\n  layers: [{cuont: 1}]";

  const std::string chips =
      "return fx.define('chips', {layers = {{kind = 'mesh', mesh = 'chip.obj', count = 1}}})[1]";
  EXPECT_EQ(run(chips, folder / "game.lua"), "chips");
  EXPECT_THAT(run(chips), HasSubstr("chip.obj"));
  EXPECT_EQ(run("return fx.load[[" + (folder / "good.yaml").string() + "]][1]"), "puff");
  EXPECT_THAT(run("fx.load[[" + (folder / "bad.yaml").string() + "]]"),
              HasSubstr("bad.yaml:2:13: error: "));
  std::filesystem::remove_all(folder);
}

TEST_F(Lua, AScriptConfinesItsOwnLibraryOnceAndNeverTheGames) {
  EXPECT_THAT(run("fx.confine('/')"), HasSubstr("the game has decided"));
  luaL_requiref(state, "own", lua::open, 1);
  lua_pop(state, 1);
  EXPECT_THAT(run("own.confine('/no such folder')"), HasSubstr("there is no such folder"));
  EXPECT_THAT(run("own.confine[[" + ::testing::TempDir() + "]] own.load('/a.yaml')"),
              HasSubstr("reads are confined"));
  EXPECT_THAT(run("own.confine('/')"), HasSubstr("the game has decided"));
}

TEST_F(Lua, AMistakeNamesItsLineItsCauseAndTheFix) {
  const std::pair<std::string, const char*> mistakes[] = {
      {"play()", "the effect's name is missing; give a string"},
      {"play('streem')", "no effect is named 'streem'; did you mean 'stream'?"},
      {"play('dot', 1, 2, 3)", "the position is a number; give three numbers"},
      {"play('dot', {1, 2})", "the position has no finite number for its z"},
      {"play('dot', {1, 0/0, 3})", "the position has no finite number for its y"},
      {"play('dot', {1, 2, 3, 4})", "the position has too many items"},
      {"play('dot', {1e13, 0, 0})", "within 1e12 m of the origin"},
      {"play('dot', nil, 2)", "the options are a number; give a table"},
      {"play('dot', nil, {0, 1, 0})", "the name of an option is a number"},
      {"start('dot', nil, {size = 2})", "unknown option 'size'; the options are normal, "},
      {"start('dot', nil, {scale = 0})", "'scale' is out of range; give a number above 0"},
      {"start('dot', nil, {floor = '1'})", "'floor' is a string; give a number"},
      {"start('dot', nil, {seed = 1.5})", "'seed' is 1.5; give a whole number"},
      {"start('dot', nil, {budget = 'big'})", "give ambient, combat or hero"},
      {"start('dot', nil, {parameters = 1})", "'parameters' is a number; give a table"},
      {"start('dot', nil, {parameters = many})", "an effect has at most 32"},
      {"start('stream', nil, {parameters = {x = 1}})", "is named 'x'; 'stream' has none"},
      {"move('dot', {0, 0, 0})", "the instance is a string; give the integer that fx.play"},
      {"move(dot)", "the position is missing"},
      {"teleport(dot, {0, 0, 0}, {seed = 1})", "the options are normal, velocity, scale and floor"},
      {"set(dot, 'shift', 1)", "no number parameter is named 'shift'; 'dot' has size (a number), "},
      {"set(dot, 'size', 1/0)", "the parameter 'size' is inf; give a finite number"},
      {"set(dot, 'size')", "the parameter 'size' is missing; give a number or a vector"},
      {"stop()", "the instance is missing"},
      {"step(-1)", "give a step of 0 to 86400 seconds"},
      {"step(1, 2)", "the wind is a number"},
      {"smoke({0, 0, 0}, nil, nil, 1, 0)", "a life above 0"},
      {"sparks({0, 0, 0}, {0, 1, 0}, -1, 1)", "the count is -1.0; give a whole number"},
      {"looping('dit')", "did you mean 'dot'?"},
      {"load('absent.yaml')", "absent.yaml"},
      {"load('a\\0b')", "the path has a zero byte"},
      {"define('a', 1)", "give a name and a table"},
      {"define('a', {layers = {{cuont = 1}}})", "did you mean 'count'?"},
      {"define{a = {layers = {{count = 1}}}, b = {layers = 1}}", "effect 'b'"},
      {"define('a:\\n  layers: [{cuont: 1}]')", "line 2 of the text: "},
      {"define('a', {layers = {{}, {life = print}}})", "a.layers[2].life is a function; give a"},
      {"define('a', {layers = {{life = 0/0}}})", "a.layers[1].life is not finite"},
      {"define('a', {layers = {{}, count = 1}})", "a.layers is neither a list nor a map"},
      {"define('a', {layers = {{}, nil, {}}})", "a.layers is neither a list nor a map"},
      {"define{[2] = {}}", "the table is neither a list nor a map"},
      {"define('a', {layers = {1}})", "as in {kind = \"spark\", count = 20}"},
      {"define('a', {layers = {{life = {2, 1}}}})", "write the lower number first: {1, 2}"},
      {"define('a', {layers = {{cutoff = 0.5}}})", "is only for 'blend = \"masked\"'"},
      {"define('a', {layers = {{kind = '[x]'}}})", "'[x]'"},
      {"define('a: {layers: [1]}')", "as in {kind: spark, count: 20}"},
      {"define('a', cycle)", "a.layers[1] is a table that holds itself"},
      {"define('a', deep)", "is nested more than 32 deep"},
      {"define('a', wide)", "more than 500,000 keys and values"},
      {"define('a', {description = ('x'):rep(5e6)})", "more than 4 MiB of text"},
      {"define('a', {description = '\\xFF'})", "UTF-8"},
  };
  ASSERT_EQ(run(R"(
    dot, many, cycle, deep, wide = fx.play("dot"), {}, {}, {}, {}
    cycle.layers = {cycle}
    for i = 1, 33 do many["p" .. i] = i end
    for _ = 1, 1e5 do deep = {deep} end
    for _ = 1, 9 do wide = {wide, wide, wide, wide, wide, wide, wide, wide} end)"),
            "");
  for (const auto& [call, cause] : mistakes) {
    const std::string error = run("\nfx." + call);
    EXPECT_THAT(error, StartsWith("game.lua:2: fx." + call.substr(0, call.find_first_of("({"))));
    EXPECT_THAT(error, HasSubstr(cause));
  }
  EXPECT_THAT(run("return select(2, pcall(fx.step))"), StartsWith("game.lua:1: fx.step: "));
  EXPECT_EQ(run("return fx.counts().instances, #fx.names()"), "1\t2");
}

// A destructor that an error jumped over shows as a leak under the address sanitizer.
TEST_F(Lua, MemoryCanRunOutAtAnyPoint) {
  ASSERT_EQ(luaL_loadstring(state, R"(
    fx.clear()
    fx.define("a name too long for a small string", {cues = {{at = 0, name = "go"}},
      parameters = {p = 1}, layers = {{count = 1}}})
    local ok, why = pcall(fx.play, "dot", nil, {parameters = {wrong = 1}})
    fx.play(fx.names()[1], {1, 2, 3}, {parameters = {p = 2}})
    fx.step(0.1)
    return fx.events()[1].name)"),
            LUA_OK);
  int status = LUA_ERRMEM;
  long long allowed = 0;
  for (; status == LUA_ERRMEM; ++allowed) {
    lua_settop(state, 1);
    lua_pushvalue(state, 1);
    heap.allowed = allowed;
    status = lua_pcall(state, 0, 1, 0);
  }
  heap = {};
  EXPECT_GT(allowed, 20);
  EXPECT_STREQ(lua_tostring(state, -1), "go");
}

TEST_F(Lua, BindingReportsALackOfMemory) {
  heap.allowed = 0;
  const Result<> bound = lua::bind(state, stage.world, stage.library);
  heap = {};
  ASSERT_FALSE(bound);
  EXPECT_EQ(bound.error().message, "cannot bind fx: not enough memory");
  EXPECT_EQ(lua_gettop(state), 0);
  EXPECT_FALSE(lua::bind(nullptr, stage.world, stage.library));
}

TEST_F(Lua, AFinalizerMayCallAModuleThatHasBeenCollected) {
  lua_register(state, "open", lua::open);
  EXPECT_THAT(run(R"(
    local holder = setmetatable({}, {__gc = function(h) late = select(2, pcall(h.fx.counts)) end})
    holder.fx = open()
    assert(holder.fx.play("explosion") and fx.counts().instances == 0)
    holder = nil
    collectgarbage()
    return late)"),
              HasSubstr("fx.counts: the module has been closed"));
}

TEST_F(Lua, TheAnnotationsNameEveryFunction) {
  EXPECT_EQ(run("local annotated = dofile[[" MOTE_SOURCE_DIR "/src/bindings/lua/fx.lua]]"
                "for name in pairs(fx) do assert(annotated[name], name) end "
                "for name in pairs(annotated) do assert(fx[name], name) end"),
            "");
}

class LuaInASmallWorld : public Lua {
 protected:
  LuaInASmallWorld() : Lua({.max_instances = 1}) {}
};

TEST_F(LuaInASmallWorld, APlayWithNoRoomGivesNilAndTheReason) {
  EXPECT_EQ(run("fx.play('dot') return fx.play('dot')"), "nil\tthe world has no room for it");
}

}  // namespace
}  // namespace mote::testing
