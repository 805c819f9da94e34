// Numbers as files spell them, whatever the locale.
#pragma once

#include <string_view>

#include "mote/internal/scalars.h"

namespace mote::format {

// Whether the text would be a number with a point in place of its comma, as "0,5" would.
bool has_decimal_comma(std::string_view text);

}  // namespace mote::format
