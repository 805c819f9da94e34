#pragma once

#include "description/description.h"
#include "ir/appearance.h"

namespace mote::compiler {

// All of how a layer is drawn that is the same for each of its particles. The layer has its
// defaults. Null if memory ran out.
Shared<ir::Appearance> appearance_of(const description::Layer& layer, Allocator& allocator);

}  // namespace mote::compiler
