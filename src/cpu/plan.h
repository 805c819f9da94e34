#pragma once

#include <cstdint>

#include "base/array.h"
#include "ir/program.h"

namespace mote::cpu {

// How often a value changes, and so how often it is worked out.
enum class Rate : std::uint8_t { Constant, Frame, Instance, Particle };

// Which inputs differ between the particles that a kernel runs on.
struct Variant {
  bool instances = false;
  bool clocks = false;
  bool zones = false;
};

// A program made ready for the interpreter: fused, and with each value at its slowest rate. An
// instruction's further results follow it directly, and each store has an instruction of its own.
struct Plan {
  struct Entry {
    ir::Instruction instruction;
    Rate rate = Rate::Constant;
    bool needed = false;
  };

  explicit Plan(Allocator& allocator) : code(allocator), stores(allocator), outputs(allocator) {}

  Array<Entry> code;
  Array<ir::Store> stores;
  Array<ir::OutputValue> outputs;
};

// False if memory ran out.
[[nodiscard]] bool make_plan(const ir::Program& program, Variant variant, Plan& plan);

}  // namespace mote::cpu
