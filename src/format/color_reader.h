#pragma once

#include <optional>
#include <vector>

#include "format/site.h"

namespace mote::format {

// Whether the node is a list of channels, rather than a list of colours. It reports nothing.
bool is_channel_list(const Node& node, const Site& site);

std::optional<description::Color> read_color(const Node& node, const Site& site);
std::optional<std::vector<description::Color>> read_colors(const Node& node, const Site& site);

}  // namespace mote::format
