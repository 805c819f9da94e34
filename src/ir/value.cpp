#include "ir/value.h"

namespace mote::ir {
namespace {

// A long expression makes a deep chain, which plain destructors would follow until the stack ran
// out.
struct ChainedNode : Node {
  ChainedNode(Op its_op, Word its_immediate, std::vector<Value> its_operands)
      : Node{its_op, its_immediate, std::move(its_operands)} {}

  // NOLINTNEXTLINE(bugprone-exception-escape)
  ~ChainedNode() {
    while (!operands.empty()) {
      const Value last = std::move(operands.back());
      operands.pop_back();
      if (last.use_count() == 1) {
        operands.insert(operands.end(), last->operands.begin(), last->operands.end());
      }
    }
  }
};

}  // namespace

Value make_value(Op op, std::vector<Value> operands, Word immediate) {
  return std::make_shared<ChainedNode>(op, immediate, std::move(operands));
}

Float::Float(double constant)
    : value(make_value(Op::Constant, {}, to_word(static_cast<float>(constant)))) {}

Int::Int(std::uint32_t constant) : value(make_value(Op::Constant, {}, constant)) {}

Float operator+(const Float& a, const Float& b) {
  return Float(make_value(Op::Add, {a.value, b.value}));
}

Float operator-(const Float& a, const Float& b) {
  return Float(make_value(Op::Subtract, {a.value, b.value}));
}

Float operator*(const Float& a, const Float& b) {
  return Float(make_value(Op::Multiply, {a.value, b.value}));
}

Float operator/(const Float& a, const Float& b) {
  return Float(make_value(Op::Divide, {a.value, b.value}));
}

Float operator-(const Float& a) {
  return Float(0) - a;
}

Float min(const Float& a, const Float& b) {
  return Float(make_value(Op::Min, {a.value, b.value}));
}

Float max(const Float& a, const Float& b) {
  return Float(make_value(Op::Max, {a.value, b.value}));
}

Float abs(const Float& a) {
  return Float(make_value(Op::Abs, {a.value}));
}

Float sqrt(const Float& a) {
  return Float(make_value(Op::Sqrt, {a.value}));
}

Float floor(const Float& a) {
  return Float(make_value(Op::Floor, {a.value}));
}

Float exp2(const Float& a) {
  return Float(make_value(Op::Exp2, {a.value}));
}

Float log2(const Float& a) {
  return Float(make_value(Op::Log2, {a.value}));
}

Mask operator<(const Float& a, const Float& b) {
  return {make_value(Op::Less, {a.value, b.value})};
}

Mask operator<=(const Float& a, const Float& b) {
  return {make_value(Op::LessEqual, {a.value, b.value})};
}

Mask operator>(const Float& a, const Float& b) {
  return b < a;
}

Mask operator>=(const Float& a, const Float& b) {
  return b <= a;
}

Mask equal(const Float& a, const Float& b) {
  return {make_value(Op::Equal, {a.value, b.value})};
}

Mask operator&(const Mask& a, const Mask& b) {
  return {make_value(Op::And, {a.value, b.value})};
}

Mask operator|(const Mask& a, const Mask& b) {
  return {make_value(Op::Or, {a.value, b.value})};
}

Float select(const Mask& mask, const Float& if_set, const Float& if_clear) {
  return Float(make_value(Op::Select, {mask.value, if_set.value, if_clear.value}));
}

SineAndCosine sin_cos(const Float& turns) {
  const Value both = make_value(Op::SinCos, {turns.value});
  return {Float(both), Float(make_value(Op::Result, {both}, 1))};
}

Float to_float(const Int& a) {
  return Float(make_value(Op::ToFloat, {a.value}));
}

Int to_int(const Float& a) {
  return Int(make_value(Op::ToInt, {a.value}));
}

Int halves(const Float& low, const Float& high) {
  return Int(make_value(Op::Halves, {low.value, high.value}));
}

Int hash(const Int& seed, const Int& key) {
  return Int(make_value(Op::Hash, {seed.value, key.value}));
}

Float random(const Int& seed, const Int& key) {
  return Float(make_value(Op::Random, {seed.value, key.value}));
}

Float look_up(const CurveTable& curve, const Float& at) {
  return Float(std::make_shared<const Node>(
      Node{Op::Curve, 0, {at.value}, std::make_shared<const CurveTable>(curve)}));
}

Float fetch(const Table& table, const Float& index) {
  return Float(std::make_shared<const Node>(Node{Op::Fetch, 0, {index.value}, nullptr, table}));
}

AxisMotion integrate(const AxisMotion& start, const Float& push, const Float& drag,
                     const Float& dt) {
  const Value both = make_value(Op::Integrate, {start.position.value, start.velocity.value,
                                                push.value, drag.value, dt.value});
  return {Float(both), Float(make_value(Op::Result, {both}, 1))};
}

}  // namespace mote::ir
