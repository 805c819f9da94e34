#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/file_access.h"
#include "description/record.h"
#include "mote/result.h"

namespace mote::format {

// The meshes, images and vector fields that one effect file names. Each is read once, and
// together they have limits.
class AssetFiles {
 public:
  // Relative paths start from `folder`, and an empty one is the working folder.
  explicit AssetFiles(std::filesystem::path folder, assets::FileAccess access = {})
      : folder_(std::move(folder)), access_(std::move(access)) {}

  const assets::FileAccess& access() const { return access_; }

  // Takes the files that the record names as read.
  void remember(const description::Record& record);

  // Of the files that it holds, with those that its meshes name, in no order.
  std::vector<std::string> paths() const;

  // A word with no dot or slash is the name of one that is built in.
  Result<description::MeshFile> mesh(std::string_view path);
  Result<description::ImageFile> image(std::string_view path);
  Result<description::FieldFile> field(std::string_view path);

  // Large images are at first blank, with a size and no samples, so that a file that passes a limit
  // is refused at once. This decodes them. If it gives true, ask for each again.
  bool decode_blanks();

  // An error once the files have passed a limit. No more are read then.
  Result<> check_totals() const;

 private:
  Result<> count_bytes(const std::filesystem::path& file);
  Result<std::string> read_counted(const std::filesystem::path& file);
  Result<std::shared_ptr<const assets::Model>> read_mesh(const std::filesystem::path& file);
  Result<std::shared_ptr<const assets::Image>> read_image(const std::filesystem::path& file);
  Result<std::shared_ptr<const assets::VectorField>> read_field(const std::filesystem::path& file);

  std::filesystem::path folder_;
  assets::FileAccess access_;
  std::map<std::string, Result<description::MeshFile>> meshes_;
  std::map<std::string, Result<description::ImageFile>> images_;
  std::map<std::string, Result<description::FieldFile>> fields_;
  std::vector<std::string> blanks_;
  std::size_t bytes_ = 0;
  std::size_t pixels_ = 0;
  std::size_t triangles_ = 0;
  std::size_t vectors_ = 0;
};

}  // namespace mote::format
