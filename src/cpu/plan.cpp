#include "cpu/plan.h"

#include <algorithm>

namespace mote::cpu {
namespace {

using ir::Instruction;
using ir::Op;
using ir::ValueId;

// The most instructions that one of a program's becomes: see Planner::expand_integrate.
constexpr std::size_t kMostExpansion = 7;

// Every plan begins with these constants, for fused instructions to use.
constexpr ValueId kOneValue = 0;
constexpr ValueId kZeroValue = 1;
constexpr ValueId kFirstOwn = 2;

class Planner {
 public:
  Planner(const ir::Program& program, Variant variant, Plan& plan)
      : program_(program),
        variant_(variant),
        plan_(plan),
        renamed_(plan.code.allocator()),
        uses_(plan.code.allocator()) {}

  bool run() {
    const std::size_t most = kFirstOwn + program_.code.size() * kMostExpansion +
                             program_.stores.size() + program_.outputs.size();
    if (!plan_.code.reserve(most) || !uses_.resize(most) ||
        !renamed_.reserve(program_.code.size()) || !plan_.stores.assign(program_.stores) ||
        !plan_.outputs.assign(program_.outputs)) {
      return false;
    }
    add({Op::Constant, ir::to_word(1)});
    add({Op::Constant, ir::to_word(0)});
    for (Instruction instruction : program_.code) {
      for (ValueId& operand : instruction.operands()) {
        operand = renamed_[operand];
      }
      renamed_.push_reserved(expand(instruction));
    }
    separate_writes();
    count_uses();
    for (Plan::Entry& entry : plan_.code) {
      fuse(entry);
    }
    if (variant_.records && !leave_packing_to_writer()) {
      return false;
    }
    count_uses();
    limit_gathers();
    return true;
  }

 private:
  Rate rate_of(const Instruction& instruction) const {
    if (instruction.op == Op::Column || instruction.op == Op::Copy) {
      return Rate::Particle;
    }
    if (instruction.op == Op::Input) {
      const auto input = static_cast<ir::Input>(instruction.immediate);
      if (input >= ir::kFirstZoneInput) {
        return variant_.zones ? Rate::Particle : Rate::Frame;
      }
      if (input >= ir::kFirstClockInput) {
        return variant_.clocks || input >= ir::kFirstContactInput ? Rate::Particle : Rate::Frame;
      }
      return variant_.instances && input >= ir::kFirstInstanceInput ? Rate::Instance : Rate::Frame;
    }
    Rate rate = Rate::Constant;
    for (const ValueId operand : instruction.operands()) {
      rate = std::max(rate, plan_.code[operand].rate);
    }
    return rate;
  }

  ValueId add(const Instruction& instruction) {
    const auto id = static_cast<ValueId>(plan_.code.size());
    const Rate rate = rate_of(instruction);
    plan_.code.push_reserved({instruction, rate});
    for (ir::Word result = 1; result < result_count(instruction.op); ++result) {
      plan_.code.push_reserved({{Op::Result, result, {id}}, rate});
    }
    return id;
  }

  ValueId find_or_add(const Instruction& instruction) {
    const auto* found = std::ranges::find(plan_.code, instruction, &Plan::Entry::instruction);
    return found != plan_.code.end() ? static_cast<ValueId>(found - plan_.code.begin())
                                     : add(instruction);
  }

  ValueId expand(const Instruction& instruction) {
    if (instruction.op == Op::Result) {
      return instruction.operand[0] + instruction.immediate;
    }
    return instruction.op == Op::Integrate ? expand_integrate(instruction) : add(instruction);
  }

  // All but the last step usually hold for a whole frame, and the first for all three axes.
  ValueId expand_integrate(const Instruction& integrate) {
    const auto [position, velocity, push, drag, dt, unused] = integrate.operand;
    const ValueId left = find_or_add({Op::Decay, 0, {drag, dt}});
    const ValueId velocity_gained = add({Op::Multiply, 0, {left + 1, push}});
    const ValueId distance_gained = add({Op::Multiply, 0, {left + 2, push}});
    return add(
        {Op::Advance, 0, {position, velocity, left, left + 1, velocity_gained, distance_gained}});
  }

