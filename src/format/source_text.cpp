#include "format/source_text.h"

#include <algorithm>

#include "description/wording.h"

namespace mote::format {
namespace {

using description::starts_character;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

void append_utf8(char32_t code, std::string& text) {
  constexpr unsigned kLeadBits[] = {0x00, 0xC0, 0xE0, 0xF0};
  unsigned trailing = 0;
  for (const char32_t first_of_length : {0x80U, 0x800U, 0x10000U}) {
    trailing += code >= first_of_length ? 1 : 0;
  }
  text += static_cast<char>(kLeadBits[trailing] | (code >> (6 * trailing)));
  while (trailing-- > 0) {
    text += static_cast<char>(0x80U | ((code >> (6 * trailing)) & 0x3FU));
  }
}

// With no byte order mark, the zero byte of the first character tells UTF-16 and its order.
std::string to_utf8(std::string_view bytes) {
  if (bytes.size() >= 2) {
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
      return from_utf16(bytes, false);
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
      return from_utf16(bytes, true);
    }
  }
  return std::string(bytes);
}

}  // namespace

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const unsigned first = static_cast<unsigned char>(bytes[at]);
    const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first << 8U) | second : (second << 8U) | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if (is_high_surrogate(code) && at + 3 < bytes.size() && is_low_surrogate(unit_at(at + 2))) {
      at += 2;
      code = join_surrogates(code, unit_at(at));
    }
    append_utf8(code, text);
  }
  return bytes.size() % 2 == 0 ? text : text + '\xFF';
}

std::string clean_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  std::string_view rest = text;
  while (rest.starts_with(kByteOrderMark)) {
    rest.remove_prefix(kByteOrderMark.size());
  }
  // DOS tools end a text file with Ctrl-Z.
  if (rest.ends_with('\x1A')) {
    rest.remove_suffix(1);
  }
  std::size_t size = 0;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    if (!rest.starts_with("\r\n")) {
      text[size++] = rest.front() == '\r' ? '\n' : rest.front();
    }
  }
  text.resize(size);
  return text;
}

SourceText::SourceText(std::string_view bytes) : text_(clean_text(bytes)), line_starts_{0} {
  for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
    line_starts_.push_back(at + 1);
  }
}

std::string_view SourceText::line(std::size_t index) const {
  const std::string_view rest = text().substr(offset_of({index, 0}));
  return rest.substr(0, rest.find('\n'));
}

std::size_t SourceText::offset_of(Mark mark) const {
  if (mark.line >= line_starts_.size()) {
    return text_.size();
  }
  std::size_t offset = line_starts_[mark.line];
  for (std::size_t column = 0; offset < text_.size(); ++offset) {
    if (starts_character(text_[offset]) && column++ == mark.column) {
      break;
    }
  }
  return offset;
}

std::size_t SourceText::line_at(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) -
                                  line_starts_.begin() - 1);
}

Mark SourceText::mark_at(std::size_t offset) const {
  const std::size_t index = line_at(offset);
  const std::string_view before = text().substr(line_starts_[index], offset - line_starts_[index]);
  return {index, static_cast<std::size_t>(std::ranges::count_if(before, starts_character))};
}

}  // namespace mote::format
