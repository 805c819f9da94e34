// Numbers as files spell them, whatever the locale.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "mote/internal/scalars.h"

namespace mote::format {

// Whether the text would be a number with a point in place of its comma, as "0,5" would.
bool has_decimal_comma(std::string_view text);

// The two numbers of "1-2" or "1–2", which is how people write a range.
std::optional<std::array<std::string_view, 2>> split_dashed_range(std::string_view text);

}  // namespace mote::format
