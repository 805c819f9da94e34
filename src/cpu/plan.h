#pragma once

#include <array>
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
  // Its outputs go to `write_records`, which may do the last of the work. None but the position is
  // left in a column.
  bool records = false;
};

// The words of a record that differ for each particle of most layers.
inline constexpr std::array kPackedByWriter{ir::Output::Halves, ir::Output::Halves + 2,
                                            ir::Output::Halves + 3};
inline constexpr std::size_t kPackingOperands = kPackedByWriter.size() * ir::kMaxOperands;

// Past the outputs that a program can name.
constexpr ir::Output packing_operand(std::size_t index) {
  return ir::Output::End + index;
}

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
  // Whether the outputs end with the operands of kPackedByWriter, in place of those words.
  bool leaves_packing = false;
};

// False if memory ran out.
[[nodiscard]] bool make_plan(const ir::Program& program, Variant variant, Plan& plan);

}  // namespace mote::cpu
