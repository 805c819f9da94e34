#include "format/syntax_advice.h"

#include <fmt/core.h>

#include <algorithm>

#include "description/wording.h"
#include "format/json_text.h"

namespace mote::format {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != kNowhere;
}

// A cause that shows in the text of one line.
std::optional<SyntaxError> find_cause(const SourceText& source, std::size_t line) {
  const std::string_view text = source.line(line);
  const std::size_t indent = std::min(text.find_first_not_of(" \t"), text.size());
  if (const std::size_t tab = text.find('\t'); tab < indent && !looks_like_json(source.text())) {
    return SyntaxError{{line, tab}, "YAML cannot be indented with tabs; use spaces"};
  }
  const std::string_view content = text.substr(indent);
  if (content.starts_with("//") || content.starts_with("/*")) {
    return SyntaxError{{line, indent}, "JSON has no comments, and YAML's start with '#'"};
  }
  if (content.starts_with("```")) {
    return SyntaxError{{line, indent}, "this is a Markdown code fence; remove it"};
  }
  // Elsewhere on the line, one may well be part of a description.
  const std::size_t after_key = text.find(":\u00A0");
  if (content.starts_with("\u00A0") || after_key != kNowhere) {
    const std::size_t column = after_key != kNowhere ? after_key + 1 : indent;
    return SyntaxError{source.mark_at(source.offset_of({line, 0}) + column),
                       "this is a no-break space, as web pages have; use a plain one"};
  }
  return std::nullopt;
}

std::string_view advice_for(std::string_view problem) {
  if (holds(problem, "mapping values are not allowed")) {
    return "; check the indentation, and put text or an expression that holds ': ' in quotes";
  }
  if (holds(problem, "expected key") || holds(problem, "expected '-'")) {
    return "; line it up with its neighbours, and put an expression that starts with '[' in quotes";
  }
  if (holds(problem, "expected ':'")) {
    return "; write a key as 'key: value', with a space after the colon";
  }
  if (holds(problem, "expected alphabetic")) {
    return "; a range cannot be multiplied, so write [2, 4] * 2 as random(2, 4) * 2";
  }
  if (holds(problem, "invalid Unicode")) {
    return "; write the character itself, or as \\U and eight hex digits";
  }
  return "";
}

}  // namespace

SyntaxError explain_bad_syntax(const SourceText& source, const YamlComplaint& complaint) {
  const std::size_t last = complaint.problem_mark.line;
  const std::size_t first = complaint.context.empty() ? last : complaint.context_mark.line;
  if (holds(complaint.context, "flow")) {
    // The comment swallowed a closing bracket, which is missed only further on.
    for (std::size_t line = first - std::min<std::size_t>(first, 1); line <= last; ++line) {
      if (std::optional<SyntaxError> cause = find_bare_color(source, {line, 0})) {
        return *cause;
      }
    }
  }
  for (const std::size_t line :
       {last, last - std::min<std::size_t>(last, 1), first, std::size_t{0}}) {
    if (std::optional<SyntaxError> cause = find_cause(source, line)) {
      return *cause;
    }
  }
  if (source.text().substr(source.offset_of(complaint.problem_mark)).starts_with('\t')) {
    return {complaint.problem_mark, "YAML does not allow a tab here; use spaces"};
  }
  std::string message =
      fmt::format("this is not valid {}: {}", looks_like_json(source.text()) ? "JSON" : "YAML",
                  complaint.problem);
  if (first != last) {
    message += fmt::format(" ({} that starts on line {})", complaint.context, first + 1);
  }
  return {complaint.problem_mark, message.append(advice_for(complaint.problem))};
}

SyntaxError explain_bad_byte(const SourceText& source, std::size_t offset,
                             std::string_view problem) {
  return {source.mark_at(offset),
          holds(problem, "control")
              ? "a control character is not allowed here; an effect file is YAML or JSON text, "
                "in UTF-8 or UTF-16"
              : "this is not UTF-8 text; save the file as UTF-8"};
}

std::optional<SyntaxError> find_bare_color(const SourceText& source, Mark from) {
  const std::size_t start = source.offset_of(from);
  const std::string_view text = source.text().substr(0, source.text().find('\n', start));
  for (std::size_t hash = text.find('#', start); hash != kNowhere;
       hash = text.find('#', hash + 1)) {
    const std::string_view color =
        text.substr(hash, text.find_first_not_of("0123456789abcdefABCDEF", hash + 1) - hash);
    const std::size_t before = hash == 0 ? kNowhere : text.find_last_not_of(' ', hash - 1);
    const bool is_value = before != kNowhere && holds(":,[-", text.substr(before, 1));
    const bool is_short = color.size() == 4 && text.substr(hash) == color;
    if (is_value && (color.size() == 7 || color.size() == 9 || is_short)) {
      return SyntaxError{
          source.mark_at(hash),
          fmt::format("YAML reads {0} as a comment; put it in quotes: \"{0}\"", color)};
    }
  }
  return std::nullopt;
}

}  // namespace mote::format
