#pragma once

#include "model/swatch.h"
#include "ui/theme.h"

namespace mote::studio {

// A swatch that opens a picker, with an intensity for light that is brighter than white. A colour
// with a range or an expression in it is edited as text.
bool edit_color(Value& color, bool lists_are_srgb, float width);

// Light above white keeps its hue.
ImU32 screen_color(Rgba light);

}  // namespace mote::studio
