// Nodes and resources, with Godot's defaults behind them and the ledger beside them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "foreign/godot_file.h"
#include "import/ledger.h"

namespace mote::importer::godot {

using foreign::Value;

struct Document {
  foreign::GodotFile file;
  std::filesystem::path path;
};

// One section of a file.
struct Section {
  const Document* document = nullptr;
  Value properties;
};

class Project;

class Object {
 public:
  Object(Project& project, std::string_view class_name) : type(class_name), project_(&project) {}

  // False for what a property with no resource leads to.
  explicit operator bool() const { return !type.empty(); }

  // A later section overrides an earlier one, as a scene does the one that it instances.
  void add(Section section);

  // Makes its properties settings. Of a resource that several nodes share, the first is the owner.
  void account(std::string_view owner);

  Value peek(std::string_view key) const;
  bool has(std::string_view key) const;  // whether it is written
  double number(std::string_view key) const { return peek(key).number_or(0); }
  bool flag(std::string_view key) const { return peek(key).flag_or(false); }

  // A number held between two whole ones, or one of an enumeration.
  int whole(std::string_view key, int least = 0, int most = 100) const;

  // As those of `Settings`.
  Value exact(std::string_view key) { return carry(key, ""); }
  Value carry(std::string_view key, std::string_view how);
  Value approximate(std::string_view key, std::string_view how) { return carry(key, how); }
  Value unsupported(std::string_view key, std::string_view why);
  Value idle(std::string_view key, std::string_view why);
  Value structure(std::string_view key);

  // Godot 4's name for a property, or else Godot 3's.
  std::string_view renamed(std::string_view four, std::string_view three) const;

  // The resource that the property names, or that `reference` does within that property.
  Object& follow(std::string_view key) const { return follow(key, peek(key)); }
  Object& follow(std::string_view key, Value reference) const;

  // The keys that start so, each once.
  std::vector<std::string_view> keys(std::string_view start) const;

  std::string_view type;
  // Of a resource that is a file of its own. If that is not Godot's text, it has no properties.
  std::filesystem::path file;
  std::string error;  // why that file cannot be read

 private:
  const Section* section_of(std::string_view key) const;

  Project* project_;
  std::vector<Section> sections_;  // the one that stands comes first
  std::vector<Settings> accounts_;
};

}  // namespace mote::importer::godot
