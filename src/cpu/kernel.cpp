#include "cpu/kernel.h"

#include <algorithm>

namespace mote::cpu {

void Kernel::bind_instances(Table& table, Word* registers) {
  for (std::size_t row = 0; !instance_steps_.empty() && row < table.row_count();
       row += kBlockSize) {
    Block rows = block(registers, {}, std::min(kBlockSize, table.row_count() - row), &table);
    rows.first_row = row;
    run_steps(instance_steps_, rows);
  }
}

bool Routine::assemble(const ir::Program& program, Variant variant,
                       const InstructionSet& instructions, Table& table) {
  const ir::InputSet read = program.inputs();
  for (std::size_t index = 0; index < read.size(); ++index) {
    if (read[index] && !inputs_.push(static_cast<ir::Input>(index))) {
      return false;
    }
  }
  Variant gathering = variant;
  gathering.instances = true;
  return kernels_[0].assemble(program, variant, instructions, table) &&
         kernels_[1].assemble(program, gathering, instructions, table);
}

void Routine::bind(Table& table, Word* registers) {
  gathers_ = std::ranges::any_of(inputs_, [&](ir::Input input) { return table.is_mixed(input); });
  kernel().bind([&](ir::Input input) { return table.common(input); });
  kernel().bind_instances(table, registers);
}

}  // namespace mote::cpu
