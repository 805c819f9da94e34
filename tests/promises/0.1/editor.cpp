// A team's own tool: it reads, builds, bakes, lints, imports and draws effects.
#include <lua.hpp>
#include <string>
#include <vector>

#include "expect.h"
#include "mote/bake.h"
#include "mote/color_table.h"
#include "mote/direct.h"
#include "mote/import.h"
#include "mote/lint.h"
#include "mote/lua.h"
#include "mote/pack.h"
#include "mote/vulkan/headless.h"
#include "mote/vulkan/post.h"
#include "mote/vulkan/simulator.h"

namespace vulkan = mote::vulkan;

// Only compiled, since it needs a host's device.
bool record_frame(const vulkan::HostDevice& host, VkCommandBuffer commands, VkImageView hdr,
                  VkImageView depth, VkImageView screen, const mote::Effect& effect) {
  auto renderer = vulkan::Renderer::create(host, {.frames_in_flight = 2, .cache_folder = "cache"});
  auto post = vulkan::PostStack::create(host, {.output_format = VK_FORMAT_B8G8R8A8_SRGB});
  auto simulator = vulkan::Simulator::create(host, {.frames_in_flight = 2});
  if (!renderer || !post || !simulator) {
    return renderer || renderer.error().cause != mote::Error::Cause::DeviceLost;
  }
  const VkExtent2D size{1280, 720};
  mote::World world({.accelerator = &simulator->accelerator()});
  const mote::DrawList list;
  const auto grading = mote::load_color_table("grade.cube");
  renderer->begin_frame();
  post->begin_frame();
  simulator->begin_frame();
  return renderer->prepare(effect) && simulator->prepare(effect) &&
         simulator->simulate(commands, {.view = depth, .size = size, .camera = {}}) &&
         renderer->draw(commands, list.data(), {.color = hdr, .depth = depth, .size = size},
                        {.to_sun = {0, 1, 0}, .fog = {.density = 0.1f}}, {.opacity = 1}) &&
         post->record(commands, {}, {.color = hdr, .output = screen, .size = size},
                      {.bloom = 0.5f, .grading = grading->get(), .exposure = 1}) &&
         renderer->undrawn() == 0 && simulator->cost().commands > 0;
}

namespace {

void read(mote::Library& library) {
  EXPECT(library.confine(".") && !library.load("../effects.yaml"));
  EXPECT(library.validate("effects.yaml") && library.names().empty());
  EXPECT(library.load("effects.yaml")->names.size() == 5 && library.find("thrown"));
  EXPECT(library.looping("thrown") && library.description("births") == "When, where and how fast");
  EXPECT(library.asset_files("painted").size() == 2 && library.waivers("births")[0].up_to == 5000);
  EXPECT(library.load_text(library.to_yaml("thrown"), "again.yaml")->roots[0] == "thrown");
  const mote::LoadResult wrong = library.validate_text("a:\n  layers: [{cuont: 1}]");
  EXPECT(!wrong && wrong.error().diagnostics[0].line == 2 && !wrong.error().message.empty());
  EXPECT(mote::Library::builtin()["explosion"].one_shot());
}

void build(mote::Library& library) {
  mote::EffectBuilder builder("lamp");
  builder.set("parameters", mote::KeyMap{{"size", 1}});
  builder.add_layer().set("kind", "sprite").set("count", 1).set("life", {5, 6});
  EXPECT(library.define(builder)->name() == "lamp");
  EXPECT(library.set("lamp", "0", "radius", "2 * size") && library.set("lamp", "budget", "hero"));
  EXPECT(library.set("lamp", "0", "color", mote::Rgb{1, 0, 0}));
  EXPECT(mote::bake_bounds(library["lamp"])->radius >= 2);
  const std::vector<std::string> names{"lamp"};
  mote::Pack pack;
  EXPECT(pack.load(*mote::bake(library, names, {.compression = mote::Compression::None})) ==
         mote::Status::Ok);
}

void draw(const mote::Library& library) {
  mote::World world;
  world.play(library["lamp"]);
  world.step(0.5);
  mote::DrawList list;
  world.collect({.position = {0, 0, 5}, .aspect = 1}, list);
  auto headless = vulkan::Headless::create();
  EXPECT(headless && !headless->device_name().empty());
  const auto image = headless->render(list.data(), {.width = 16,
                                                    .height = 16,
                                                    .stage = vulkan::Stage::None,
                                                    .background = vulkan::Background::Color,
                                                    .background_color = {0, 0, 0},
                                                    .post = false});
  const std::size_t middle = 4 * (16 * 8 + 8);
  EXPECT(image && image->pixels[middle] > 200 && image->pixels[middle + 1] < 8);
}

void script(mote::Library& library) {
  mote::World world;
  mote::DirectEffects direct(world);
  EXPECT(direct.smoke({}, {}, {1, 1, 1}) == mote::Status::Ok);
  EXPECT(direct.sparks({}, {0, 1, 0}, 10, 2) == mote::Status::Ok);
  EXPECT(direct.emit({.kind = mote::ParticleKind::Glow, .radius = 1}) == mote::Status::Ok);
  lua_State* state = luaL_newstate();
  EXPECT(mote::lua::bind(state, world, library));
  EXPECT(luaL_dostring(state, "return fx.play('painted')") == LUA_OK);
  world.step(0.01);
  EXPECT(world.alive(mote::lua::to_instance(lua_tointeger(state, -1))) == 4);
  EXPECT(world.counts().particles.born == 1 + 10 + 1 + 4);
  lua_close(state);
}

void judge() {
  namespace lint = mote::lint;
  const std::filesystem::path paths[] = {"flood.yaml"};
  const auto report = lint::run(
      paths, {.platform = lint::Platform::Desktop, .config = "lint.yaml", .use_baseline = false});
  EXPECT(report && report->failed() && lint::to_baseline(*report, "other.json"));
  EXPECT(lint::to_string(*report, lint::Output::Sarif).find("vfx-extreme-spawn-rate") !=
         std::string::npos);
  EXPECT(lint::explain(report->findings[0].rule) &&
         !lint::run_on_text("a: [", "a.yaml")->findings.empty());

  EXPECT(mote::import_format_of("puff.tscn")->is_built && !mote::import_formats().empty());
  const auto imported = mote::import_effect("puff.tscn");
  mote::Library library;
  EXPECT(imported && !imported->settings.empty() && mote::load_import(*imported, library));
  EXPECT(library[imported->name]);
}

}  // namespace

int main() {
  mote::Library library;
  read(library);
  build(library);
  draw(library);
  script(library);
  judge();
}
