#include <algorithm>
#include <functional>

#include "ir/graph.h"

namespace mote::ir {
namespace {

// Marks what `roots` need. The operands of a value that `is_stored` are not needed.
std::vector<bool> find_needed(const Graph& graph, std::span<const ValueId> roots,
                              const std::function<bool(ValueId)>& is_stored) {
  std::vector<bool> needed(graph.code.size());
  for (const ValueId root : roots) {
    needed[root] = true;
  }
  for (auto id = static_cast<ValueId>(graph.code.size()); id-- > 0;) {
    if (needed[id] && !is_stored(id)) {
      for (const ValueId operand : graph.code[id].operands()) {
        needed[operand] = true;
      }
    }
  }
  return needed;
}

// Marks the values that come out the same whenever in a particle's life they are worked out.
std::vector<bool> find_lifelong(const Graph& graph) {
  std::vector<bool> lifelong;
  for (const Instruction& instruction : graph.code) {
    if (instruction.op == Op::Input || instruction.op == Op::Column) {
      lifelong.push_back(instruction.op == Op::Column && instruction.immediate == column::kId);
    } else {
      lifelong.push_back(
          instruction.op == Op::Kept ||
          std::ranges::all_of(instruction.operands(), [&](ValueId id) { return lifelong[id]; }));
    }
  }
  return lifelong;
}

KeptColumns assign_columns(const Graph& graph, std::span<const ValueId> readers,
                           std::uint32_t column, const std::function<bool(ValueId)>& is_stored) {
  const std::vector<bool> needed = find_needed(graph, readers, is_stored);
  KeptColumns columns;
  for (ValueId id = 0; id < graph.code.size(); ++id) {
    if (needed[id] && is_stored(id)) {
      columns[id] = column++;
    }
  }
  return columns;
}

bool copy_tables(std::span<const Table> tables, Program& program) {
  return std::ranges::all_of(tables, [&](const Table& table) {
    Array<float> entries(program.tables.allocator());
    return entries.assign(*table) && program.tables.push(std::move(entries));
  });
}

}  // namespace

KeptColumns plan_storage(const Graph& graph, std::span<const ValueId> readers,
                         std::uint32_t first_column) {
  const std::vector<bool> lifelong = find_lifelong(graph);
  const auto is_kept = [&](ValueId id) { return graph.code[id].op == Op::Kept; };
  const auto cannot_be_derived = [&](ValueId id) {
    return is_kept(id) && !lifelong[graph.code[id].operand[0]];
  };
  const KeptColumns storing = assign_columns(graph, readers, first_column, is_kept);
  const KeptColumns deriving = assign_columns(graph, readers, first_column, cannot_be_derived);
  // For the same bytes, a load is cheaper than a hash.
  return deriving.size() < storing.size() ? deriving : storing;
}

bool extract(const Graph& graph, const KeptColumns& kept, Program& program) {
  std::vector<ValueId> roots;
  for (const Store& store : program.stores) {
    roots.push_back(store.value);
  }
  for (const OutputValue& output : program.outputs) {
    roots.push_back(output.value);
  }
  const std::vector<bool> needed =
      find_needed(graph, roots, [&](ValueId id) { return kept.contains(id); });

  std::vector<Instruction> code;
  std::vector<CurveTable> curves;
  std::vector<Table> tables;
  std::vector<ValueId> renamed(graph.code.size());
  for (ValueId id = 0; id < graph.code.size(); ++id) {
    if (!needed[id]) {
      continue;
    }
    Instruction instruction =
        kept.contains(id) ? Instruction{Op::Column, kept.at(id)} : graph.code[id];
    for (ValueId& operand : instruction.operands()) {
      operand = renamed[operand];
    }
    if (instruction.op == Op::Kept) {
      renamed[id] = instruction.operand[0];
      continue;
    }
    if (instruction.op == Op::Curve) {
      curves.push_back(graph.curves[instruction.immediate]);
      instruction.immediate = static_cast<Word>(curves.size() - 1);
    }
    if (instruction.op == Op::Fetch) {
      instruction.immediate = find_or_add(tables, graph.tables[instruction.immediate]);
    }
    renamed[id] = static_cast<ValueId>(code.size());
    code.push_back(instruction);
  }

  for (Store& store : program.stores) {
    store.value = renamed[store.value];
  }
  for (OutputValue& output : program.outputs) {
    output.value = renamed[output.value];
  }
  return program.code.assign(code) && program.curves.assign(curves) && copy_tables(tables, program);
}

}  // namespace mote::ir
