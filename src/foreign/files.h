// Opening the files of a project, which may be anything that has the right name.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "assets/file_access.h"
#include "foreign/fault.h"

namespace mote::foreign {

// It refuses what `access` does, and a Git LFS pointer.
Read<std::ifstream> open_file(const std::filesystem::path& file, const assets::FileAccess& access);

// All its bytes, if they are within the limit for text.
Read<std::string> read_file(const std::filesystem::path& file, const assets::FileAccess& access);

// As `format::clean_text`, with no copy of what is clean.
std::string clean_text(std::string bytes);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

}  // namespace mote::foreign
