#include "playback/effect_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

#include "files/extension.h"
#include "mote/import.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

namespace fs = std::filesystem;

// In the form of the library's errors.
Error fault_in_file(const std::string& file, std::string_view what) {
  return {fmt::format("{}: error: {}", file, what)};
}

Result<> read_text_effects(const std::string& file, LoadedEffects& effects) {
  LoadResult loaded = effects.library.load(file);
  if (!loaded) {
    return Error{loaded.error().message};
  }
  effects.names = std::move(loaded->names);
  effects.roots = std::move(loaded->roots);
  return {};
}

Result<> read_packed_effects(const std::string& file, LoadedEffects& effects) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) {
    return fault_in_file(file, "cannot read the file: " + error.message() + "; check the path");
  }
  if (size > Pack::kMaxBytes) {
    return fault_in_file(file, "it passes a pack's limit of 1 GiB; bake fewer effects into it");
  }
  std::vector<char> bytes(size);
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    return fault_in_file(file, "cannot read the file: " + std::generic_category().message(errno));
  }
  Pack pack;
  if (pack.load(std::as_bytes(std::span(bytes))) != Status::Ok) {
    return fault_in_file(file, fmt::format("{}; copy or bake it again", pack.reason()));
  }
  effects.names.clear();
  effects.roots.clear();
  for (std::size_t index = 0; index < pack.size(); ++index) {
    const PackEntry entry = pack.entry(index);
    effects.names.emplace_back(entry.effect.name());
    if (entry.is_root) {
      effects.roots.emplace_back(entry.effect.name());
    }
  }
  effects.pack = std::move(pack);
  return {};
}

Result<> read_foreign_effects(const std::string& file, LoadedEffects& effects) {
  const Result<Import, ImportError> imported = import_effect(file, effects.confinement);
  if (!imported) {
    return Error{imported.error().message};
  }
  LoadResult loaded = load_import(*imported, effects.library);
  if (!loaded) {
    return Error{loaded.error().message};
  }
  for (const std::string& warning : imported->warnings) {
    print_note(fmt::format("{}: warning: {}", file, warning));
  }
  effects.names = std::move(loaded->names);
  effects.roots = {imported->name};
  effects.files.insert(effects.files.end(), imported->sources.begin(), imported->sources.end());
  return {};
}

struct Route {
  std::string_view extension;
  Result<> (*read)(const std::string& file, LoadedEffects& effects);
};

constexpr Route kRoutes[] = {{".yaml", read_text_effects},
                             {".yml", read_text_effects},
                             {".json", read_text_effects},
                             {".mote", read_packed_effects}};

const Route* route_of(const std::string& file) {
  std::string extension = lower_extension(file);
  extension.resize(std::min(extension.size(), extension.find('#')));
  const Route* found = std::ranges::find(kRoutes, extension, &Route::extension);
  return found != std::end(kRoutes) ? found : nullptr;
}

}  // namespace

Effect LoadedEffects::effect(const std::string& name) const {
  return pack ? (*pack)[name] : library[name];
}

std::string LoadedEffects::description(const std::string& name) const {
  if (!pack) {
    return library.description(name);
  }
  const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  return std::string(pack->entry(index).description);
}

std::vector<fs::path> LoadedEffects::sources() const {
  std::vector<fs::path> paths = files;
  if (paths.empty() || pack) {
    return paths;  // the library has only the built-ins, which asking would compile
  }
  for (const std::string& name : names) {
    // What an import generates is a file only while it loads.
    std::ranges::copy_if(library.asset_files(name), std::back_inserter(paths),
                         [](const fs::path& asset) {
                           std::error_code error;
                           return fs::exists(asset, error);
                         });
  }
  return paths;
}

Result<> read_effect_file(const std::string& file, LoadedEffects& effects) {
  effects.files = {file};
  if (const Route* route = route_of(file)) {
    return route->read(file, effects);
  }
  if (import_format_of(file) != nullptr) {
    return read_foreign_effects(file, effects);
  }
  // A pipe has no extension. The library has the words for a folder, and for what is not there.
  if (std::error_code error; !fs::path(file).has_extension() || !fs::is_regular_file(file, error)) {
    return read_text_effects(file, effects);
  }
  std::vector<std::string> known;
  for (const Route& each : kRoutes) {
    known.emplace_back(each.extension);
  }
  for (const ImportFormat& each : import_formats()) {
    if (each.is_built) {
      known.emplace_back(each.extension);
    }
  }
  return fault_in_file(
      file, fmt::format("no reader takes the extension '{}'; name a file that ends in one of {}",
                        fs::path(file).extension().string(), join(known)));
}

bool has_pack_extension(const std::string& file) {
  const Route* route = route_of(file);
  return route != nullptr && route->read == read_packed_effects;
}

}  // namespace mote::cli
