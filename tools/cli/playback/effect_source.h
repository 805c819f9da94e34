#pragma once

#include <optional>
#include <string>

#include "playback/effect_file.h"

namespace mote::cli {

struct FileAndName {
  std::string file;
  std::optional<std::string> name;
};

// None for a built-in's name, and for what does not look like a path.
std::optional<FileAndName> find_effect_file(const std::string& argument);

// With no name, the one effect that no other plays. `library` knows what might have been meant.
Result<std::string> choose_name(const FileAndName& wanted, const LoadedFile& file,
                                const Library& library);

struct LoadedEffect {
  Library library;
  Effect effect;
  bool is_from_pack = false;  // the library then knows nothing of it
  std::vector<std::filesystem::path> sources{};
};

// `argument` is a built-in's name, FILE or FILE#NAME. A file loads on top of the built-ins.
Result<LoadedEffect> load_effect(const std::string& argument,
                                 const std::optional<std::string>& confinement);

// The effects of a file, or with none, the built-ins.
Result<LoadedEffects> load_effects(const std::optional<std::string>& file,
                                   const std::optional<std::string>& confinement);

}  // namespace mote::cli
