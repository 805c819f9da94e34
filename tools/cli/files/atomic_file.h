#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "mote/result.h"

namespace mote::cli {

// A file that appears whole or not at all. Bytes go to a temporary file beside it, which is removed
// unless `commit` succeeds.
class AtomicFile {
 public:
  static Result<AtomicFile> create(const std::filesystem::path& path);

  AtomicFile(AtomicFile&& other) noexcept;
  AtomicFile& operator=(AtomicFile&& other) noexcept;
  ~AtomicFile();

  Result<> write(std::string_view bytes);

  // An absolute path, for another program to write to in our place.
  const std::filesystem::path& temporary_path() const;

  // After it, a full disk cannot fail `commit`.
  Result<> flush();

  Result<> commit();

 private:
  struct Temporary;

  explicit AtomicFile(std::unique_ptr<Temporary> temporary);

  std::unique_ptr<Temporary> temporary_;
};

// Whether a file could be written there now. It leaves nothing behind.
Result<> check_writable(const std::filesystem::path& path);

Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

// A full disk or Ctrl-C leaves all the old files or all the new.
Result<> write_together(std::span<const std::filesystem::path> paths,
                        std::span<const std::string> contents);

// For the C libraries, whose bytes are unsigned.
inline std::string_view as_chars(const unsigned char* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace mote::cli
