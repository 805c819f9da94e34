// The Unity project that a prefab lies in: its assets by GUID, and how it imports them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "foreign/unity_file.h"
#include "foreign/unity_guids.h"
#include "import/job.h"
#include "import/unity/field.h"

namespace mote::importer::unity {

bool is_built_in(const Field& reference);

// The name of a mesh or a sprite inside a file, if its .meta file lists it.
const std::string& sub_asset_name(const Field& meta, std::int64_t id);

struct Shader;

class Project {
 public:
  explicit Project(Job& job);

  // Each of these warns of what it cannot give. `noun` says what that is.
  Result<std::filesystem::path> find(std::string_view noun, const Field& reference);
  Result<const foreign::UnityFile*> open(std::string_view noun, const Field& reference);

  // Null if it is not in the project. It does not warn.
  const std::filesystem::path* path_of(const Field& reference) const;

  // The importer's settings, from the asset's .meta file.
  const Field& meta_of(const std::filesystem::path& asset);

  Assets& assets;
  std::optional<bool> is_linear;  // its colour space, if its settings are there

  // Those that have been read, by their GUIDs and file ids.
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const Shader>> shaders;

 private:
  std::filesystem::path root_;
  std::shared_ptr<const foreign::GuidIndex> guids_;
  std::map<std::filesystem::path, Read<foreign::UnityFile>> files_;
  std::map<std::filesystem::path, Field> metas_;
};

}  // namespace mote::importer::unity
