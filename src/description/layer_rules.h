// The rules that tie one key of a layer to another.
#pragma once

#include <vector>

#include "description/conflict.h"
#include "description/description.h"

namespace mote::description {

std::vector<Conflict> find_conflicts(const Layer& layer);

}  // namespace mote::description
