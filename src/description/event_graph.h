// Which effects play which, through their events.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "description/description.h"

namespace mote::description {

// An event that plays another effect.
struct Link {
  std::size_t layer = 0;
  std::string_view key;
  std::string_view played;  // points into the effect
};

std::vector<Link> links_of(const Effect& effect);

struct LinkFault {
  std::size_t effect = 0;  // among those being added
  Link link;
  std::string message;
};

// The events that would name nothing, loop, or chain too deep, if `added` joined `present` and
// replaced those of the same names. `present` has no such fault by itself. It gives up after
// `most` faults.
std::vector<LinkFault> check_links(std::span<const Effect> added,
                                   std::span<const Effect* const> present, std::size_t most);

}  // namespace mote::description
