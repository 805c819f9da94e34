#pragma once

#include <cstddef>

#include "mote/internal/keys.h"
#include "text/value.h"

namespace mote::studio {

// A curve or a gradient, whose keys are dragged. A click between them adds one, and a right click
// removes one. One that has an expression in it is edited as text.
bool edit_curve(const KeyInfo& key, std::size_t kind, Value& curve, float width);

}  // namespace mote::studio
