#include "format/quoting.h"

#include <fmt/core.h>

#include <algorithm>

#include "description/wording.h"
#include "format/number_text.h"
#include "format/scalar_reader.h"

namespace mote::format {
namespace {

using namespace description;

struct Character {
  char32_t code = 0;
  std::size_t bytes = 1;
};

Character first_character(std::string_view text) {
  Character character;
  while (character.bytes < text.size() && !starts_character(text[character.bytes])) {
    ++character.bytes;
  }
  const unsigned lead_mask =
      character.bytes == 1 ? 0xFFU : 0x7FU >> std::min<std::size_t>(character.bytes, 7);
  character.code = static_cast<unsigned char>(text[0]) & lead_mask;
  for (const char byte : text.substr(1, character.bytes - 1)) {
    character.code = (character.code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return character;
}

// Control characters, and those that YAML takes for line breaks or refuses.
bool needs_escape(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029 ||
         code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

// YAML 1.1 has more numbers than Mote reads, such as 1_000, 0b1 and -0x1F, and dates.
bool looks_like_number(std::string_view text) {
  const std::size_t first = text.find_first_not_of("+-.");
  return first != std::string_view::npos && (is_digit(text[first]) || text[first] == '_') &&
         text.find_first_of("0123456789") != std::string_view::npos &&
         text.find_first_not_of("0123456789abcdefABCDEFxo_.+-") == std::string_view::npos;
}

bool reads_as_text(std::string_view text) {
  const std::string word = lower_case(text);
  return !parse_number(text) && !looks_like_number(text) && !parse_flag(text) && word != "null" &&
         word != "y" && word != "n";
}

bool can_be_plain(std::string_view text, Layout layout) {
  constexpr std::string_view kIndicators = "-?:,[]{}#&*!|>'\"%@`<=~. ";
  const bool negates =
      text.size() > 1 && text[0] == '-' && (is_letter(text[1]) || is_digit(text[1]));
  if (text.empty() || text.back() == ' ' ||
      (kIndicators.find(text[0]) != std::string_view::npos && !negates)) {
    return false;
  }
  const std::string_view breakers = layout == Layout::Block ? ":#" : ":#,[]{}?";
  return text.find_first_of(breakers) == std::string_view::npos && reads_as_text(text);
}

}  // namespace

std::string to_scalar(std::string_view text, Layout layout) {
  std::string quoted = in_quotes(text);
  const bool has_escapes = quoted.size() != text.size() + 2;
  return !has_escapes && can_be_plain(text, layout) ? std::string(text) : quoted;
}

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code == '\n') {
      result += "\\n";
    } else if (needs_escape(code)) {
      result += fmt::format("\\u{:04X}", static_cast<unsigned>(code));
    } else {
      result += code == '"' || code == '\\' ? "\\" : "";
      result += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return result + '"';
}

}  // namespace mote::format
