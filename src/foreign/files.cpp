#include "foreign/files.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "assets/file_bytes.h"
#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/limits.h"
#include "format/source_text.h"

namespace mote::foreign {

namespace fs = std::filesystem;

Read<std::ifstream> open_file(const fs::path& file, const assets::FileAccess& access) {
  if (const Result<> allowed = access.check(file); !allowed) {
    const std::string& message = allowed.error().message;
    return Fault{message.substr(0, message.rfind("; ")), "Name a file that may be read."};
  }
  std::error_code error;
  if (fs::status(file, error).type() == fs::file_type::not_found) {
    return Fault{"there is no such file", "Check the path."};
  }
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    return Fault{std::generic_category().message(errno), "Check who may read the file."};
  }
  std::string head(assets::kLfsPointerStart.size(), '\0');
  // The kernel's files claim to be empty, and some wait for ever when they are read.
  stream.read(head.data(), fs::file_size(file, error) == 0 ? 0 : std::ssize(head));
  if (head == assets::kLfsPointerStart) {
    return Fault{"it is a Git LFS pointer, not the file itself", "Run 'git lfs pull'."};
  }
  stream.clear();
  stream.seekg(0);
  return stream;
}

Read<std::string> read_file(const fs::path& file, const assets::FileAccess& access) {
  Read<std::ifstream> stream = open_file(file, access);
  if (!stream) {
    return stream.error();
  }
  const std::streamoff size = stream->seekg(0, std::ios::end).tellg();
  if (size > static_cast<std::streamoff>(kMaxTextBytes)) {
    return Fault{fmt::format("it is larger than {} MiB", kMaxTextMebibytes),
                 "Split it, or leave it out."};
  }
  std::string bytes(static_cast<std::size_t>(std::max<std::streamoff>(size, 0)), '\0');
  spend(10'000 + bytes.size());
  if (!stream->seekg(0).read(bytes.data(), size)) {
    return Fault{"reading it failed part of the way through", "Check the disk, and try again."};
  }
  return bytes;
}

std::string clean_text(std::string bytes) {
  // Most files need nothing, and are large enough for a copy to show in the time.
  const auto is_ascii = [](char byte) { return byte > 0 && byte < '\x7F'; };
  if (bytes.size() >= 2 && is_ascii(bytes[0]) && is_ascii(bytes[1]) && bytes.back() != '\x1A' &&
      bytes.find('\r') == std::string::npos) {
    return bytes;
  }
  return format::clean_text(bytes);
}

std::string extension_of(const fs::path& file) {
  return description::lower_case(assets::path_text(file.extension()));
}

}  // namespace mote::foreign
