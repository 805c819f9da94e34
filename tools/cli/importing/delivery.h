#pragma once

#include <filesystem>

#include "mote/import.h"

namespace mote::cli {

// Writes the YAML with its assets beside it, all or nothing. An asset that is there already is
// shared, and one whose name another file has takes a new name in `imported`.
Result<> write_import(Import& imported, const std::filesystem::path& yaml_file);

// It refuses a file that a link in the folder leads out of it, as one that came with a download
// may.
Result<> check_inside(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace mote::cli
