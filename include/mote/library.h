#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mote/effect.h"
#include "mote/result.h"

namespace mote {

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

// Effects by name, read from YAML or JSON and compiled.
class Library {
 public:
  Library();
  Library(Library&& other) noexcept;
  Library& operator=(Library&& other) noexcept;
  ~Library();

  // A library that holds the built-in effects.
  static Library builtin();

  // Adds the file's effects and replaces those of the same names, in playing instances too. A file
  // with an error changes nothing. Do not load while a world that plays these effects is in a call.
  LoadResult load(const std::filesystem::path& file);
  LoadResult load_text(std::string_view text, std::string_view file_name = "<text>");

  // What loading would say, without loading.
  LoadResult validate(const std::filesystem::path& file) const;
  LoadResult validate_text(std::string_view text, std::string_view file_name = "<text>") const;

  // The error suggests the nearest name.
  Result<Effect> find(std::string_view name) const;

  // An empty handle if there is no such effect.
  Effect operator[](std::string_view name) const;

  // In alphabetical order.
  std::vector<std::string> names() const;

  // These three give false or an empty string for an unknown name.
  bool looping(std::string_view name) const;
  std::string description(std::string_view name) const;
  // A file that loads to the same effect. It also holds the effects that this one's events play.
  std::string to_yaml(std::string_view name) const;

 private:
  struct Entries;

  std::unique_ptr<Entries> entries_;
};

}  // namespace mote
