#pragma once

#include <optional>
#include <span>

#include "description/description.h"

namespace mote::description {

// The values that a key can take while the effect's parameters have their defaults. None if that
// depends on where a particle is or on the time, in a way that nothing bounds.
std::optional<Range> estimate(const Number& number, std::span<const Parameter> parameters);

}  // namespace mote::description
