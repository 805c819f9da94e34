#pragma once

#include "ir/effect_program.h"

namespace mote::ir {

// Whether the runtime can play a program that did not come from the compiler without reading or
// writing out of bounds. What its arithmetic gives is not checked: the runtime holds that to its
// ranges wherever it matters. Chains of events span several programs, and are for whoever links
// them to check.
bool verify(const EffectProgram& effect);

}  // namespace mote::ir
