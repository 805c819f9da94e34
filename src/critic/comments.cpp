#include "critic/comments.h"

#include <algorithm>
#include <limits>
#include "foreign/allowance.h"

namespace mote::critic {
namespace {

constexpr std::string_view kMarker = "mote-lint:";
constexpr std::size_t kMostSuppressions = 1000;

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t") {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool holds_no_code(std::string_view line) {
  foreign::spend(20 + line.size());
  line = trimmed(line);
  return line.empty() || line[0] == '#' || line[0] == ';' || line.starts_with("//") ||
         line.starts_with("/*");
}

void cover_block(const std::vector<std::string_view>& lines, Suppression& suppression) {
  auto at = static_cast<std::size_t>(suppression.line - 1);
  while (at + 1 < lines.size() && holds_no_code(lines[at])) {
    ++at;
  }
  suppression.first = static_cast<int>(at + 1);
  const std::size_t indent = lines[at].find_first_not_of(" \t");
  // A YAML list may stand level with its key, and so may a brace with what it opens.
  const auto is_under = [&lines, indent, head = at](std::string_view line) {
    const std::size_t own = line.find_first_not_of(" \t");
    return holds_no_code(line) || own > indent ||
           (own == indent && (line[own] == '{' || line[own] == '-') &&
            line[own] != lines[head][own]);
  };
  while (at + 1 < lines.size() && is_under(lines[at + 1])) {
    ++at;
  }
  suppression.last = static_cast<int>(at + 1);
}

void add_comment(std::string_view words, Suppression comment,
                 const std::vector<std::string_view>& lines, std::vector<Suppression>& all) {
  const std::string_view verb = words.substr(0, words.find(' '));
  const std::size_t dashes = std::min(words.find(" --"), words.size());
  std::string_view ids = trimmed(words.substr(verb.size(), dashes - verb.size()), " \t,");
  if (verb != "ignore" && verb != "ignore-file") {
    comment.fault = "starts with neither 'ignore' nor 'ignore-file'";
  } else if (ids.empty()) {
    comment.fault = "names no rule";
  } else if (trimmed(words.substr(dashes), " \t-*/").empty()) {
    comment.fault = "gives no reason";
  }
  if (!comment.fault.empty()) {
    all.push_back(comment);
    return;
  }
  comment.last = std::numeric_limits<int>::max();
  if (verb == "ignore") {
    cover_block(lines, comment);
  }
  while (!ids.empty() && all.size() <= kMostSuppressions) {
    const std::string_view id = ids.substr(0, ids.find_first_of(" \t,"));
    ids = trimmed(ids.substr(id.size()), " \t,");
    const Result<const Rule*> rule = find_rule(id);
    comment.rule = rule ? *rule : nullptr;
    comment.fault = rule ? "" : "names an " + rule.error().message;
    all.push_back(comment);
  }
}

}  // namespace

std::vector<Suppression> find_suppressions(std::string_view text) {
  if (text.find(kMarker) == std::string_view::npos) {
    return {};
  }
  std::vector<std::string_view> lines;
  for (std::size_t at = 0; at < text.size(); at += lines.back().size() + 1) {
    foreign::spend(50);
    lines.push_back(text.substr(at, text.find('\n', at) - at));
  }
  std::vector<Suppression> all;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::size_t marker = lines[i].find(kMarker);
    const std::string_view before = trimmed(lines[i].substr(0, marker));
    if (marker == std::string_view::npos || !(before.ends_with('#') || before.ends_with(';') ||
                                              before.ends_with("//") || before.ends_with("/*"))) {
      continue;
    }
    const int line = static_cast<int>(i + 1);
    if (all.size() >= kMostSuppressions) {
      all.push_back({.fault = "is past the limit of 1000 in a file", .line = line});
      break;
    }
    add_comment(trimmed(lines[i].substr(marker + kMarker.size())), {.line = line}, lines, all);
  }
  return all;
}

}  // namespace mote::critic
