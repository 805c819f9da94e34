#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mote::format {

// A place in a file. Both count from 0, and the column is in characters.
struct Mark {
  std::size_t line = 0;
  std::size_t column = 0;
};

// A lone surrogate or an odd last byte becomes invalid UTF-8, which a parser then points at.
std::string from_utf16(std::string_view bytes, bool big_endian);

// A file's text as UTF-8 with no byte order mark and '\n' between its lines, however it was saved.
std::string clean_text(std::string_view bytes);

// That text, with its lines.
class SourceText {
 public:
  explicit SourceText(std::string_view bytes);

  std::string_view text() const { return text_; }

  // Without its line break. Empty past the last line.
  std::string_view line(std::size_t index) const;

  // Between marks and bytes of `text()`. Both stop at its end.
  std::size_t offset_of(Mark mark) const;
  Mark mark_at(std::size_t offset) const;
  std::size_t line_at(std::size_t offset) const;

 private:
  std::string text_;
  std::vector<std::size_t> line_starts_;
};

constexpr bool is_high_surrogate(char32_t unit) {
  return unit >= 0xD800 && unit < 0xDC00;
}

constexpr bool is_low_surrogate(char32_t unit) {
  return unit >= 0xDC00 && unit < 0xE000;
}

constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

}  // namespace mote::format
