#pragma once

#include <vector>

#include "compiler/compiler.h"
#include "ir/functions.h"

namespace mote::compiler {

// What each of a layer's programs is to write, gathered so that the passes can see them together.
class Recipe {
 public:
  explicit Recipe(ir::LayerProgram& layer) : layer_(layer) {}

  void store(ir::Program& program, std::uint32_t column, const ir::Value& value);
  void store(ir::Program& program, std::uint32_t first_column, const ir::Float3& v);
  void output(ir::Program& program, ir::Output output, const ir::Value& value);
  void output(ir::Program& program, ir::Output first, const ir::Float3& v);

  // Runs the passes, gives kept values their columns, and fills in the layer's programs. False if
  // memory ran out.
  [[nodiscard]] bool finish(Passes passes);

 private:
  struct Write {
    ir::Program* program;
    std::uint32_t column;  // kNone for an output
    ir::Output output;
  };

  // Whether it reads particles that were born before it runs.
  bool runs_after_birth(const ir::Program* program) const {
    return program != &layer_.emit && program != &layer_.birth;
  }

  ir::LayerProgram& layer_;
  std::vector<Write> writes_;
  std::vector<ir::Value> values_;
};

}  // namespace mote::compiler
