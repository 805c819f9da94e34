#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "import/godot/object.h"
#include "import/job.h"

namespace mote::importer::godot {

// The files that an import has opened. Objects and values last as long as it does.
class Project {
 public:
  explicit Project(Job& import_job);

  // The job's own file.
  Read<const Document*> open_first();

  // A scene or a resource. One that cannot be read adds a warning.
  Result<const Document*> open(const std::filesystem::path& path);

  // Where an `ext_resource` leads, in any letter case.
  std::filesystem::path locate(const Document& from, Value section) const;

  Object& resolve(const Document& from, Value reference);
  Object& make(std::string_view type) { return objects_.emplace_back(*this, type); }

  Object& none() { return none_; }

  Value defaults_of(std::string_view type);

  Job& job;
  int version = 4;

 private:
  Object& load(const Document& from, Value section);

  std::deque<Document> documents_;
  std::deque<Object> objects_;
  std::map<std::filesystem::path, Result<const Document*>> opened_;
  std::map<std::filesystem::path, Object*> by_file_;
  std::map<std::tuple<const Document*, std::string_view, std::string_view>, Object*> by_id_;
  std::map<std::string, foreign::Tree, std::less<>> defaults_;
  std::optional<std::filesystem::path> folder_;
  Object none_{*this, ""};
};

}  // namespace mote::importer::godot
