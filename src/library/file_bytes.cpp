#include "library/file_bytes.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "format/limits.h"
#include "format/report.h"

namespace mote::library {

std::string display_name(const std::filesystem::path& file) {
  const std::u8string name = file.u8string();
  return {name.begin(), name.end()};
}

Result<std::string, LoadError> read_bytes(const std::filesystem::path& file) {
  const auto failure = [&file](std::string message) {
    return format::to_load_error(
        {format::diagnostic_at(display_name(file), {}, std::move(message))});
  };
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    return failure("there is no such file; check the path");
  }
  if (std::filesystem::is_directory(status)) {
    return failure("this is a folder; name a .yaml or .json file in it");
  }

  std::ifstream stream(file, std::ios::binary);
  std::string bytes;
  std::array<char, 16384> block{};
  while (stream && bytes.size() <= format::kMaxFileBytes) {
    stream.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream && !stream.eof()) {
    return failure("cannot read the file: " + std::generic_category().message(errno));
  }
  return bytes;
}

}  // namespace mote::library
