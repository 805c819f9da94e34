#include "text/spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "mote/internal/scalars.h"

namespace mote::studio {
namespace {

bool can_go_bare(std::string_view text, Syntax syntax) {
  const auto all_of = [](std::string_view part, std::string_view marks) {
    return std::ranges::all_of(part, [marks](unsigned char letter) {
      return std::isalnum(letter) != 0 || marks.find(static_cast<char>(letter)) != marks.npos;
    });
  };
  if (text.empty() || text == "null" || text == "Null" || text == "NULL" || text == "-" ||
      text.starts_with("- ") || text.starts_with("---") || text.starts_with("...") ||
      text.ends_with(' ')) {
    return false;
  }
  return syntax != Syntax::Json && all_of(text.substr(0, 1), "_.(-/") &&
         all_of(text, syntax == Syntax::Block ? " _.()+-*/^%<>='," : " _.()+-*/^%<>='");
}

std::string spell_scalar(const Value& value, Syntax syntax) {
  if (syntax == Syntax::Json && value.number()) {
    return fmt::format("{}", *value.number());
  }
  return value.text == "true" || value.text == "false" ? value.text : spell_key(value.text, syntax);
}

}  // namespace

std::string spell_key(std::string_view key, Syntax syntax) {
  return can_go_bare(key, syntax) ? std::string(key) : format::in_quotes(key);
}

std::string spell(const Value& value, Syntax syntax) {
  if (value.is_null() || value.is_scalar()) {
    return value.is_null() ? "null" : spell_scalar(value, syntax);
  }
  const Syntax inner = syntax == Syntax::Json ? syntax : Syntax::Brackets;
  std::string text;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    text += index > 0 ? ", " : "";
    text += value.is_map() ? spell_key(value.keys[index], inner) + ": " : "";
    text += spell(value.items[index], inner);
  }
  return value.is_map() ? "{" + text + "}" : "[" + text + "]";
}

}  // namespace mote::studio
