#pragma once

#include <array>
#include <cstdint>

#include "base/array.h"
#include "ir/instruction.h"
#include "ir/interface.h"
#include "ir/limits.h"

namespace mote::ir {

// Equal segments that cover 0 to 1. Each goes in a straight line from `start` to `start + rise`.
struct CurveTable {
  std::uint32_t segments = 1;
  std::array<float, kMaxCurveSegments> start{};
  std::array<float, kMaxCurveSegments> rise{};

  friend bool operator==(const CurveTable&, const CurveTable&) = default;
};

struct Store {
  std::uint32_t column = 0;
  ValueId value = 0;
};

struct OutputValue {
  Output output = Output::End;
  ValueId value = 0;
};

// Every `Column` instruction reads what the column held before the program ran.
struct Program {
  explicit Program(Allocator& allocator)
      : code(allocator),
        curves(allocator),
        tables(allocator),
        stores(allocator),
        outputs(allocator) {}

  InputSet inputs() const {
    InputSet read;
    for (const Instruction& instruction : code) {
      if (instruction.op == Op::Input) {
        read[instruction.immediate] = true;
      }
    }
    return read;
  }

  Array<Instruction> code;
  Array<CurveTable> curves;
  Array<Array<float>> tables;  // each of 1 to kMaxTableSize entries
  Array<Store> stores;
  Array<OutputValue> outputs;
};

}  // namespace mote::ir
