#include "compiler/recipe.h"

#include <set>

#include "ir/graph.h"

namespace mote::compiler {

void Recipe::store(ir::Program& program, std::uint32_t column, const ir::Value& value) {
  writes_.push_back({&program, column, ir::Output::End});
  values_.push_back(value);
}

void Recipe::store(ir::Program& program, std::uint32_t first_column, const ir::Float3& v) {
  for (std::uint32_t axis = 0; axis < 3; ++axis) {
    store(program, first_column + axis, v[axis].value);
  }
}

void Recipe::output(ir::Program& program, ir::Output output, const ir::Value& value) {
  writes_.push_back({&program, ir::column::kNone, output});
  values_.push_back(value);
}

void Recipe::output(ir::Program& program, ir::Output first, const ir::Float3& v) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    output(program, first + axis, v[axis].value);
  }
}

bool Recipe::finish(Passes passes) {
  ir::Graph graph = ir::flatten(values_);
  if (passes == Passes::All) {
    graph = simplify(graph);
  }

  bool fits = true;
  std::set<ir::Program*> programs;
  std::vector<ir::ValueId> readers;
  for (std::size_t index = 0; index < writes_.size(); ++index) {
    const auto& [program, column, output] = writes_[index];
    const ir::ValueId value = graph.roots[index];
    fits &= column == ir::column::kNone ? program->outputs.push({output, value})
                                        : program->stores.push({column, value});
    programs.insert(program);
    if (runs_after_birth(program)) {
      readers.push_back(value);
    }
  }

  const ir::KeptColumns kept = plan_storage(graph, readers, layer_.column_count);
  for (const auto& [value, column] : kept) {
    fits &= layer_.birth.stores.push({column, value});
    ++layer_.column_count;
  }
  for (ir::Program* program : programs) {
    fits &= extract(graph, runs_after_birth(program) ? kept : ir::KeptColumns{}, *program);
  }
  return fits;
}

}  // namespace mote::compiler
