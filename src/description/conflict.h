#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mote::description {

// Keys that are each sound, and cannot stand together.
struct Conflict {
  std::string_view key;        // the key to blame; empty for the layer or effect as a whole
  std::string_view inner_key;  // within it, if it is a map
  std::string message;
  // Keys that could clear it. A reader that failed on one of them cannot be sure of the conflict.
  std::vector<std::string_view> unless;
  std::optional<std::size_t> item;  // the map that has `inner_key`, if `key` is a list of them
};

}  // namespace mote::description
