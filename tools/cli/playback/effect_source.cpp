#include "playback/effect_source.h"

#include <fmt/core.h>

#include <algorithm>

#include "terminal/messages.h"

namespace mote::cli {
namespace {

bool is_file(const std::string& path) {
  std::error_code error;
  return std::filesystem::exists(path, error) && !std::filesystem::is_directory(path, error);
}

}  // namespace

// Paths and names can both hold '#', so the longest part that is a file wins.
std::optional<FileAndName> find_effect_file(const std::string& argument) {
  if (const auto built_in = Library::builtin().names();
      std::ranges::count(built_in, argument) > 0) {
    return std::nullopt;
  }
  if (is_file(argument)) {
    return FileAndName{argument};
  }
  for (auto at = argument.rfind('#'); at != argument.npos && at > 0;
       at = argument.rfind('#', at - 1)) {
    if (is_file(argument.substr(0, at))) {
      return FileAndName{argument.substr(0, at), argument.substr(at + 1)};
    }
  }
  // What looks like a path gets the library's words for a file that it cannot read.
  if (std::error_code error; argument.find_first_of("./#") != argument.npos ||
                             std::filesystem::is_directory(argument, error)) {
    return FileAndName{argument};
  }
  return std::nullopt;
}

Result<std::string> choose_name(const FileAndName& wanted, const LoadedFile& file,
                                const Library& library) {
  if (file.names.empty()) {
    return Error{fmt::format("'{}' holds no effects", wanted.file)};
  }
  if (!wanted.name) {
    if (file.roots.size() == 1) {
      return file.roots.front();
    }
    const std::vector<std::string>& choices = file.roots.empty() ? file.names : file.roots;
    return Error{fmt::format("'{0}' holds several effects: {1}; choose one, as in '{0}#{2}'",
                             wanted.file, join(choices), choices.front())};
  }
  if (std::ranges::find(file.names, *wanted.name) != file.names.end()) {
    return *wanted.name;
  }
  const auto found = library.find(*wanted.name);
  const std::string cause =
      found ? fmt::format("'{}' is a built-in effect", *wanted.name) : found.error().message;
  return Error{fmt::format("{}\n'{}' holds: {}", cause, wanted.file, join(file.names))};
}

Result<LoadedEffect> load_effect(const std::string& argument,
                                 const std::optional<std::string>& confinement) {
  const std::optional<FileAndName> wanted = find_effect_file(argument);
  auto loaded = load_effects(wanted ? std::optional(wanted->file) : std::nullopt, confinement);
  if (!loaded) {
    return loaded.error();
  }
  const Result<std::string> name =
      wanted ? choose_name(*wanted, {loaded->names, loaded->roots}, loaded->library) : argument;
  if (!name) {
    return name.error();
  }
  const Effect effect = loaded->effect(*name);
  if (!effect) {
    if (std::error_code error; !wanted && std::filesystem::exists(argument + ".yaml", error)) {
      return Error{"no effect is named '" + argument + "'; for the file, write '" + argument +
                   ".yaml'"};
    }
    return loaded->library.find(*name).error();
  }
  std::vector<std::filesystem::path> sources = loaded->sources();
  return LoadedEffect{std::move(loaded->library), effect, loaded->pack.has_value(),
                      std::move(sources)};
}

Result<LoadedEffects> load_effects(const std::optional<std::string>& file,
                                   const std::optional<std::string>& confinement) {
  LoadedEffects effects{Library::builtin(), confinement};
  if (const Result<> confined = confinement ? effects.library.confine(*confinement) : Result<>();
      !confined) {
    return confined.error();
  }
  if (!file) {
    effects.names = effects.library.names();
  } else if (const Result<> read = read_effect_file(*file, effects); !read) {
    return read.error();
  }
  return effects;
}

}  // namespace mote::cli
