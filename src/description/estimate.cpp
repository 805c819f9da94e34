// Interval arithmetic over the functions that rates and sizes are usually made of.
#include "description/estimate.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace mote::description {
namespace {

using Interval = std::optional<Range>;

// For a function that is monotonic in each argument.
template <class Operation>
Interval over_corners(const Interval& a, const Interval& b, Operation operation) {
  if (!a || !b) {
    return std::nullopt;
  }
  const auto [least, most] = std::minmax({operation(a->min, b->min), operation(a->min, b->max),
                                          operation(a->max, b->min), operation(a->max, b->max)});
  return std::isfinite(least) && std::isfinite(most) ? Interval({least, most}) : std::nullopt;
}

Interval hull(const Interval& a, const Interval& b) {
  return a && b ? Interval({std::min(a->min, b->min), std::max(a->max, b->max)}) : std::nullopt;
}

Interval of_call(Function function, const std::vector<Interval>& in) {
  using enum Function;
  switch (function) {
    case Add:
      return over_corners(in[0], in[1], std::plus());
    case Subtract:
      return over_corners(in[0], in[1], std::minus());
    case Multiply:
      return over_corners(in[0], in[1], std::multiplies());
    case Divide:
      return in[1] && in[1]->min * in[1]->max > 0 ? over_corners(in[0], in[1], std::divides())
                                                  : std::nullopt;
    case Negate:
      return over_corners(Range{}, in[0], std::minus());
    case Min:
      return over_corners(in[0], in[1], [](double a, double b) { return std::min(a, b); });
    case Max:
      return over_corners(in[0], in[1], [](double a, double b) { return std::max(a, b); });
    case Clamp:
    case Select:
      return hull(in[1], in[2]);
    case Mix:
      return hull(in[0], in[1]);
    case Random:
      return in.empty() ? Range{0, 1} : hull(in[0], in[1]);
    case Curve: {
      Interval values = in[2];
      for (std::size_t key = 4; key < in.size(); key += 2) {
        values = hull(values, in[key]);
      }
      return values;
    }
    case Sin:
    case Cos:
    case Noise:
      return Range{-1, 1};
    case Fract:
    case Saturate:
    case Step:
    case Smoothstep:
      return Range{0, 1};
    default:
      return function >= Less && function <= Not ? Interval({0, 1}) : std::nullopt;
  }
}

Interval of_node(const ExpressionNode& node, std::span<const Parameter> parameters) {
  switch (node.kind) {
    case ExpressionNode::Kind::Literal:
      return Range{node.literal, node.literal};
    case ExpressionNode::Kind::Variable:
      return node.variable == Variable::T ? Interval({0, 1}) : std::nullopt;
    case ExpressionNode::Kind::Parameter: {
      const auto found = std::ranges::find(parameters, node.parameter, &Parameter::name);
      return found != parameters.end() ? Interval({found->value[0], found->value[0]})
                                       : std::nullopt;
    }
    default: {
      std::vector<Interval> arguments(node.arguments.size());
      std::ranges::transform(node.arguments, arguments.begin(), [&](const ExpressionNode& inner) {
        return of_node(inner, parameters);
      });
      return of_call(node.function, arguments);
    }
  }
}

}  // namespace

std::optional<Range> estimate(const Number& number, std::span<const Parameter> parameters) {
  const auto* expression = std::get_if<Expression>(&number);
  return expression != nullptr ? of_node(expression->root, parameters) : std::get<Range>(number);
}

}  // namespace mote::description
