#include "format/site.h"

#include <fmt/core.h>

#include <algorithm>

#include "description/wording.h"
#include "format/number_text.h"
#include "format/syntax_advice.h"

namespace mote::format {
namespace {

void report_decimal_comma(Mark mark, std::string text, Report& report) {
  const std::string written = description::quote(text);
  std::ranges::replace(text, ',', '.');
  report.add(mark, fmt::format("{} has a decimal comma; write {}, or for two numbers, put a space "
                               "after the comma inside [ ]",
                               written, text));
}

bool report_split_number(const Node& left, const Node& right, Report& report) {
  const std::string joined = left.text + "," + right.text;
  if (!left.plain || !right.plain || !touches(left, right) || !has_decimal_comma(joined)) {
    return false;
  }
  report_decimal_comma(left.start, joined, report);
  return true;
}

bool report_split_call(const Node& left, Report& report) {
  if (!left.plain || std::ranges::count(left.text, '(') <= std::ranges::count(left.text, ')')) {
    return false;
  }
  report.add(left.start, fmt::format("the comma after {} ends the value; inside [ ] or {{ }}, put "
                                     "an expression that holds a comma in quotes",
                                     description::quote(left.text)));
  return true;
}

// A comma stands out as a decimal one if it has no space after it and the commas around it do.
bool report_split_number_in(const std::vector<Node>& items, Report& report) {
  for (std::size_t i = 1; i < items.size() && items.size() > 2; ++i) {
    const bool in_a_run = (i > 1 && touches(items[i - 2], items[i - 1])) ||
                          (i + 1 < items.size() && touches(items[i], items[i + 1]));
    if (!in_a_run && report_split_number(items[i - 1], items[i], report)) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::nullopt_t Site::expected(const Node& node, std::string_view wanted) const {
  if (report.full()) {
    return std::nullopt;
  }
  if (node.kind == Node::Kind::Null) {
    if (const std::optional<SyntaxError> color = find_bare_color(report.source(), node.start)) {
      report.add(color->mark, color->message);
    } else {
      report.add(node.start, fmt::format("'{}' has no value; it takes {}", label, wanted));
    }
  } else if (has_decimal_comma(node.text)) {
    report_decimal_comma(node.start, node.text, report);
  } else {
    report.add(node.start, fmt::format("'{}' takes {}, not {}", label, wanted, describe(node)));
  }
  return std::nullopt;
}

bool touches(const Node& left, const Node& right) {
  return left.end.line == right.start.line && left.end.column + 1 == right.start.column;
}

std::string describe(const Node& node) {
  switch (node.kind) {
    case Node::Kind::Scalar:
      return description::quote(node.text);
    case Node::Kind::List:
      return node.items.empty() ? "an empty list" : fmt::format("a list of {}", node.items.size());
    case Node::Kind::Map:
      return "a map";
    case Node::Kind::Null:
      break;
  }
  return "nothing";
}

bool report_split_value(const Node& collection, Report& report) {
  for (std::size_t i = 1; i < collection.members.size(); ++i) {
    const Node& before = collection.members[i - 1].value;
    const Member& member = collection.members[i];
    if (member.value.kind == Node::Kind::Null &&
        (report_split_call(before, report) || report_split_number(before, member.key, report))) {
      return true;
    }
  }
  for (std::size_t i = 1; i < collection.items.size(); ++i) {
    if (report_split_call(collection.items[i - 1], report)) {
      return true;
    }
  }
  return report_split_number_in(collection.items, report);
}

}  // namespace mote::format
