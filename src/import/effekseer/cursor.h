#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "foreign/little_endian.h"

namespace mote::importer::effekseer {

// Reads little-endian values. Once it has passed the end or been spoilt, it gives only zeros.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes) : rest_(bytes) {}

  bool ok() const { return ok_; }
  std::size_t left() const { return rest_.size(); }

  void spoil() {
    ok_ = false;
    rest_ = {};
  }

  std::string_view bytes(std::size_t count) {
    if (count > rest_.size()) {
      spoil();
      return {};
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::uint32_t whole(std::size_t width) {
    return static_cast<std::uint32_t>(foreign::little_endian(bytes(width)));
  }

  int i32() { return static_cast<int>(whole(4)); }
  float f32() { return std::bit_cast<float>(whole(4)); }

  // Of items that follow, each of at least this many bytes.
  std::size_t count(std::size_t item_bytes) {
    const std::size_t items = whole(4);
    if (items > left() / item_bytes) {
      spoil();
    }
    return ok_ ? items : 0;
  }

 private:
  std::string_view rest_;
  bool ok_ = true;
};

}  // namespace mote::importer::effekseer
