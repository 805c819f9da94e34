#include <algorithm>
#include <cmath>
#include <optional>

#include "base/float_mode.h"
#include "ir/graph.h"

namespace mote::ir {
namespace {

constexpr Word mask_of(bool set) {
  return set ? ~Word{0} : 0;
}

// Covers the operations that are one step of IEEE arithmetic. The back ends work out the rest of a
// program's constants, once, so that no polynomial is written twice.
std::optional<Word> fold(Op op, Word first, Word second) {
  const float a = to_float(first);
  const float b = to_float(second);
  switch (op) {
    case Op::Add:
      return to_word(a + b);
    case Op::Subtract:
      return to_word(a - b);
    case Op::Multiply:
      return to_word(a * b);
    case Op::Divide:
      return to_word(a / b);
    case Op::Min:
      return a < b ? first : second;
    case Op::Max:
      return a > b ? first : second;
    case Op::Abs:
      return to_word(std::abs(a));
    case Op::Sqrt:
      return to_word(std::sqrt(a));
    case Op::Floor:
      return to_word(std::floor(a));
    case Op::Less:
      return mask_of(a < b);
    case Op::LessEqual:
      return mask_of(a <= b);
    case Op::Equal:
      return mask_of(a == b);
    case Op::And:
      return first & second;
    case Op::Or:
      return first | second;
    case Op::Kept:
      return first;
    default:
      return std::nullopt;
  }
}

class Simplifier {
 public:
  explicit Simplifier(std::vector<Instruction>& code) : code_(code) {}

  // The value that stands for `instruction`, whose operands are already simplified.
  ValueId add(const Instruction& instruction) {
    const auto operands = instruction.operands();
    if (std::ranges::all_of(operands, [&](ValueId id) { return is_constant(id); }) &&
        !operands.empty()) {
      const auto folded =
          fold(instruction.op, code_[operands.front()].immediate, code_[operands.back()].immediate);
      if (folded) {
        return share({Op::Constant, *folded});
      }
    }
    const std::optional<ValueId> same = equal_operand(instruction);
    return same ? *same : share(instruction);
  }

 private:
  bool is_constant(ValueId id) const { return code_[id].op == Op::Constant; }

  bool is(ValueId id, float number) const {
    return is_constant(id) && to_float(code_[id].immediate) == number;
  }

  // Zero times anything counts as zero: a value that is not finite never reaches a particle.
  std::optional<ValueId> equal_operand(const Instruction& instruction) const {
    const Op op = instruction.op;
    const ValueId a = instruction.operand[0];
    const ValueId b = instruction.operand[1];
    const ValueId c = instruction.operand[2];
    if (((op == Op::Add || op == Op::Subtract) && is(b, 0)) ||
        (op == Op::Multiply && (is(a, 0) || is(b, 1))) || (op == Op::Divide && is(b, 1)) ||
        (op == Op::Kept && code_[a].op == Op::Kept)) {
      return a;
    }
    if ((op == Op::Add && is(a, 0)) || (op == Op::Multiply && (is(a, 1) || is(b, 0)))) {
      return b;
    }
    if (op == Op::Select && (is_constant(a) || b == c)) {
      return code_[a].immediate != 0 ? b : c;
    }
    return std::nullopt;
  }

  ValueId share(const Instruction& instruction) {
    const auto [entry, is_new] = known_.emplace(instruction, static_cast<ValueId>(code_.size()));
    if (is_new) {
      code_.push_back(instruction);
    }
    return entry->second;
  }

  std::vector<Instruction>& code_;
  std::map<Instruction, ValueId> known_;
};

}  // namespace

Graph simplify(const Graph& graph) {
  const StandardFloatMode float_mode;
  Graph result{.curves = graph.curves, .tables = graph.tables};
  Simplifier simplifier(result.code);
  std::vector<ValueId> renamed;
  renamed.reserve(graph.code.size());
  for (Instruction instruction : graph.code) {
    for (ValueId& operand : instruction.operands()) {
      operand = renamed[operand];
    }
    renamed.push_back(simplifier.add(instruction));
  }
  for (const ValueId root : graph.roots) {
    result.roots.push_back(renamed[root]);
  }
  return result;
}

}  // namespace mote::ir