  bool is_column(ValueId id) const { return plan_.code[id].instruction.op == Op::Column; }
  bool is_leaf(ValueId id) const { return operand_count(plan_.code[id].instruction.op) == 0; }

  void separate_writes() {
    for (ir::Store& store : plan_.stores) {
      const ValueId value = renamed_[store.value];
      const bool is_taken =
          std::ranges::count(plan_.stores.begin(), &store, value, &ir::Store::value) > 0;
      const bool needs_copy =
          is_taken || is_leaf(value) || plan_.code[value].rate != Rate::Particle;
      store.value = needs_copy ? add({Op::Copy, 0, {value}}) : value;
    }
    for (ir::OutputValue& output : plan_.outputs) {
      output.value = renamed_[output.value];
      const bool is_position =
          output.output >= ir::Output::Position && output.output < ir::Output::Origin;
      if (is_column(output.value) &&
          (!plan_.stores.empty() || (variant_.records && !is_position))) {
        output.value = add({Op::Copy, 0, {output.value}});
      }
    }
  }

  void count_uses() {
    std::ranges::fill(uses_, 0);
    for (const ir::Store& store : plan_.stores) {
      ++uses_[store.value];
    }
    for (const ir::OutputValue& output : plan_.outputs) {
      ++uses_[output.value];
    }
    for (std::size_t id = plan_.code.size(); id-- > 0;) {
      Plan::Entry& entry = plan_.code[id];
      entry.needed = uses_[id] > 0;
      for (const ValueId operand : entry.instruction.operands()) {
        uses_[operand] += entry.needed ? 1 : 0;
      }
    }
  }

  // Takes in an operand's instruction, when it is worked out as often and for nothing else.
  void fuse(Plan::Entry& entry) {
    Instruction& outer = entry.instruction;
    const auto inner = [&](std::size_t operand, Op op) -> const Instruction* {
      const ValueId id = outer.operand[operand];
      const Plan::Entry& found = plan_.code[id];
      const bool is_free = found.instruction.op == op && found.rate == entry.rate && uses_[id] == 1;
      return is_free ? &found.instruction : nullptr;
    };
    const auto absorb = [&](Op fused, const Instruction& first, ValueId last) {
      outer = {fused, 0, {first.operand[0], first.operand[1], last}};
    };

    if (outer.op == Op::Add && inner(0, Op::Multiply) != nullptr) {
      absorb(Op::MultiplyAdd, *inner(0, Op::Multiply), outer.operand[1]);
    } else if (outer.op == Op::Add && inner(1, Op::Multiply) != nullptr) {
      absorb(Op::MultiplyAdd, *inner(1, Op::Multiply), outer.operand[0]);
    } else if (outer.op == Op::Min && inner(0, Op::Max) != nullptr) {
      absorb(Op::Clamp, *inner(0, Op::Max), outer.operand[1]);
    } else if (outer.op == Op::Halves && entry.rate == Rate::Particle) {
      const auto line = [&](std::size_t operand) -> std::array<ValueId, 3> {
        if (const Instruction* full = inner(operand, Op::MultiplyAdd)) {
          return {full->operand[0], full->operand[1], full->operand[2]};
        }
        if (const Instruction* product = inner(operand, Op::Multiply)) {
          return {product->operand[0], product->operand[1], kZeroValue};
        }
        return {outer.operand[operand], kOneValue, kZeroValue};
      };
      const auto [low, high] = std::pair(line(0), line(1));
      outer = {Op::HalvesOfLines, 0, {low[0], low[1], low[2], high[0], high[1], high[2]}};
    } else if (outer.op == Op::Subtract && inner(1, Op::Floor) != nullptr) {
      const Instruction& sum = plan_.code[inner(1, Op::Floor)->operand[0]].instruction;
      const Instruction& product = plan_.code[outer.operand[0]].instruction;
      if (sum.op == Op::Add && sum.operand[0] == outer.operand[0] && product.op == Op::Multiply) {
        absorb(Op::Remainder, product, sum.operand[1]);
      }
    } else if (outer.op == Op::Divide && inner(0, Op::ToFloat) != nullptr &&
               inner(1, Op::ToFloat) != nullptr) {
      outer = {
          Op::Ratio, 0, {inner(0, Op::ToFloat)->operand[0], inner(1, Op::ToFloat)->operand[0]}};
    }

    // The interpreter's quickest loops take the slower operand second.
    const bool commutes =
        outer.op == Op::Add || outer.op == Op::Multiply || outer.op == Op::MultiplyAdd;
    if (commutes && plan_.code[outer.operand[0]].rate < plan_.code[outer.operand[1]].rate) {
      std::swap(outer.operand[0], outer.operand[1]);
    }
  }

