// Reads any key of the table, and any map of them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "format/site.h"

namespace mote::format {

std::optional<description::Value> read_value(const Node& node, const Site& site);

struct PartialRecord {
  description::Record record;            // the keys that were read
  std::vector<std::string_view> unread;  // those that were there, or seem meant, but were not
  bool sound = true;                     // nothing was reported
};

// `label` names the map in messages, and is empty for an effect or a layer. An effect's parameters
// are left to the caller.
PartialRecord read_record(const Node& map, description::KeyTable keys, std::string_view label,
                          const Context& context);

}  // namespace mote::format
