#include "format/number_text.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <string>

#include "description/vocabulary.h"
#include "description/wording.h"

namespace mote::format {
namespace {

std::optional<double> parse_digits(std::string_view digits, int base) {
  double number = 0;
  for (const char& digit : digits) {
    unsigned value = 0;
    if (std::from_chars(&digit, &digit + 1, value, base).ec != std::errc()) {
      return std::nullopt;
    }
    number = number * base + value;
  }
  return digits.empty() ? std::nullopt : std::optional(number);
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  using Limits = std::numeric_limits<double>;
  if (description::spells_non_finite(text)) {
    const bool is_nan = description::lower_case(text).find("nan") != std::string::npos;
    return is_nan ? Limits::quiet_NaN() : Limits::infinity();
  }
  if (text.starts_with("0x") || text.starts_with("0o")) {
    return parse_digits(text.substr(2), text[1] == 'x' ? 16 : 8);
  }
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  double number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error == std::errc::invalid_argument || end != last) {
    return std::nullopt;
  }
  if (error == std::errc::result_out_of_range) {
    const bool is_tiny = text.find('-', 1) != std::string_view::npos;
    return is_tiny ? 0 : Limits::infinity();
  }
  return number;
}

std::string with_point(std::string number) {
  if (const std::size_t mark = number.find_first_of(".e");
      mark != std::string::npos && number[mark] == 'e') {
    number.insert(mark, ".0");
  }
  return number;
}

bool has_decimal_comma(std::string_view text) {
  std::string pointed(text);
  std::ranges::replace(pointed, ',', '.');
  return pointed != text && description::is_digit(text.back()) && parse_number(pointed);
}

std::optional<std::array<std::string_view, 2>> split_dashed_range(std::string_view text) {
  for (const std::string_view dash : {"-", "\u2013"}) {
    const std::size_t at = text.find(dash, 1);
    if (at == std::string_view::npos) {
      continue;
    }
    const std::array ends{text.substr(0, at), text.substr(at + dash.size())};
    if (parse_number(ends[0]) && parse_number(ends[1])) {
      return ends;
    }
  }
  return std::nullopt;
}

}  // namespace mote::format
