// Finding the files that a source names, which were written on another machine.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "assets/file_access.h"

namespace mote::importer {

// Where `written` leads from `folder`, whatever its letter case and its slashes. It does not look
// where `access` refuses.
std::optional<std::filesystem::path> find_file(const std::filesystem::path& folder,
                                               std::string_view written,
                                               const assets::FileAccess& access);

// Tries each folder above `folder` too, for a path from a root that is not known, and then ever
// shorter tails of the path, for one from another machine.
std::optional<std::filesystem::path> search_for_file(const std::filesystem::path& folder,
                                                     std::string_view written,
                                                     const assets::FileAccess& access);

// What follows its last slash, of either sort, and the same without its extension.
std::string_view file_name_in(std::string_view path);
std::string_view stem_in(std::string_view path);

}  // namespace mote::importer
