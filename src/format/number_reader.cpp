#include "format/number_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "description/value_rules.h"
#include "format/expression_parser.h"
#include "format/limits.h"
#include "format/number_text.h"
#include "format/scalar_reader.h"

namespace mote::format {
namespace {

using namespace description;

constexpr std::string_view kPlainForm = "plain numbers, since all particles share it";

std::optional<Number> read_range(const Node& list, const Site& site) {
  for (const Node& end : list.items) {
    if (end.is_scalar() && !parse_number(end.text) && !has_decimal_comma(end.text)) {
      if (!report_split_value(list, site.report)) {
        site.report.add(end.start, fmt::format("a range in '{}' takes plain numbers, not {}; in an "
                                               "expression, write random(low, high)",
                                               site.label, quote(end.text)));
      }
      return std::nullopt;
    }
  }
  const std::optional<double> min = read_constant(list.items[0], site);
  const std::optional<double> max = read_constant(list.items[1], site);
  if (!min || !max) {
    return std::nullopt;
  }
  if (const std::optional<std::string> problem = check_order(site.label, {*min, *max})) {
    site.report.add(list.start, *problem);
    return std::nullopt;
  }
  return Range{*min, *max};
}

Vector three_of(const Number& number) {
  const auto* range = std::get_if<Range>(&number);
  if (range == nullptr) {
    return std::get<Expression>(number);
  }
  if (range->min == range->max) {
    return Components{number, number, number};
  }
  // Three ranges would draw three numbers, and a sphere would not stay round.
  return *parse_expression(fmt::format("random({}, {})", range->min, range->max), {});
}

// As in "[1,5,2,5]" or "[0,5; 1,5]".
bool is_all_commas(const Node& list) {
  return std::ranges::adjacent_find(list.items, std::not_fn(touches)) == list.items.end();
}

std::size_t count_terms(const ExpressionNode& node) {
  std::size_t terms = 1;
  for (const ExpressionNode& argument : node.arguments) {
    terms += count_terms(argument);
  }
  return terms;
}

}  // namespace

bool is_number(const Node& node, const Site& site) {
  if (!node.is_scalar()) {
    return node.items.size() == 2;
  }
  if (parse_number(node.text)) {
    return true;
  }
  const auto expression = parse_expression(node.text, site.parameters, site.let);
  return expression && expression->root.type == ValueType::Number;
}

std::optional<Number> read_number(const Node& node, const Site& site) {
  if (site.key.plain && !parse_number(node.text)) {
    return site.expected(node, kPlainForm);
  }
  if (node.items.size() == 2) {
    return read_range(node, site);
  }
  if (!node.is_scalar() || has_decimal_comma(node.text)) {
    if (node.is_list() && report_split_value(node, site.report)) {
      return std::nullopt;
    }
    if (node.items.size() > 2 && is_all_commas(node)) {
      site.report.add(node.start,
                      fmt::format("'{}' takes a number or [min, max], not a list of {}; if those "
                                  "are decimal commas, write points, as in [1.5, 2.5]",
                                  site.label, node.items.size()));
      return std::nullopt;
    }
    return site.expected(node, "a number, [min, max] or an expression");
  }
  if (parse_number(node.text)) {
    const std::optional<double> plain = read_constant(node, site);
    return plain ? std::optional<Number>(Range{*plain, *plain}) : std::nullopt;
  }
  std::optional<Expression> expression = read_expression(node, site);
  if (!expression) {
    return std::nullopt;
  }
  if (expression->root.type != ValueType::Number) {
    site.report.add(node.start, fmt::format("'{}' takes a number, but {} gives a vector; take its "
                                            ".x, .y, .z or length()",
                                            site.label, quote(node.text)));
    return std::nullopt;
  }
  return std::move(*expression);
}

std::optional<Vector> read_vector(const Node& node, const Site& site) {
  const bool takes_one = site.key.short_form == ShortForm::OneForAll;
  const bool takes_number = takes_one || site.key.field.type == KeyType::NumberOrVector;
  if (node.items.size() == 3) {
    // "[1,5, 2]" is a good vector, but where a range would do too, likelier that.
    return takes_number && report_split_value(node, site.report)
               ? std::nullopt
               : std::optional<Vector>(read_components(node, site));
  }
  if (is_number(node, site)) {
    if (takes_one) {
      const std::optional<Number> number = read_number(node, site);
      return number ? std::optional(three_of(*number)) : std::nullopt;
    }
  } else if (node.is_scalar() && !has_decimal_comma(node.text)) {
    return read_expression(node, site);
  } else if (node.is_list() && report_split_value(node, site.report)) {
    return std::nullopt;
  }
  return site.expected(node, takes_number ? "a number, [min, max], [x, y, z] or an expression"
                                          : "[x, y, z] or an expression that gives a vector");
}

std::optional<Components> read_components(const Node& list, const Site& site) {
  Components components;
  bool whole = true;
  for (std::size_t axis = 0; axis < components.size(); ++axis) {
    if (std::optional<Number> number = read_number(list.items[axis], site)) {
      components[axis] = std::move(*number);
    } else {
      whole = false;
    }
  }
  return whole ? std::optional(std::move(components)) : std::nullopt;
}

std::optional<Expression> read_expression(const Node& scalar, const Site& site) {
  if (site.key.plain) {
    return site.expected(scalar, kPlainForm);
  }
  if (has_decimal_comma(scalar.text)) {
    return site.expected(scalar, "an expression");
  }
  if (const auto ends = split_dashed_range(scalar.text)) {
    site.report.add(scalar.start,
                    fmt::format("in '{0}': {1} could be a range or a subtraction; write [{2}, {3}] "
                                "or random({2}, {3}) for the range, or {2} - {3} to subtract",
                                site.label, quote(scalar.text), (*ends)[0], (*ends)[1]));
    return std::nullopt;
  }
  auto expression = parse_expression(scalar.text, site.parameters, site.let);
  if (!expression) {
    const ExpressionFault& fault = expression.error();
    site.report.add_within(scalar, fault.offset,
                           fmt::format("in '{}': {}", site.label, fault.message));
    return std::nullopt;
  }
  site.terms += count_terms(expression->root);
  if (site.terms > kMaxFileTerms) {
    site.report.add(
        scalar.start,
        fmt::format("the file's expressions pass the limit of {} terms in all; split it",
                    kMaxFileTerms));
    site.report.stop();
    return std::nullopt;
  }
  if (const auto fault = check_expression(site.label, site.key, *expression, site.bounds)) {
    site.report.add_within(scalar, fault->offset, fault->message);
    return std::nullopt;
  }
  return std::move(*expression);
}

}  // namespace mote::format
