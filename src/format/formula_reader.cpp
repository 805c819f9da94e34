#include "format/formula_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "description/value_rules.h"
#include "format/limits.h"
#include "format/map_reader.h"
#include "format/number_reader.h"

namespace mote::format {
namespace {

using namespace description;

std::vector<const Member*> formula_members(const Node& map, const Site& site) {
  if (map.members.size() > site.key.most) {
    site.report.add(map.start, fmt::format("'{}' has {} names, and the limit is {}; use fewer",
                                           site.label, map.members.size(), site.key.most));
    return {};
  }
  if (!map.is_map() || map.members.empty()) {
    site.expected(map,
                  fmt::format("a map of 1 to {} names, each with an expression", site.key.most));
    return {};
  }
  if (report_split_value(map, site.report)) {
    return {};
  }
  return unique_members(map, "name", site.report);
}

std::optional<Expression> read_formula(const Member& member, const Site& map) {
  const Site site = map.part(member.key.text, {});
  if (!member.value.is_scalar()) {
    return site.expected(member.value, "an expression, such as random(1, 2) or vec(0, 1, 0)");
  }
  return read_expression(member.value, site);
}

using Depths = std::map<std::string, std::size_t, std::less<>>;

std::size_t depth_of(const ExpressionNode& node, const Depths& names) {
  if (const auto found = names.find(node.parameter); found != names.end()) {
    return found->second + 1;
  }
  std::size_t deepest = 0;
  for (const ExpressionNode& argument : node.arguments) {
    deepest = std::max(deepest, depth_of(argument, names));
  }
  return deepest + 1;
}

}  // namespace

std::vector<Formula> read_let(const Node& map, const Site& site) {
  std::vector<Formula> let;
  Depths depths;
  const std::size_t earlier_terms = site.terms;
  for (const Member* member : formula_members(map, site)) {
    const std::string& name = member->key.text;
    if (const std::optional<std::string> problem = check_parameter_name(name)) {
      site.report.add(member->key.start, *problem);
    } else if (std::ranges::find(site.parameters, name, &Parameter::name) !=
               site.parameters.end()) {
      site.report.add(member->key.start,
                      fmt::format("{} is a parameter already; choose another name", quote(name)));
    } else {
      Site after_earlier = site;
      after_earlier.let = let;
      let.push_back({name, read_formula(*member, after_earlier).value_or(Expression{})});
      const std::size_t depth = depth_of(let.back().value.root, depths);
      depths[name] = depth;
      if (depth > kMaxLetDepth || site.terms - earlier_terms > kMaxLetTerms) {
        site.report.add(member->key.start,
                        fmt::format("with {}, 'let' passes the limit of {} terms, or of {} inside "
                                    "one another; shorten it",
                                    quote(name), kMaxLetTerms, kMaxLetDepth));
        site.report.stop();
        break;
      }
    }
  }
  return let;
}

std::optional<std::vector<Formula>> read_set(const Node& map, const Site& site) {
  std::vector<Formula> set;
  for (const Member* member : formula_members(map, site)) {
    const std::string& name = member->key.text;
    const auto parameter = std::ranges::find(site.parameters, name, &Parameter::name);
    const std::optional<Expression> value = read_formula(*member, site);
    if (parameter == site.parameters.end()) {
      site.report.add(member->key.start,
                      fmt::format("'{}' names {}; declare it under the effect's 'parameters'",
                                  site.label, quote(name)));
    } else if (value &&
               (parameter->type != ValueType::Number || value->root.type != ValueType::Number)) {
      site.report.add(member->key.start,
                      fmt::format("'{}' takes only numbers, and {} is a vector; set three numbers",
                                  site.label, quote(name)));
    } else if (value) {
      set.push_back({name, *value});
    }
  }
  return !set.empty() && set.size() == map.members.size() ? std::optional(set) : std::nullopt;
}

}  // namespace mote::format
