#pragma once

#include <optional>

#include "format/site.h"

namespace mote::format {

std::optional<description::Curve<description::Number>> read_number_curve(const Node& node,
                                                                         const Site& site);
std::optional<description::Curve<description::Color>> read_color_curve(const Node& node,
                                                                       const Site& site);

}  // namespace mote::format
