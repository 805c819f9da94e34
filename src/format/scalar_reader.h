// Reads the values that are a single word or a plain number.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "description/wording.h"
#include "format/site.h"
#include "mote/internal/scalars.h"

namespace mote::format {

std::optional<bool> read_flag(const Node& node, const Site& site);
std::optional<std::string> read_text(const Node& node, const Site& site);
std::optional<description::Word> read_word(const Node& node, const Site& site,
                                           description::Words words);
std::optional<double> read_constant(const Node& node, const Site& site);

}  // namespace mote::format
