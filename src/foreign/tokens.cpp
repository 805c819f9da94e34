#include "foreign/tokens.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/limits.h"

namespace mote::foreign {
namespace {

using description::is_digit;
using description::is_letter;

// It comes with code that is pasted from a web page, and C# takes it for a space.
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

// Each of these gives the length of what starts the text.

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t found = text.find(closer, from);
  return found == std::string_view::npos ? text.size() : found + closer.size();
}

std::size_t comment_length(std::string_view text, Syntax syntax) {
  if (text.starts_with(syntax == Syntax::GdScript ? "#" : "//")) {
    return length_through(text, "\n", 0);
  }
  return syntax == Syntax::Braces && text.starts_with("/*") ? length_through(text, "*/", 2) : 0;
}

std::size_t word_length(std::string_view text, bool is_number) {
  std::size_t length = 1;
  for (; length < text.size(); ++length) {
    const char byte = text[length];
    const bool signs_exponent = (byte == '-' || byte == '+') && (text[length - 1] | ' ') == 'e';
    if (!is_letter(byte) && !is_digit(byte) &&
        !(is_number && (byte == '.' || byte == '\'' || signs_exponent))) {
      break;
    }
  }
  return length;
}

// An ordinary string ends with its line, so that a stray quote in a directive does no harm.
std::size_t string_length(std::string_view text, std::string_view before) {
  if (text.starts_with(R"(""")") && before != "@") {
    return length_through(text, R"(""")", 3);
  }
  if (text[0] == '"' && before == "R") {
    constexpr std::size_t kLongestDelimiter = 16;
    const std::string_view head = text.substr(1, kLongestDelimiter);
    return length_through(text, fmt::format("){}\"", head.substr(0, head.find('('))), 1);
  }
  if (text[0] == '"' && before == "@") {
    return length_through(text, "\"", 1);
  }
  std::size_t length = 1;
  while (length < text.size() && text[length] != text[0] && text[length] != '\n') {
    length += text[length] == '\\' ? 2 : 1;
  }
  return std::min(length + 1, text.size());
}

}  // namespace

Read<std::vector<Token>> read_tokens(std::string_view text, Syntax syntax) {
  if (text.find('\0') != std::string_view::npos) {
    return Fault{"it is not text"};
  }
  spend(4 * text.size());
  std::vector<Token> tokens;
  for (int line = 1; !text.empty();) {
    std::size_t length = comment_length(text, syntax);
    if (length > 0 || static_cast<unsigned char>(text[0]) <= ' ') {
      length = std::max<std::size_t>(length, 1);
    } else if (text.starts_with(kNoBreakSpace)) {
      length = kNoBreakSpace.size();
    } else if (text[0] == '"' || text[0] == '\'') {
      length = string_length(text, tokens.empty() ? "" : tokens.back().text);
      const std::size_t inside = std::max<std::size_t>(length, 2) - 2;
      tokens.push_back({Token::Kind::String, text.substr(1, inside), line});
    } else if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]))) {
      length = word_length(text, true);
      tokens.push_back({Token::Kind::Number, text.substr(0, length), line});
    } else {
      const bool is_word = is_letter(text[0]);
      length = is_word ? word_length(text, false) : 1;
      tokens.push_back(
          {is_word ? Token::Kind::Word : Token::Kind::Sign, text.substr(0, length), line});
    }
    spend(static_cast<unsigned char>(text[0]) > ' ' ? 100 : 4);
    if (tokens.size() > kMaxNodes) {
      return Fault{fmt::format("it holds more than {} tokens", kMaxNodes), "Split it.", line};
    }
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  }
  return tokens;
}

}  // namespace mote::foreign
