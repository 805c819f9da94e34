#pragma once

#include <cstddef>
#include <string>

#include "description/description.h"
#include "format/report.h"

namespace mote::format {

// Reads an effect from its name and its map. After an error, it gives the parts that were sound.
description::Effect read_effect(const Member& member, Report& report);

// How messages name an effect, and one of its layers.
std::string effect_subject(const description::Effect& effect);
std::string layer_subject(const description::Effect& effect, const Node& layer, std::size_t index);

}  // namespace mote::format
