#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/file_access.h"
#include "description/record.h"
#include "mote/result.h"

namespace mote::format {

// The meshes, images and vector fields that one effect file names. Each is read once.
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

 private:
  std::filesystem::path folder_;
  assets::FileAccess access_;
  std::map<std::string, Result<description::MeshFile>> meshes_;
  std::map<std::string, Result<description::ImageFile>> images_;
  std::map<std::string, Result<description::FieldFile>> fields_;
};

}  // namespace mote::format
