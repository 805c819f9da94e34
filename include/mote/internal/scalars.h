// How YAML and JSON spell single values, for tools that edit an effect file's text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mote::format {

// `true` and `false`, and YAML's older yes, no, on and off, in any letter case.
std::optional<bool> parse_flag(std::string_view text);

// The value of a decimal number, of one after 0x or 0o, or of a spelling of NaN or infinity. One
// that is too large for a double is an infinity. Any other text gives nothing.
std::optional<double> parse_number(std::string_view text);

// A decimal number with a point before any exponent, without which YAML 1.1 reads it as text.
std::string with_point(std::string number);

// In double quotes, with escapes that YAML and JSON share.
std::string in_quotes(std::string_view text);

// libyaml follows YAML 1.1, which ends a line at U+0085, U+2028 and U+2029. To YAML 1.2 and JSON
// they are text, so characters of the same length that Unicode does not use stand in for them
// while it parses.
std::string hide_old_breaks(std::string text);
std::string show_old_breaks(std::string text);

}  // namespace mote::format
