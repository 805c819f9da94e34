#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>

#include "foreign/little_endian.h"

namespace mote::foreign {

// Reads parts of a binary file without loading it. Past the end it gives zeros, and is `spent`.
class ByteReader {
 public:
  explicit ByteReader(std::istream& stream)
      : stream_(stream), size_(static_cast<std::uint64_t>(stream.seekg(0, std::ios::end).tellg())) {
    stream_.seekg(0);
  }

  bool big_endian = false;

  std::uint64_t size() const { return size_; }
  bool spent() const { return stream_.fail(); }

  void seek(std::uint64_t offset) { stream_.seekg(static_cast<std::streamoff>(offset)); }
  void skip(std::uint64_t count) {
    stream_.seekg(static_cast<std::streamoff>(count), std::ios::cur);
  }

  std::string bytes(std::size_t count) {
    std::string result(count, '\0');
    stream_.read(result.data(), static_cast<std::streamsize>(count));
    return result;
  }

  std::uint32_t u8() { return whole(1); }
  std::uint32_t u16() { return whole(2); }
  std::uint32_t u32() { return whole(4); }
  std::int32_t i32() { return static_cast<std::int32_t>(whole(4)); }

 private:
  std::uint32_t whole(std::size_t width) {
    std::string raw = bytes(width);
    if (big_endian) {
      std::ranges::reverse(raw);
    }
    return static_cast<std::uint32_t>(little_endian(raw));
  }

  std::istream& stream_;
  std::uint64_t size_;
};

}  // namespace mote::foreign
