#pragma once

#include <string>

namespace mote::format {

// The table of keys as a JSON Schema (draft 7), for editors: docs/effect.schema.json. It checks
// forms and ranges, but not expressions or the rules between keys.
std::string json_schema();

}  // namespace mote::format
