// From descriptions to YAML that reads back as the same descriptions.
#pragma once

#include <span>
#include <string>

#include "description/description.h"
#include "description/key.h"

namespace mote::format {

// A whole file.
std::string write_effects(std::span<const description::Effect* const> effects);

// One key's value, on one line.
std::string write_value(const description::Key& key, const description::Value& value);

}  // namespace mote::format
