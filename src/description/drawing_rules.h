#pragma once

#include <vector>

#include "description/conflict.h"
#include "description/description.h"

namespace mote::description {

// Adds the keys of how a layer is drawn that cannot go together. `full` has its defaults.
void check_drawing(const Layer& layer, const Layer& full, std::vector<Conflict>& found);

}  // namespace mote::description
