#pragma once

#include "compiler/recipe.h"
#include "description/description.h"

namespace mote::compiler {

// Joins the behaviours into `program`'s programs. `layer` has its defaults. False if memory ran
// out.
[[nodiscard]] bool build_programs(const description::Effect& effect,
                                  const description::Layer& layer, Passes passes,
                                  ir::LayerProgram& program);

}  // namespace mote::compiler
