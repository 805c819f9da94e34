#pragma once

#include <string>

#include "fuzz/harness/target.h"
#include "mote/library.h"

namespace mote::fuzz {

// The texts of small effect files. Each holds an effect named `a`.
Strings specimens();

// A name for an effect file, in a folder that has the assets which the specimens name.
const std::string& specimen_path();

Library load_specimen(const std::string& text);

// What the library writes of its first effect must load again.
void require_round_trip(const Library& library);

}  // namespace mote::fuzz
