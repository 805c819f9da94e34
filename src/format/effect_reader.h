#pragma once

#include <string>

#include "description/description.h"
#include "format/site.h"

namespace mote::format {

// Reads an effect from its name and its map. After an error, it gives the parts that were sound.
description::Effect read_effect(const Member& member, const Context& file);

// How messages name an effect.
std::string effect_subject(const description::Effect& effect);

}  // namespace mote::format
