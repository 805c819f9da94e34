#include "format/json_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "format/source_text.h"

namespace mote::format {
namespace {

constexpr std::size_t kEscapeLength = 6;       // \uXXXX
constexpr std::size_t kLongEscapeLength = 10;  // \UXXXXXXXX

// The code unit that the text opens with as an escape, or 0.
char32_t escaped_unit(std::string_view text) {
  std::uint32_t unit = 0;
  if (text.starts_with("\\u") && text.size() >= kEscapeLength) {
    std::from_chars(text.data() + 2, text.data() + kEscapeLength, unit, 16);
  }
  return unit;
}

// Moves the rest of a string, after its opening quote, from `text` to `result`.
void take_string(std::string_view& text, std::string& result) {
  std::size_t saved = 0;
  bool closed = false;
  while (!text.empty() && !closed) {
    const char32_t high = escaped_unit(text);
    const char32_t low = is_high_surrogate(high) ? escaped_unit(text.substr(kEscapeLength)) : 0;
    if (is_low_surrogate(low)) {
      result += fmt::format("\\U{:08X}", static_cast<std::uint32_t>(join_surrogates(high, low)));
      text.remove_prefix(2 * kEscapeLength);
      saved += 2 * kEscapeLength - kLongEscapeLength;
      continue;
    }
    const std::string_view piece = text.substr(0, text.front() == '\\' ? 2 : 1);
    closed = piece == "\"";
    result += piece;
    text.remove_prefix(piece.size());
  }
  result.append(saved, ' ');
}

// libyaml wants a key's colon on the key's line, so it changes places with the space before it.
void take_colon(std::string_view& text, std::string& result) {
  const std::size_t next = text.find_first_not_of(" \t\n");
  if (next == std::string_view::npos || text[next] != ':' ||
      text.substr(0, next).find('\n') == std::string_view::npos) {
    return;
  }
  std::string gap(text.substr(0, next));
  std::ranges::replace(gap, '\t', ' ');
  result.append(":").append(gap).append(" ");
  text.remove_prefix(next + 1);
}

}  // namespace

bool looks_like_json(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  return first != std::string_view::npos && text[first] == '{';
}

std::string json_as_yaml(std::string_view text) {
  if (!looks_like_json(text)) {
    return std::string(text);
  }
  std::string result;
  while (!text.empty()) {
    const char byte = text.front();
    text.remove_prefix(1);
    result += byte == '\t' ? ' ' : byte;
    if (byte == '"') {
      take_string(text, result);
      take_colon(text, result);
    }
  }
  return result;
}

}  // namespace mote::format
