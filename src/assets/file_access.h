#pragma once

#include <filesystem>
#include <map>
#include <string_view>

#include "mote/result.h"

namespace mote::assets {

// Files that exist only in memory, by their absolute paths.
struct LentFiles {
  std::map<std::filesystem::path, std::string_view> bytes;
};

// Which files a file may have Mote read.
struct FileAccess {
  // An error if there is no such folder.
  static Result<FileAccess> confined_to(const std::filesystem::path& folder);

  // It refuses what lies outside the folder, there or not, and then a folder, and a pipe or a
  // device, which could wait for ever. A file that is not there passes. An error does not name it.
  Result<> check(const std::filesystem::path& file) const;

  // Null for a file that is not lent.
  const std::string_view* lent_bytes(const std::filesystem::path& file) const;

  std::filesystem::path folder;  // with its links followed; empty for anywhere
  const LentFiles* lent = nullptr;
};

}  // namespace mote::assets
