// Keys with dots in them, which reach into maps and lists.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "description/record.h"
#include "format/document.h"
#include "mote/result.h"

namespace mote::library {

std::vector<std::string_view> split_key(std::string_view key);

// Puts the value at the end of the path from `map`, whose keys are `keys`. It makes the maps on the
// way, and writes out their short forms. A null value removes what is there. An unknown key is put
// in like any other, for the reader to refuse.
Result<> assign(format::Node& map, description::KeyTable keys,
                std::span<const std::string_view> path, const format::Node& value);

}  // namespace mote::library
