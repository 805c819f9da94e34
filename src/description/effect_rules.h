// The rules that tie one key of an effect to another.
#pragma once

#include <vector>

#include "description/conflict.h"
#include "description/description.h"

namespace mote::description {

// It leaves out the conflicts within each layer.
std::vector<Conflict> find_conflicts(const Effect& effect);

}  // namespace mote::description
