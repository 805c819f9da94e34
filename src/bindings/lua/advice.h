#pragma once

#include <string>
#include <string_view>

namespace mote::lua {

// Rewrites the examples in an error of the effect reader as Lua: `{min: [x, y, z]}` becomes
// `{min = {x, y, z}}`, and `'blend: alpha'` becomes `'blend = "alpha"'`. Quoted text is the
// script's own, and stays.
std::string with_lua_examples(std::string_view message);

}  // namespace mote::lua
