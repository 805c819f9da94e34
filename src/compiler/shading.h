#pragma once

#include "compiler/recipe.h"
#include "compiler/scope.h"

namespace mote::compiler {

// Compiles `shade` and `displace` into the layer's appearance, and adds what they take from the
// particle to its `extra`. False if memory ran out.
[[nodiscard]] bool build_shading(const Scope& now, ir::LayerProgram& program, Recipe& recipe);

}  // namespace mote::compiler
