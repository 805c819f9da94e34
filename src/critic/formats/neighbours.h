#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "assets/file_access.h"
#include "critic/formats/unity_material.h"
#include "critic/walk.h"
#include "foreign/godot_file.h"
#include "foreign/image_size.h"
#include "foreign/unity_file.h"
#include "foreign/unity_guids.h"

namespace mote::critic {

struct GodotProject {
  std::filesystem::path folder;
  std::optional<double> gravity_2d;  // pixels/s², if the project changes it
  std::optional<double> gravity_3d;  // m/s²
};

// The files that the linted ones refer to, each read once. One that is missing or damaged gives
// nothing here: it is reported when its own turn comes.
class Neighbours {
 public:
  explicit Neighbours(assets::FileAccess access) : access_(std::move(access)) {}

  const assets::FileAccess& access() const { return access_; }

  // By `{guid: ...}`.
  const std::filesystem::path* unity_asset(const Candidate& from, foreign::Value reference);
  const UnityMaterial* unity_material(const Candidate& from, foreign::Value reference);

  // A material does not show how large its sprites are, but the emitters that use it do.
  void note_use(const Candidate& from, foreign::Value material, const Look& look);
  std::optional<Amount> widest_use(const Candidate& material) const;

  const GodotProject& godot_project(const Candidate& from);
  const foreign::GodotFile* godot_resource(const std::filesystem::path& file);

  const ShaderTraits* shader(const std::filesystem::path& file);
  std::optional<foreign::ImageSize> image_size(const std::filesystem::path& file);

 private:
  template <class T>
  using ByPath = std::map<std::filesystem::path, T>;

  assets::FileAccess access_;
  ByPath<std::filesystem::path> unity_roots_;  // by folder
  ByPath<foreign::GuidIndex> guids_;
  ByPath<std::optional<UnityMaterial>> materials_;
  ByPath<double> widest_uses_;
  ByPath<GodotProject> godot_projects_;  // by folder
  ByPath<std::optional<foreign::GodotFile>> resources_;
  ByPath<std::optional<ShaderTraits>> shaders_;
  ByPath<std::optional<foreign::ImageSize>> images_;
};

}  // namespace mote::critic
