#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "assets/file_access.h"
#include "mote/result.h"

namespace mote::assets {

// Git LFS leaves such a text in place of a file that it has not fetched.
inline constexpr std::string_view kLfsPointerStart = "version https://git-lfs.";

// Between paths and UTF-8.
std::string path_text(const std::filesystem::path& file);
std::filesystem::path to_path(std::string_view text);

// It stops soon after `most` bytes, so an endless file does no harm.
Result<std::string> read_bytes(const std::filesystem::path& file, std::size_t most);

// A file that the host names itself. Unless reads are confined, it may be a pipe.
Result<std::string> read_named_file(const std::filesystem::path& file, const FileAccess& access,
                                    std::size_t most);

// It refuses what `access` does, and a file that would pass the limit of an asset's size, of which
// `spent` bytes are gone. An empty file and a Git LFS pointer are errors.
Result<std::string> read_asset_bytes(const std::filesystem::path& file,
                                     const FileAccess& access = {}, std::size_t spent = 0);

// A file that a mesh names, which must be in the mesh's folder or below.
Result<std::filesystem::path> companion_path(const std::filesystem::path& folder, std::string name);

// A file's own text, made fit for a line of a message.
std::string printable(std::string_view text);

}  // namespace mote::assets
