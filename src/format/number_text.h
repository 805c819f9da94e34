// Numbers as files spell them, whatever the locale.
#pragma once

#include <optional>
#include <string_view>

namespace mote::format {

// The value of a decimal number, or of a spelling of NaN or infinity. One that is too large for a
// double is an infinity. Any other text gives nothing.
std::optional<double> parse_number(std::string_view text);

// Whether the text would be a number with a point in place of its comma, as "0,5" would.
bool has_decimal_comma(std::string_view text);

}  // namespace mote::format
