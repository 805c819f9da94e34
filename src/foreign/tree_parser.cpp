#include "foreign/tree_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/limits.h"
#include "format/source_text.h"

namespace mote::foreign {
namespace {

// Takes a run of `\uXXXX` or `\xXX` from the front of the text, and gives it as UTF-8.
std::string take_code_units(std::string_view& text) {
  std::string utf16;
  while (text.starts_with("\\u") || text.starts_with("\\x")) {
    const std::string_view digits = text.substr(2, text[1] == 'u' ? 4 : 2);
    unsigned unit = '?';
    std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16);
    utf16 += {static_cast<char>(unit >> 8U), static_cast<char>(unit)};
    text.remove_prefix(2 + digits.size());
  }
  spend(40 + 10 * utf16.size());
  return format::from_utf16(utf16, true);
}

std::string without_escapes(std::string_view text, char escape) {
  std::string plain;
  while (!text.empty()) {
    if (text[0] != escape || text.size() == 1) {
      plain += text[0];
      text.remove_prefix(1);
    } else if (text[1] == 'u' || text[1] == 'x') {
      plain += take_code_units(text);
    } else {
      const std::size_t letter = std::string_view("ntr").find(text[1]);
      plain += letter == std::string_view::npos ? text[1] : "\n\t\r"[letter];
      text.remove_prefix(2);
    }
  }
  return plain;
}

}  // namespace

TreeParser::TreeParser(std::string text) : text_(keep(std::move(text))) {
  constexpr std::size_t kUsualBytesPerNode = 16;
  tree_.nodes_.reserve(std::min(text_.size() / kUsualBytesPerNode, kMaxNodes + kMaxNesting));
}

std::string_view TreeParser::take(std::size_t count) {
  const std::string_view taken = rest().substr(0, count);
  for (std::size_t i = taken.find('\n'); i != std::string_view::npos; i = taken.find('\n', i + 1)) {
    ++line_;
    line_start_ = at_ + i + 1;
  }
  at_ += taken.size();
  return taken;
}

bool TreeParser::accept(char byte) {
  const bool found = peek() == byte;
  skip(found ? 1 : 0);
  return found;
}

void TreeParser::skip_spaces() {
  while (peek() == ' ' || peek() == '\t') {
    ++at_;
  }
}

void TreeParser::skip_blank(char comment) {
  for (skip_spaces(); peek() == '\n' || peek() == comment; skip_spaces()) {
    if (peek() == comment) {
      at_ += rest_of_line().size();
    } else {
      ++line_;
      line_start_ = ++at_;
    }
  }
}

std::string_view TreeParser::take_quoted() {
  const char mark = peek();
  const char escape = mark == '"' ? '\\' : '\'';
  bool has_escapes = false;
  for (std::size_t length = 1; at_ + length < text_.size(); ++length) {
    if (peek(length) == escape && (mark == '"' || peek(length + 1) == mark)) {
      has_escapes = true;
      ++length;
    } else if (peek(length) == mark) {
      const std::string_view inside = take(length + 1).substr(1, length - 1);
      return has_escapes ? keep(without_escapes(inside, escape)) : inside;
    }
  }
  fail("a quote is never closed, so the file may be cut short");
  return {};
}

std::size_t TreeParser::open(Kind kind, std::string_view key, int line, std::string_view text) {
  if (++depth_ > kMaxNesting) {
    fail(fmt::format("its values are nested more than {} deep", kMaxNesting));
  }
  if (tree_.nodes_.size() >= kMaxNodes) {
    fail(fmt::format("it holds more than {} values", kMaxNodes), "Split it, or leave it out.");
  }
  spend(60);
  // To double it at the last step would be to reserve far more than the limit.
  if (const std::size_t size = tree_.nodes_.size(); size == tree_.nodes_.capacity()) {
    tree_.nodes_.reserve(std::min(2 * size + 1, std::max(kMaxNodes, size) + kMaxNesting));
  }
  tree_.nodes_.push_back({.key = key, .text = text, .line = line, .kind = kind});
  return tree_.nodes_.size() - 1;
}

void TreeParser::close(std::size_t node) {
  --depth_;
  tree_.nodes_[node].extent = static_cast<std::uint32_t>(tree_.nodes_.size() - node);
}

void TreeParser::add_scalar(std::string_view key, int line, std::string_view text) {
  close(open(Kind::Scalar, key, line, text));
}

std::string_view TreeParser::keep(std::string text) {
  spend(100 + 2 * text.size());
  return tree_.strings_.emplace_front(std::move(text));
}

void TreeParser::fail(std::string cause, std::string fix) {
  if (!fault_) {
    fault_ = Fault{std::move(cause), std::move(fix), line_};
    if (text_.substr(line_start_).starts_with("<<<<<<<")) {
      fault_ = Fault{"it holds a merge conflict", "Resolve the conflict.", line_};
    }
  }
  at_ = text_.size();
}

void TreeParser::fail_expecting(std::string_view wanted) {
  fail(at_end() ? fmt::format("it ends where {} should follow, so it may be cut short", wanted)
                : fmt::format("expected {}, not {}", wanted, description::quote(rest_of_line())));
}

Read<Tree> TreeParser::finish() {
  if (fault_) {
    return *fault_;
  }
  return std::move(tree_);
}

}  // namespace mote::foreign
