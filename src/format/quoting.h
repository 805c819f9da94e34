#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mote::format {

// Inside brackets, commas and brackets end a value that has no quotes.
enum class Layout : std::uint8_t { Block, Brackets };

// The text as a YAML scalar that reads back as the same text, with quotes only if it needs them.
std::string to_scalar(std::string_view text, Layout layout);

// In double quotes, with escapes that YAML and JSON share.
std::string in_quotes(std::string_view text);

}  // namespace mote::format
