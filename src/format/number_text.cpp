#include "format/number_text.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <string>

#include "description/vocabulary.h"
#include "description/wording.h"

namespace mote::format {

std::optional<double> parse_number(std::string_view text) {
  using Limits = std::numeric_limits<double>;
  if (description::spells_non_finite(text)) {
    const bool is_nan = description::lower_case(text).find("nan") != std::string::npos;
    return is_nan ? Limits::quiet_NaN() : Limits::infinity();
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

bool has_decimal_comma(std::string_view text) {
  std::string pointed(text);
  std::ranges::replace(pointed, ',', '.');
  return pointed != text && description::is_digit(text.back()) && parse_number(pointed);
}

}  // namespace mote::format
