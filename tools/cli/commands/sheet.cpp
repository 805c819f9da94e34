#include "commands/sheet.h"

#include <fmt/core.h>

#include <filesystem>

#include "files/atomic_file.h"
#include "files/outputs.h"
#include "playback/effect_source.h"
#include "playback/playback.h"
#include "sheet/descriptions.h"
#include "shot/image_options.h"

namespace mote::cli {
namespace {

using SheetPaths = std::vector<std::filesystem::path>;

std::filesystem::path map_path(const SheetCommand& command, sheet::Map map) {
  std::filesystem::path path = command.output;
  if (map != sheet::Map::Color) {
    path.replace_filename(fmt::format("{}_{}{}", path.stem().string(), sheet::name_of(map),
                                      path.extension().string()));
  }
  return path;
}

std::filesystem::path atlas_path(const SheetCommand& command) {
  return std::filesystem::path(command.output).replace_extension(".json");
}

SheetPaths sheet_outputs(const SheetCommand& command) {
  SheetPaths paths;
  for (const sheet::Map map : sheet::maps_asked_for(command.options)) {
    paths.push_back(map_path(command, map));
  }
  paths.push_back(atlas_path(command));
  for (const auto& file : {command.godot_file, command.effect_file}) {
    if (file) {
      paths.emplace_back(*file);
    }
  }
  return paths;
}

// `mote sheet fire.json -o fire.png` would write its atlas over the effect.
Result<> check_sheet_outputs(const SheetCommand& command, const SheetPaths& sources) {
  for (const std::filesystem::path& output : sheet_outputs(command)) {
    if (Result<> writable = check_output(output, sources); !writable) {
      return writable;
    }
  }
  return {};
}

sheet::MapFiles maps_seen_from(const SheetCommand& command, const std::filesystem::path& text) {
  sheet::MapFiles files;
  const std::filesystem::path folder = std::filesystem::absolute(text).parent_path();
  for (const sheet::Map map : sheet::maps_asked_for(command.options)) {
    const std::filesystem::path path = std::filesystem::absolute(map_path(command, map));
    files[map] = (std::filesystem::proximate(path.parent_path(), folder) / path.filename())
                     .lexically_normal()
                     .generic_string();
  }
  return files;
}

// In the order of `sheet_outputs`.
Result<std::vector<std::string>> sheet_contents(const SheetCommand& command,
                                                const sheet::Sheet& baked) {
  std::vector<std::string> contents;
  const bool is_exr = command.options.is_exr;
  for (const sheet::Map map : sheet::maps_asked_for(command.options)) {
    auto bytes = sheet::encode_map(baked, map, is_exr);
    if (!bytes) {
      return bytes.error();
    }
    contents.push_back(std::move(*bytes));
  }
  contents.push_back(describe_atlas(baked, maps_seen_from(command, command.output), is_exr));
  if (command.godot_file) {
    contents.push_back(describe_for_godot(baked, maps_seen_from(command, *command.godot_file)));
  }
  if (command.effect_file) {
    contents.push_back(describe_as_effect(baked, maps_seen_from(command, *command.effect_file)));
  }
  return contents;
}

Result<sheet::Sheet> bake_as_asked(const SheetCommand& command, const LoadedEffect& loaded) {
  const Effect& effect = loaded.effect;
  PlaybackOptions playback = command.playback;
  PictureOptions picture = command.picture;
  const Size size = command.options.size.value_or(Size{1});
  picture.size = {size.width, size.height == 0 ? size.width : size.height};
  Result<> ready = load_files(playback, picture);
  ready = ready ? check_sheet_outputs(command, with_option_files(loaded.sources, playback, picture))
                : ready;
  ready = ready ? check_playable(effect, playback) : ready;
  if (!ready) {
    return ready.error();
  }
  auto gpu = Gpu::open(playback.device);
  if (!gpu) {
    return gpu.error();
  }
  const auto plan = sheet::plan_sheet(effect, command.options, playback, picture);
  if (!plan) {
    return plan.error();
  }
  sheet::Rig rig{effect, *plan, *gpu};
  return sheet::bake_sheet(rig, command.options);
}

}  // namespace

Result<> run(const SheetCommand& command) {
  const auto loaded = load_effect(command.effect, command.playback.confinement);
  const auto baked = loaded ? bake_as_asked(command, *loaded) : loaded.error();
  const auto contents = baked ? sheet_contents(command, *baked) : baked.error();
  return contents ? write_together(sheet_outputs(command), *contents) : contents.error();
}

}  // namespace mote::cli
