#pragma once

#include <string>

namespace mote::format {

// The table of keys as Markdown: docs/keys.md.
std::string reference_page();

}  // namespace mote::format
