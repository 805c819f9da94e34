#pragma once

#include <string_view>

#include "assets/vector_field.h"
#include "mote/result.h"

namespace mote::assets {

// An .fga file is a run of numbers with commas between them, in threes: the grid's size, the lowest
// corner of its box, the highest, and then each vector.
Result<VectorField> parse_fga(std::string_view text);

}  // namespace mote::assets
