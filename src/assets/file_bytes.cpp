#include "assets/file_bytes.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "assets/limits.h"

namespace mote::assets {

namespace fs = std::filesystem;

std::string path_text(const fs::path& file) {
  const std::u8string name = file.u8string();
  return {name.begin(), name.end()};
}

fs::path to_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

Result<std::string> read_bytes(const fs::path& file, std::size_t most) {
  std::error_code error;
  if (fs::status(file, error).type() == fs::file_type::not_found) {
    return Error{"there is no such file; check the path"};
  }
  std::ifstream stream(file, std::ios::binary);
  std::string bytes;
  std::array<char, 16384> block{};
  // The kernel's files claim to be empty, and some wait for ever when they are read.
  const bool is_empty = fs::file_size(file, error) == 0;
  while (stream && !is_empty && bytes.size() <= most) {
    stream.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream && !stream.eof()) {
    return Error{"cannot read the file: " + std::generic_category().message(errno)};
  }
  return bytes;
}

Result<std::string> read_named_file(const fs::path& file, const FileAccess& access,
                                    std::size_t most) {
  if (const Result<> allowed = access.folder.empty() ? Result<>() : access.check(file); !allowed) {
    return allowed.error();
  }
  if (std::error_code ignored; fs::is_directory(file, ignored)) {
    return Error{"this is a folder; name a .yaml or .json file in it"};
  }
  return read_bytes(file, most);
}

Result<std::string> read_asset_bytes(const fs::path& file, const FileAccess& access,
                                     std::size_t spent) {
  if (const std::string_view* lent = access.lent_bytes(file)) {
    return std::string(*lent);
  }
  if (const Result<> allowed = access.check(file); !allowed) {
    return allowed.error();
  }
  std::error_code error;
  if (const auto size = fs::file_size(file, error); !error && size + spent > kMaxAssetBytes) {
    return Error{
        fmt::format("it passes the limit of {} MiB; export a smaller one", kMaxAssetMebibytes)};
  }
  Result<std::string> bytes = read_bytes(file, kMaxAssetBytes);
  if (bytes && bytes->empty()) {
    return Error{"the file is empty; export or copy it again"};
  }
  if (bytes && bytes->starts_with(kLfsPointerStart)) {
    return Error{"it is a Git LFS pointer, not the file itself; run 'git lfs pull'"};
  }
  return bytes;
}

Result<fs::path> companion_path(const fs::path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const fs::path relative = to_path(name).lexically_normal();
  if (relative.empty() || relative.has_root_path() || *relative.begin() == "..") {
    return Error{"it is outside the mesh's folder; move it there, or export a .glb"};
  }
  return folder / relative;
}

std::string printable(std::string_view text) {
  constexpr std::size_t kLongest = 160;
  std::string line(text.substr(0, std::min(text.find('\n'), kLongest)));
  std::ranges::replace_if(
      line, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  return line;
}

}  // namespace mote::assets
