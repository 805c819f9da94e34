#pragma once

#include <string_view>

#include "mote/internal/keys.h"
#include "text/value.h"

namespace mote::studio {

// Each gives true if it has changed the value.

// A number, a range or an expression, within the key's limits. A drag changes a number, and a click
// lets any of the three be typed. Typing nothing makes it null.
bool edit_number(const KeyInfo& key, Value& value, float width);

// The same, with a button that makes it a range or one number.
bool edit_number_or_range(const KeyInfo& key, Value& value, float width);

// A list of numbers side by side, or else one.
bool edit_numbers(const KeyInfo& key, Value& value, float width);

// Any value, as its YAML.
bool edit_as_text(Value& value, float width);

// The next of these editors begins with the keyboard.
void type_in_next_editor(bool wanted);

}  // namespace mote::studio
