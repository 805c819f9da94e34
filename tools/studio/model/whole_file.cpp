#include "model/whole_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <fstream>

namespace mote::studio {

Result<std::string> read_whole_file(const std::filesystem::path& file, std::size_t most) {
  const auto refusal = [&file](std::string_view cause) {
    return Error{fmt::format("cannot read '{}': {}", file.string(), cause)};
  };
  std::error_code error;
  if (std::filesystem::is_directory(file, error)) {
    return refusal("it is a folder; name a .yaml or .json file in it");
  }
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) {
    return refusal(error.message());
  }
  if (size > most) {
    return refusal(fmt::format("it is larger than {} MiB; split it", most >> 20U));
  }
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    return refusal(std::strerror(errno));
  }
  std::string bytes(size, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(size));
  bytes.resize(stream.gcount());
  return bytes;
}

}  // namespace mote::studio
