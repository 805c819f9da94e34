// The files that a source names, and those that go beside the YAML.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/file_access.h"
#include "assets/image.h"
#include "foreign/fault.h"
#include "import/mesh_draft.h"
#include "mote/import.h"

namespace mote::importer {

// Where YAML gives `path` as a key's value, at `from` or after.
std::size_t find_mention(std::string_view yaml, std::string_view path, std::size_t from = 0);

// Those that give a string give what to write after `texture` or `mesh`. The same content is kept
// once, and what the YAML does not name is not kept. A file is copied only once it has been read as
// an image or a mesh, and only to a name that ends as those do.
//
// An asset that is missing or cannot be read does not stop an import. It adds a warning, and its
// error is what to tell `Settings::unsupported`.
class Assets {
 public:
  explicit Assets(assets::FileAccess access = {}) : access_(std::move(access)) {}

  const assets::FileAccess& access() const { return access_; }

  // As `search_for_file`. If there is none, it is where the path leads from `folder`.
  std::filesystem::path search(const std::filesystem::path& folder, std::string_view written);

  // `file` may differ from the real one in letter case and slashes.
  Result<std::string> texture(const std::filesystem::path& file);
  Result<std::string> mesh(const std::filesystem::path& file);  // .glb, .gltf or .obj

  // For an image or a mesh that must be changed before it is added. A mesh's fault adds no warning.
  Result<assets::Image> read_image(const std::filesystem::path& file);
  Result<assets::Model> read_model(const std::filesystem::path& file);

  // Any other file that the source needs, such as a material. A fault adds no warning.
  foreign::Read<std::string> read(const std::filesystem::path& file);

  // `name` has no extension, and is made unique.
  std::string add_image(std::string_view name, const assets::Image& image);  // as a PNG

  // As a .glb. It refuses one that would not load, as for having no area, and adds no warning.
  Result<std::string> add_mesh(std::string_view name, const MeshDraft& mesh);

  // Of an image that has been given this name: its width and height, with no samples.
  Result<assets::Image> measure(std::string_view name) const;

  // As in `warn("texture", "smoke.png", "no .meta file has its GUID")`.
  Error warn(std::string_view noun, std::string_view name, std::string_view cause);

  // Moves what `imported.yaml` names into it, with the warnings and the sources.
  void deliver(Import& imported);

 private:
  using Path = std::filesystem::path;

  Result<Path> locate(const Path& file);
  Result<std::string> bytes_of(const Path& found) const;
  Result<assets::Image> decode(const Path& found);
  Result<std::string> copy(const Path& found, std::string_view extension);
  std::string keep(std::string_view name, std::string_view extension, ImportedAsset asset);

  assets::FileAccess access_;
  std::vector<ImportedAsset> kept_;
  std::set<std::string> names_;  // in lower case, since some file systems take two cases for one
  std::vector<std::string> warnings_;
  std::set<Path> sources_;

  // Many emitters share few files, so slow answers are remembered.
  std::map<std::pair<Path, std::string>, Path> searches_;
  std::map<Path, Result<assets::Image>> images_;  // with no pixels, if there was no room for them
  std::size_t image_bytes_ = 0;
  std::map<Path, std::string> textures_;
  std::map<std::pair<std::size_t, std::size_t>, std::string> made_images_;  // by hash and width
};

}  // namespace mote::importer
