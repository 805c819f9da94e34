#include "assets/file_bytes.h"

#include <fmt/core.h>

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
  while (stream && bytes.size() <= most) {
    stream.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream && !stream.eof()) {
    return Error{"cannot read the file: " + std::generic_category().message(errno)};
  }
  return bytes;
}

Result<std::string> read_asset_bytes(const fs::path& file, std::size_t spent) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    return Error{"it is a folder or a device; name a file"};
  }
  if (fs::exists(status) && fs::file_size(file, error) + spent > kMaxAssetBytes) {
    return Error{
        fmt::format("it passes the limit of {} MiB; export a smaller one", kMaxAssetMebibytes)};
  }
  return read_bytes(file, kMaxAssetBytes);
}

}  // namespace mote::assets
