// Reads the values that are several plain numbers.
#pragma once

#include <array>
#include <optional>

#include "format/site.h"

namespace mote::format {

std::optional<std::array<double, 2>> read_pair(const Node& node, const Site& site);

// A radius, three half sizes, or a map of two corners.
std::optional<description::Bounds3> read_box(const Node& node, const Site& site);

}  // namespace mote::format
