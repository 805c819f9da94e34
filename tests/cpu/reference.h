// The instruction set as its header describes it, one value at a time.
#pragma once

#include <bitset>
#include <vector>

#include "cpu/machine.h"

namespace mote::testing {

struct Known {
  Lanes lanes{};
  // The particles whose value hangs on what the passes are free to change: the sign of a zero, or
  // zero times what is not finite.
  std::bitset<kParticles> is_open;
};

// The value of each instruction of `program`. It also carries out the stores.
//
// An approximation is held to libm, within the tolerances of reference.cpp, and the evaluation then
// goes on with the interpreter's bits for that one instruction. Otherwise a comparison or a `floor`
// further on could turn any small error into a large one. All that remains must match exactly.
std::vector<Known> evaluate(const ir::Program& program, const Inputs& inputs,
                            std::vector<Known>& columns);

}  // namespace mote::testing
