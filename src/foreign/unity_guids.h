// Unity names an asset by the GUID in the .meta file beside it.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include "assets/file_access.h"

namespace mote::foreign {

// The folder that holds the `Assets` or `Packages` in which a file lies.
std::optional<std::filesystem::path> unity_project_of(const std::filesystem::path& file);

class GuidIndex {
 public:
  // Reads the .meta files below a folder; for a project's, those in `Assets` and `Packages`. For a
  // folder that `access` refuses, it reads those of the folder that it allows.
  explicit GuidIndex(const std::filesystem::path& folder, const assets::FileAccess& access = {});

  // Null if no .meta file has it. The asset itself may be missing.
  const std::filesystem::path* find(std::string_view guid) const;

  std::size_t size() const { return assets_.size(); }

 private:
  void add_folder(const std::filesystem::path& folder, const assets::FileAccess& access);

  std::map<std::string, std::filesystem::path, std::less<>> assets_;
};

}  // namespace mote::foreign
