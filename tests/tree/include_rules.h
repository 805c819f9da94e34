// Which folder may include which.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace mote {

// The text of each C++ file, by its path from the project's root.
using SourceTree = std::map<std::string, std::string>;

// A line for each fault, as `file:line: what is wrong`.
std::vector<std::string> include_faults(const SourceTree& tree);

}  // namespace mote
