#pragma once

#include <string_view>
#include <vector>

#include "description/wording.h"
#include "format/report.h"

namespace mote::format {

struct SortedMembers {
  std::vector<const Member*> known;     // each key's first appearance
  std::vector<std::string_view> meant;  // the keys that unknown ones seem to be slips for
  bool sound = true;                    // nothing was reported
};

// Reports the keys of a map that are unknown or repeated. `label` names the map in messages, and is
// empty for an effect or a layer.
SortedMembers sort_members(const Node& map, description::Words keys, std::string_view label,
                           Report& report);

// The members of a map whose keys are the user's own names, less the repeats, which are reported.
std::vector<const Member*> unique_members(const Node& map, std::string_view noun, Report& report);

}  // namespace mote::format
