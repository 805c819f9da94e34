#include "format/scalar_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "description/value_rules.h"
#include "format/number_text.h"

namespace mote::format {

using namespace description;

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "yes" || word == "on") {
    return true;
  }
  if (word == "false" || word == "no" || word == "off") {
    return false;
  }
  return std::nullopt;
}

std::optional<bool> read_flag(const Node& node, const Site& site) {
  if (const std::optional<bool> flag = parse_flag(node.text)) {
    return flag;
  }
  return site.expected(node, "true or false");
}

std::optional<std::string> read_text(const Node& node, const Site& site) {
  if (!node.is_scalar()) {
    return site.expected(node, "text");
  }
  return node.text;
}

std::optional<Word> read_word(const Node& node, const Site& site, Words words) {
  if (!node.is_scalar()) {
    return site.expected(node, one_of(words));
  }
  if (const auto found = std::ranges::find(words, node.text); found != words.end()) {
    return Word{static_cast<std::size_t>(found - words.begin())};
  }
  const std::string hint = did_you_mean(node.text, words);
  site.report.add(node.start, fmt::format("unknown {} {}{}", site.label, quote(node.text),
                                          hint.empty() ? "; use " + one_of(words) : hint));
  return std::nullopt;
}

std::optional<double> read_constant(const Node& node, const Site& site) {
  const std::optional<double> number = parse_number(node.text);
  if (!number) {
    return site.expected(node, "a plain number");
  }
  if (const std::optional<std::string> problem = check_number(site.label, *number, site.bounds)) {
    site.report.add(node.start, *problem);
    return std::nullopt;
  }
  return number;
}

}  // namespace mote::format
