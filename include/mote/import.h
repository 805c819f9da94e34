// Effects of SPARK, Effekseer, Godot and Unity, as Mote effect files. Link `mote::import`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mote/library.h"
#include "mote/result.h"

namespace mote {

struct ImportFormat {
  std::string_view engine;
  std::string_view extension;  // in lower case, with its dot
  std::string_view option;     // the CMake option that builds its reader
  bool is_built = false;
};

std::span<const ImportFormat> import_formats();

// By the extension, in any letter case. Null for one of no other engine.
const ImportFormat* import_format_of(const std::filesystem::path& file);

// What became of a setting that differs from its engine's default.
struct ImportedSetting {
  // `Idle` is for one that does nothing in its own engine either.
  enum class Fidelity : std::uint8_t { Idle, Exact, Approximated, Unsupported };

  std::string owner;  // the emitter, node or material, by the name that its editor shows
  std::string name;   // the same in every file
  std::string value;  // may be empty
  int line = 0;       // from 1; 0 in a binary file
  Fidelity fidelity = Fidelity::Unsupported;
  std::string note;  // how it was approximated, or why it was not carried over
};

struct ImportedAsset {
  std::string path;  // as the YAML names it, from the YAML's folder
  std::string bytes;
  std::filesystem::path source;  // empty for one that was generated
};

struct Import {
  // Gives an asset another path, which no other of them has, and changes the YAML to match.
  void move_asset(std::size_t index, std::string path);

  std::string name;  // of the effect that plays all the others
  std::string yaml;
  std::vector<ImportedAsset> assets;
  std::vector<ImportedSetting> settings;
  std::vector<std::string> warnings;           // each names an asset that it has to do without
  std::vector<std::filesystem::path> sources;  // the files that were read, sorted
};

struct ImportError {
  std::string message;     // `file:line: error: cause; fix`
  bool no_effect = false;  // the file is sound, but holds no particles
};

// It writes nothing. The YAML that it gives is known to load. A source may name any file, so give a
// `folder` for one that you do not trust: nothing outside it is then read, by a path or by a link.
Result<Import, ImportError> import_effect(const std::filesystem::path& file,
                                          const std::optional<std::filesystem::path>& folder = {});

// As `Library::load` would from the YAML and its assets, with no need to write them.
LoadResult load_import(const Import& imported, Library& library);

}  // namespace mote
