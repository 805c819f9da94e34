// What the table of keys means for the values of a file.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "mote/internal/keys.h"
#include "text/value.h"

namespace mote::studio {

// Its place in `layer_kinds`.
std::size_t kind_of(const Value& layer);

// Null if it has none.
const Value& default_value(const KeyInfo& key, std::size_t kind);

// A sound value to begin with, for a key that is added. One that switches something turns it on.
Value starter_value(const KeyInfo& key, std::size_t kind);

// Whether the key's colours are sRGB when they are written as lists.
bool has_srgb_lists(const KeyInfo& key, std::size_t kind);

// What is meant by text typed in a field. It needs no quotes, and `1..2` is a range. None is null.
Value typed_value(std::string_view text);

// The map that a short form stands for. Null for `false`.
Value full_form(const KeyInfo& key, const Value& value);

// `map`, in the form in which `old` was written if that can say it.
Value same_form(const KeyInfo& key, const Value& map, const Value& old);

}  // namespace mote::studio
