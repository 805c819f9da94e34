#pragma once

#include <string>
#include <string_view>

namespace mote::format {

// Whether the text opens as a JSON object does.
bool looks_like_json(std::string_view text);

// Respells what JSON allows and libyaml does not: tabs between values, a line break before a colon,
// and characters escaped as surrogate pairs. Every value keeps its line and column. Other text
// comes back as it is.
std::string json_as_yaml(std::string_view text);

}  // namespace mote::format
