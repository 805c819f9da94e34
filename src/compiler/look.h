#pragma once

#include "compiler/behaviours/behaviours.h"
#include "compiler/recipe.h"

namespace mote::compiler {

// A particle as its columns hold it.
struct Sight {
  Scope now;
  Scope birth;
  Spinning spinning;
  Float3 heading;  // if the layer keeps one
};

// Adds the programs that tell of a particle and change nothing: `look`, `extra` and `inspect`.
void build_look(const Sight& sight, ir::LayerProgram& program, Recipe& recipe);

}  // namespace mote::compiler
