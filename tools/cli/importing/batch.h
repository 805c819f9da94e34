// Which files an import reads, and where each one's YAML goes.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "mote/result.h"

namespace mote::cli {

struct ImportTask {
  std::filesystem::path source;
  std::filesystem::path output;  // from the output folder; no two are the same
  bool was_named = false;        // and not found in a folder
};

// A folder gives its files of other engines, by name, less those that are hidden or generated.
Result<std::vector<ImportTask>> list_import_tasks(std::span<const std::string> paths);

}  // namespace mote::cli
