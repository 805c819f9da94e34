// The commands that only read effects: list, show and check.
#include <fmt/core.h>

#include <algorithm>

#include "commands/commands.h"
#include "mote/internal/listing.h"
#include "playback/effect_source.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

// One very long name should not push every description off the screen.
constexpr std::size_t kWidestNameColumn = 32;

std::string on_one_line(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' ' || letter == 127; }, ' ');
  text.erase(text.find_last_not_of(' ') + 1);
  return text;
}

}  // namespace

Result<> run(const ListCommand& command) {
  const auto effects = load_effects(command.file, command.confinement);
  if (!effects) {
    return effects.error();
  }
  std::size_t width = 0;
  for (const std::string& name : effects->names) {
    width = std::max(width, std::min(name.size(), kWidestNameColumn));
  }
  for (const std::string& name : effects->names) {
    const std::string description = effects->description(name);
    print_data(on_one_line(fmt::format("{:{}}  {}", name, width, description)) + '\n');
  }
  return {};
}

Result<> run(const ShowCommand& command) {
  const auto loaded = load_effect(command.effect, command.confinement);
  if (!loaded) {
    return loaded.error();
  }
  if (command.ir) {
    print_data(list_programs(loaded->effect));
    return {};
  }
  if (loaded->is_from_pack) {
    return Error{
        "a pack holds compiled effects and no source; show the file that it was baked from"};
  }
  for (const std::filesystem::path& asset : loaded->library.asset_files(loaded->effect.name())) {
    if (std::error_code error; !std::filesystem::exists(asset, error)) {
      print_warning("it names images or meshes that only 'mote import' writes");
      break;
    }
  }
  print_data(loaded->library.to_yaml(loaded->effect.name()));
  return {};
}

Result<> run(const CheckCommand& command) {
  std::string faults;
  for (const std::string& file : command.files) {
    if (const auto checked = load_effects(file, command.confinement); !checked) {
      faults += checked.error().message;
      faults += faults.ends_with('\n') ? "" : "\n";
    }
  }
  return faults.empty() ? Result<>() : Error{faults};
}

}  // namespace mote::cli
