// What an effect costs the CPU, for people to read. Link `mote::author`.
#pragma once

#include <string>

#include "mote/effect.h"

namespace mote {

// The bytes that each layer stores for a particle, and its programs as the CPU runs them for one
// instance that stands still. The effects that it plays follow. Any release may word it
// differently.
std::string list_programs(const Effect& effect);

}  // namespace mote
