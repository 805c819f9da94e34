// The passes that take built values to programs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "ir/program.h"
#include "ir/value.h"

namespace mote::ir {

// The instructions of all of a layer's programs together.
struct Graph {
  std::vector<Instruction> code;
  std::vector<CurveTable> curves;
  std::vector<Table> tables;
  std::vector<ValueId> roots;
};

// The item's index in `items`, where it is added if it is new.
template <class Item>
Word find_or_add(std::vector<Item>& items, const Item& item) {
  const auto index = static_cast<Word>(std::ranges::find(items, item) - items.begin());
  if (index == items.size()) {
    items.push_back(item);
  }
  return index;
}

// Lists the instructions that `roots` need, just as they were built.
Graph flatten(std::span<const Value> roots);

// Folds constants, removes operations that change nothing, and shares equal instructions.
Graph simplify(const Graph& graph);

// For each `Kept` instruction that is given a column, that column.
using KeptColumns = std::map<ValueId, std::uint32_t>;

// Decides which of the kept values that `readers` need are stored. The others follow from those
// that are, most often from the particle's seed, and are worked out again where they are read.
KeptColumns plan_storage(const Graph& graph, std::span<const ValueId> readers,
                         std::uint32_t first_column);

// Fills `program`, whose stores and outputs name values of `graph`, with the instructions that they
// need and no others. Kept values are read from `kept`, or worked out. False if memory ran out.
[[nodiscard]] bool extract(const Graph& graph, const KeptColumns& kept, Program& program);

// Whether `move` is nothing but integration under a push and a drag that hold still through a step.
// One step of any length is then exact, in a world without zones.
bool has_closed_form(const Program& move);

}  // namespace mote::ir
