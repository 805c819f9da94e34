// Turns libyaml's complaints into messages that name the likely cause.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "format/document.h"

namespace mote::format {

struct YamlComplaint {
  std::string_view problem;
  Mark problem_mark;
  std::string_view context;  // what it was reading; may be empty
  Mark context_mark;
};

SyntaxError explain_bad_syntax(const SourceText& source, const YamlComplaint& complaint);
SyntaxError explain_bad_byte(const SourceText& source, std::size_t offset,
                             std::string_view problem);

// A hex colour with no quotes, which YAML takes for a comment, from `from` to the end of its line.
std::optional<SyntaxError> find_bare_color(const SourceText& source, Mark from);

}  // namespace mote::format
