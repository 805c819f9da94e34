// The rules that tie one key of a layer to another.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "description/description.h"

namespace mote::description {

struct Conflict {
  std::string_view key;        // the key to blame; empty for the layer as a whole
  std::string_view inner_key;  // within it, if it is a map
  std::string message;
  // Keys that could clear it. A reader that failed on one of them cannot be sure of the conflict.
  std::vector<std::string_view> unless;
};

std::vector<Conflict> find_conflicts(const Layer& layer);

}  // namespace mote::description
