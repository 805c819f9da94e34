// Files of effects, each read by the reader that its extension names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mote/library.h"
#include "mote/pack.h"

namespace mote::cli {

struct LoadedEffects {
  Effect effect(const std::string& name) const;
  std::string description(const std::string& name) const;
  // The file, and the images, meshes and others that were read for its effects.
  std::vector<std::filesystem::path> sources() const;

  Library library;
  std::optional<std::string> confinement{};  // of the library, and of importers
  std::optional<Pack> pack{};                // it stands in place of the library
  std::vector<std::string> names{};
  std::vector<std::string> roots{};            // those that no other of them plays
  std::vector<std::filesystem::path> files{};  // it, and all that another engine's file needed
};

// Text goes into the library, on top of what that holds. The names and roots become the file's.
Result<> read_effect_file(const std::string& file, LoadedEffects& effects);

bool has_pack_extension(const std::string& file);

}  // namespace mote::cli
