#include <algorithm>
#include <unordered_map>

#include "ir/graph.h"

namespace mote::ir {
namespace {

Word immediate_of(const Node& node, Graph& graph) {
  if (node.curve) {
    return find_or_add(graph.curves, *node.curve);
  }
  return node.table ? find_or_add(graph.tables, node.table) : node.immediate;
}

}  // namespace

Graph flatten(std::span<const Value> roots) {
  Graph graph;
  std::unordered_map<const Node*, ValueId> listed;
  const auto is_listed = [&](const Value& value) { return listed.contains(value.get()); };

  for (const Value& root : roots) {
    // A long expression makes a deep chain, so the walk keeps its own stack.
    std::vector<const Node*> path;
    if (!is_listed(root)) {
      path.push_back(root.get());
    }
    while (!path.empty()) {
      const Node& node = *path.back();
      const auto missing = std::ranges::find_if_not(node.operands, is_listed);
      if (missing != node.operands.end()) {
        path.push_back(missing->get());
        continue;
      }
      Instruction instruction{node.op, immediate_of(node, graph)};
      std::ranges::transform(node.operands, instruction.operand.begin(),
                             [&](const Value& operand) { return listed[operand.get()]; });
      listed[&node] = static_cast<ValueId>(graph.code.size());
      graph.code.push_back(instruction);
      path.pop_back();
    }
    graph.roots.push_back(listed[root.get()]);
  }
  return graph;
}

}  // namespace mote::ir
