#include <algorithm>

#include "ir/graph.h"

namespace mote::ir {
namespace {

bool changes_during_step(const Instruction& leaf, const Program& move) {
  if (leaf.op == Op::Input) {
    return leaf.immediate >= index_of(kFirstClockInput) &&
           leaf.immediate < index_of(kFirstZoneInput);
  }
  return leaf.op == Op::Column &&
         (leaf.immediate == column::kAge ||
          std::ranges::count(move.stores, leaf.immediate, &Store::column) != 0);
}

}  // namespace

bool has_closed_form(const Program& move) {
  std::vector<bool> changes;
  for (const Instruction& instruction : move.code) {
    changes.push_back(
        changes_during_step(instruction, move) ||
        std::ranges::any_of(instruction.operands(), [&](ValueId id) { return changes[id]; }));
  }
  return std::ranges::all_of(move.stores, [&](const Store& store) {
    const Instruction& stored = move.code[store.value];
    const Instruction& source = stored.op == Op::Result ? move.code[stored.operand[0]] : stored;
    return source.op == Op::Integrate && !changes[source.operand[2]] && !changes[source.operand[3]];
  });
}

}  // namespace mote::ir
