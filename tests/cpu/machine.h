#pragma once

#include <array>
#include <map>
#include <vector>

#include "cpu/plan.h"
#include "ir/program.h"
#include "mote/simd.h"

namespace mote::testing {

// A whole vector of the widest kind, and part of another.
inline constexpr std::size_t kParticles = 19;
inline constexpr std::size_t kRows = 3;

// A value for each particle. Particle n belongs to row n % kRows.
using Lanes = std::array<ir::Word, kParticles>;
using Inputs = std::array<Lanes, ir::kInputCount>;
using Outputs = std::map<ir::Output, Lanes>;

// Runs `program` once in the interpreter. `inputs` may differ only as `variant` allows.
Outputs interpret(const ir::Program& program, cpu::Variant variant, Simd simd, const Inputs& inputs,
                  std::vector<Lanes>& columns);

}  // namespace mote::testing
