#include "compiler/scope.h"

#include <algorithm>
#include <string>

#include "base/hash.h"
#include "compiler/expression.h"
#include "compiler/slots.h"

namespace mote::compiler {
namespace {

using description::Expression;
using description::ExpressionNode;
using description::Range;
using description::Variable;

// NaN counts as 0.
Float held_to(const Float& x, Limits limits) {
  return clamp(select(equal(x, x), x, 0), limits.low, limits.high);
}

Float stretch(std::size_t index) {
  return input(Input::Stretch + index);
}

// By the spot's turn, or with a `direction` of -1, back.
Float3 rotated(const Scope& scope, const Float3& v, double direction) {
  const auto part = [&](std::size_t index) {
    return scope.interpolated(Input::Turn + index, Input::TurnRate + index);
  };
  const Float3 axis = ir::each_axis(part);
  const Float w = part(3);
  // Dividing by the square of its length lets the interpolated quaternion be of any length.
  const Float3 swing = cross(axis, v) * (2 / (dot(axis, axis) + w * w));
  return v + swing * (w * direction) + cross(axis, swing);
}

bool is_lifelong(const ExpressionNode& node) {
  switch (node.kind) {
    case ExpressionNode::Kind::Parameter:
      return false;
    case ExpressionNode::Kind::Variable:
      return node.variable == Variable::Id || node.variable == Variable::Life;
    default:
      return std::ranges::all_of(node.arguments,
                                 [](const ExpressionNode& part) { return is_lifelong(part); });
  }
}

}  // namespace

Float Scope::number(const description::Number& written, std::string_view key, Limits limits) const {
  if (const auto* range = std::get_if<Range>(&written)) {
    if (range->min == range->max) {
      return range->min;
    }
    const Float drawn = kept(ir::mix(range->min, range->max, ir::random(seed, hash_text(key))));
    return slots != nullptr ? slots->pass(drawn) : drawn;
  }
  return held_to(lower_expression(std::get<Expression>(written), *this, key).x, limits);
}

Float3 Scope::vector(const description::Vector& written, std::string_view key,
                     Limits limits) const {
  if (const auto* components = std::get_if<description::Components>(&written)) {
    return ir::each_axis([&](std::size_t axis) {
      return number((*components)[axis], std::string(key) + '.' + "xyz"[axis], limits);
    });
  }
  const Float3 result = lower_expression(std::get<Expression>(written), *this, key);
  return ir::each_axis([&](std::size_t axis) { return held_to(result[axis], limits); });
}

Float Scope::random(std::string_view key, std::uint32_t draw) const {
  return kept(ir::random(seed, mote::hash(hash_text(key), draw)));
}

Float Scope::interpolated(Input value, Input rate) const {
  return input(value) - input(rate) * lag;
}

Float3 Scope::spot() const {
  return input3(Input::Spot) - (input3(Input::SpotRate) - input3(Input::SpotBend) * lag) * lag;
}

Float Scope::time() const {
  return max(input(Input::Time) - lag, 0);
}

Float3 Scope::turned(const Float3& v) const {
  return rotated(
      *this,
      {dot(input3(Input::Stretch), v), stretch(3) * v.y + stretch(4) * v.z, stretch(5) * v.z}, 1);
}

Float3 Scope::unturned(const Float3& v) const {
  const Float3 stretched = rotated(*this, v, -1);
  const Float z = stretched.z / stretch(5);
  const Float y = (stretched.y - stretch(4) * z) / stretch(3);
  return {(stretched.x - stretch(1) * y - stretch(2) * z) / stretch(0), y, z};
}

Float Scope::handedness() {
  return select(stretch(0) < 0, -1, 1);
}

Float bits_of_id(std::uint32_t mask) {
  const Int id = ir::load<Int>(ir::column::kId);
  const Float as_signed =
      to_float(mask == ~0U ? id : Int(ir::make_value(ir::Op::And, {id.value, Int(mask).value})));
  return select(as_signed < 0, as_signed + 0x1p32, as_signed);
}

bool is_local(const description::Layer& layer) {
  return *layer.space == description::Space::Local;
}

Float3 held_to_spot(const Scope& now, const Scope& birth, const Float3& v) {
  return is_local(now.layer) ? now.turned(kept(v)) : kept(birth.turned(v));
}

bool is_exactly(const description::Number& written, double value) {
  const auto* range = std::get_if<Range>(&written);
  return range != nullptr && range->min == value && range->max == value;
}

bool is_lifelong(const description::Number& written) {
  const auto* expression = std::get_if<Expression>(&written);
  return expression == nullptr || is_lifelong(expression->root);
}

}  // namespace mote::compiler
