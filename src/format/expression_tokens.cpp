#include "format/expression_tokens.h"

#include "description/wording.h"

namespace mote::format {
namespace {

using description::is_digit;
using description::is_letter;

// It takes in any letters that follow, so that "2m" is one bad number and not two good tokens.
std::size_t number_length(std::string_view text) {
  std::size_t length = 1;
  for (; length < text.size(); ++length) {
    const char byte = text[length];
    const bool after_e = text[length - 1] == 'e' || text[length - 1] == 'E';
    const bool signs_exponent = after_e && (byte == '+' || byte == '-');
    if (!is_digit(byte) && !is_letter(byte) && byte != '.' && !signs_exponent) {
      break;
    }
  }
  return length;
}

std::size_t name_length(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (is_letter(text[length]) || is_digit(text[length]))) {
    ++length;
  }
  return length;
}

std::size_t symbol_length(std::string_view text) {
  for (const std::string_view pair : {"<=", ">=", "==", "!=", "&&", "||", "**"}) {
    if (text.starts_with(pair)) {
      return pair.size();
    }
  }
  std::size_t length = 1;
  while (length < text.size() && !description::starts_character(text[length])) {
    ++length;
  }
  return length;
}

}  // namespace

Token next_token(std::string_view text, std::size_t offset) {
  const std::size_t start = text.find_first_not_of(" \t\r\n", offset);
  if (start == std::string_view::npos) {
    return {Token::Kind::End, "", offset};
  }
  const std::string_view rest = text.substr(start);
  if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]))) {
    return {Token::Kind::Number, rest.substr(0, number_length(rest)), start};
  }
  if (is_letter(rest[0])) {
    return {Token::Kind::Name, rest.substr(0, name_length(rest)), start};
  }
  return {Token::Kind::Symbol, rest.substr(0, symbol_length(rest)), start};
}

}  // namespace mote::format
