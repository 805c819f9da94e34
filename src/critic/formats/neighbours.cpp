#include "critic/formats/neighbours.h"

#include <algorithm>
#include <utility>

#include "assets/file_bytes.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/godot_text.h"

namespace mote::critic {
namespace {

namespace fs = std::filesystem;

template <class T, class Make>
const T& remembered(std::map<fs::path, T>& known, const fs::path& key, Make make) {
  const auto found = known.find(key);
  return found != known.end() ? found->second : known.emplace(key, make()).first->second;
}

template <class T>
const T* or_null(const std::optional<T>& value) {
  return value ? &*value : nullptr;
}

template <class T>
std::optional<T> if_read(foreign::Read<T> read) {
  return read ? std::optional(std::move(*read)) : std::nullopt;
}

std::string bytes_or_nothing(const fs::path& file, const assets::FileAccess& access) {
  return if_read(foreign::read_file(file, access)).value_or("");
}

GodotProject read_godot_project(const fs::path& folder, const assets::FileAccess& access) {
  GodotProject project{folder};
  const auto tree = foreign::parse_godot_text(
      foreign::clean_text(bytes_or_nothing(folder / "project.godot", access)));
  if (tree) {
    project.gravity_2d = tree->root()["physics"]["2d/default_gravity"].number();
    project.gravity_3d = tree->root()["physics"]["3d/default_gravity"].number();
  }
  return project;
}

}  // namespace

const fs::path* Neighbours::unity_asset(const Candidate& from, foreign::Value reference) {
  const std::string_view guid = reference["guid"].text();
  if (guid.empty() || foreign::is_built_into_unity(reference)) {
    return nullptr;
  }
  foreign::spend(2000 + 4 * guid.size());
  const fs::path file = assets::to_path(from.absolute);
  const fs::path& root = remembered(unity_roots_, file.parent_path(), [&] {
    return foreign::unity_project_of(file).value_or(from.origin);
  });
  return remembered(guids_, root, [&] { return foreign::GuidIndex(root, access_); }).find(guid);
}

const UnityMaterial* Neighbours::unity_material(const Candidate& from, foreign::Value reference) {
  const fs::path* path = unity_asset(from, reference);
  if (path == nullptr || foreign::extension_of(*path) != ".mat") {
    return nullptr;
  }
  return or_null(remembered(materials_, *path, [&]() -> std::optional<UnityMaterial> {
    const auto file = foreign::UnityFile::read(bytes_or_nothing(*path, access_));
    if (file) {
      for (const auto& [id, fields] : file->objects()) {
        if (fields.key() == "Material") {
          return read_unity_material(fields, from, *this);
        }
      }
    }
    return std::nullopt;
  }));
}

void Neighbours::note_use(const Candidate& from, foreign::Value material, const Look& look) {
  if (const fs::path* path = unity_asset(from, material); path != nullptr && look.width) {
    double& widest = widest_uses_[*path];
    widest = std::max(widest, look.is_streak ? 0 : look.width->value);
  }
}

std::optional<Amount> Neighbours::widest_use(const Candidate& material) const {
  const auto found = widest_uses_.find(assets::to_path(material.absolute));
  return found == widest_uses_.end() ? std::nullopt : std::optional(Amount{found->second});
}

const GodotProject& Neighbours::godot_project(const Candidate& from) {
  const fs::path file = assets::to_path(from.absolute);
  return remembered(godot_projects_, file.parent_path(), [&] {
    return read_godot_project(foreign::godot_project_of(file).value_or(from.origin), access_);
  });
}

const foreign::GodotFile* Neighbours::godot_resource(const fs::path& file) {
  if (foreign::extension_of(file) != ".tres") {
    return nullptr;
  }
  return or_null(remembered(resources_, file, [&] {
    return if_read(foreign::GodotFile::read(bytes_or_nothing(file, access_)));
  }));
}

const ShaderTraits* Neighbours::shader(const fs::path& file) {
  return or_null(remembered(shaders_, file, [&]() -> std::optional<ShaderTraits> {
    const std::string text = foreign::clean_text(bytes_or_nothing(file, access_));
    return text.empty() ? std::nullopt : if_read(read_shader(text));
  }));
}

std::optional<foreign::ImageSize> Neighbours::image_size(const fs::path& file) {
  return remembered(images_, file,
                    [&] { return if_read(foreign::read_image_size(file, access_)); });
}

}  // namespace mote::critic
