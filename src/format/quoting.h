#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mote/internal/scalars.h"

namespace mote::format {

// Inside brackets, commas and brackets end a value that has no quotes.
enum class Layout : std::uint8_t { Block, Brackets };

// The text as a scalar that YAML 1.1 and 1.2 both read as that text, with quotes only if needed.
std::string to_scalar(std::string_view text, Layout layout);

}  // namespace mote::format
