#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "description/description.h"

namespace mote::description {

// A prewarm is played in one step of the host's. Its seconds, times the particles that may be
// alive.
inline constexpr double kMaxPrewarmCost = 50'000'000;

struct PrewarmFault {
  std::size_t effect = 0;  // among those being added
  std::string message;
};

// The effects whose prewarm would cost too much. They must have passed `check_links`.
std::vector<PrewarmFault> check_prewarms(std::span<const Effect> added,
                                         std::span<const Effect* const> present);

}  // namespace mote::description
