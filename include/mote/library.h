#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mote/effect.h"
#include "mote/effect_builder.h"
#include "mote/result.h"
#include "mote/waiver.h"

namespace mote {

namespace assets {
struct LentFiles;
}
struct Import;

// One fault in an effect file.
struct Diagnostic {
  std::string file;
  int line = 0;    // from 1
  int column = 0;  // from 1, in characters
  std::string message;
};

// Everything that is wrong with a file, in the order of its lines.
struct LoadError {
  std::vector<Diagnostic> diagnostics;
  std::string message;  // all of them, a line each: `file:line:column: error: what is wrong`
};

// The effects that a file holds, in its order.
struct LoadedFile {
  std::vector<std::string> names;
  std::vector<std::string> roots;  // those that no other effect in the file plays
};

using LoadResult = Result<LoadedFile, LoadError>;

// Effects by name, read from YAML or JSON or built in C++, and compiled.
class Library {
 public:
  Library();
  Library(Library&& other) noexcept;
  Library& operator=(Library&& other) noexcept;
  ~Library();

  // A library that holds the built-in effects.
  static Library builtin();

  // For effects from mods. From now on it reads only files in this folder or below, once `..` and
  // symbolic links are followed: effect files, and all that they name. A later call replaces the
  // folder. If there is no such folder, nothing changes.
  Result<> confine(const std::filesystem::path& folder);

  // Adds the file's effects and replaces those of the same names, in playing instances too. A file
  // with an error changes nothing. Do not load while a world that plays these effects is in a call.
  // Paths in the file start from its folder, or from that of `file_name`.
  LoadResult load(const std::filesystem::path& file);
  LoadResult load_text(std::string_view text, std::string_view file_name = "<text>");

  // What loading would say, without loading.
  LoadResult validate(const std::filesystem::path& file) const;
  LoadResult validate_text(std::string_view text, std::string_view file_name = "<text>") const;

  // Loads the built effect as if it were a file. Its paths start from the working folder.
  Result<Effect> define(const EffectBuilder& builder);

  // Changes a key of an effect, or of its layer with this name or index, as loading the changed
  // file would. Keys and values are as in an EffectBuilder.
  Result<> set(std::string_view effect, std::string_view key, const KeyValue& value);
  Result<> set(std::string_view effect, std::string_view layer, std::string_view key,
               const KeyValue& value);

  // The error suggests the nearest name.
  Result<Effect> find(std::string_view name) const;

  // An empty handle if there is no such effect.
  Effect operator[](std::string_view name) const;

  // In alphabetical order.
  std::vector<std::string> names() const;

  // These three give false or an empty string for an unknown name.
  bool looping(std::string_view name) const;
  std::string description(std::string_view name) const;
  // A file that loads to the same effect. It also holds the effects that this one plays, and
  // names meshes and vector fields by their absolute paths.
  std::string to_yaml(std::string_view name) const;

  // Its own, without those of the effects that it plays.
  std::vector<Waiver> waivers(std::string_view name) const;

  // The textures, meshes and other files that were read for the effect and for all that it plays,
  // sorted. Effect files are not among them.
  std::vector<std::filesystem::path> asset_files(std::string_view name) const;

 private:
  struct Entries;
  friend LoadResult load_import(const Import& imported, Library& library);

  LoadResult load_with(std::string_view text, std::string_view file_name,
                       const assets::LentFiles& lent);

  std::unique_ptr<Entries> entries_;
};

}  // namespace mote
