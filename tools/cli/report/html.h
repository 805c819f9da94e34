#pragma once

#include <map>
#include <string>
#include <string_view>

namespace mote::cli {

// Safe between tags, and in an attribute's quotes.
std::string escape_html(std::string_view text);

// Replaces each {{name}} in one pass, so that braces in a value stay as they are.
std::string fill_template(std::string_view text,
                          const std::map<std::string_view, std::string>& values);

// The CSS with which every page begins.
std::string_view page_style();

// A URL that holds the file itself.
std::string data_url(std::string_view media_type, std::string_view bytes);

}  // namespace mote::cli