  // Writing records waits on memory, so arithmetic that is done in the same loop comes free.
  bool leave_packing_to_writer() {
    std::array<ValueId, kPackingOperands> operands{};
    for (std::size_t word = 0; word < kPackedByWriter.size(); ++word) {
      const auto* output =
          std::ranges::find(plan_.outputs, kPackedByWriter[word], &ir::OutputValue::output);
      if (output == plan_.outputs.end() ||
          plan_.code[output->value].instruction.op != Op::HalvesOfLines) {
        return true;
      }
      std::ranges::copy(plan_.code[output->value].instruction.operand,
                        &operands[word * ir::kMaxOperands]);
    }
    for (std::size_t index = 0; index < operands.size(); ++index) {
      const Rate rate = plan_.code[operands[index]].rate;
      if (index % 3 == 0 ? rate != Rate::Particle || is_column(operands[index])
                         : rate > Rate::Frame) {
        return true;
      }
    }
    plan_.outputs.erase_if([](const ir::OutputValue& output) {
      return std::ranges::count(kPackedByWriter, output.output) > 0;
    });
    plan_.leaves_packing = true;
    for (std::size_t index = 0; index < operands.size(); ++index) {
      if (!plan_.outputs.push({packing_operand(index), operands[index]})) {
        return false;
      }
    }
    return true;
  }

  // A gather costs as much as a dozen other steps. If working values out for each instance leaves
  // more to gather than the inputs themselves, they are worked out for each particle instead.
  void limit_gathers() {
    std::ranges::fill(uses_, 0);
    for (const ir::OutputValue& output : plan_.outputs) {
      uses_[output.value] = 1;
    }
    for (const Plan::Entry& entry : plan_.code) {
      for (const ValueId operand : entry.instruction.operands()) {
        uses_[operand] |= entry.needed && entry.rate == Rate::Particle ? 1 : 0;
      }
    }
    int saved = 0;
    for (ValueId id = 0; id < plan_.code.size(); ++id) {
      if (plan_.code[id].needed && plan_.code[id].rate == Rate::Instance) {
        saved += (is_leaf(id) ? 1 : 0) - static_cast<int>(uses_[id]);
      }
    }
    for (ValueId id = 0; saved < 0 && id < plan_.code.size(); ++id) {
      if (plan_.code[id].rate == Rate::Instance && !is_leaf(id)) {
        plan_.code[id].rate = Rate::Particle;
      }
    }
  }

  const ir::Program& program_;
  Variant variant_;
  Plan& plan_;
  Array<ValueId> renamed_;
  Array<std::uint32_t> uses_;
};

}  // namespace

bool make_plan(const ir::Program& program, Variant variant, Plan& plan) {
  return Planner(program, variant, plan).run();
}

}  // namespace mote::cpu
