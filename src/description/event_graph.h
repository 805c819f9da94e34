// Which effects play which, nested or through their events.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "description/description.h"

namespace mote::description {

// A layer, and the key of it that plays something: `play` or an event.
struct LayerKey {
  std::size_t layer = 0;
  std::string_view key;
};

// A nested effect, or an event that plays one. It points into the effect that has it.
struct Link {
  std::vector<LayerKey> path;  // from the effect's own layers, through those written in events
  std::string_view played;
  std::span<const Layer> layers;  // in place of `played`
};

// Those that name an effect, however deep in its events they are.
std::vector<Link> links_of(const Effect& effect);

// The layers and cues that begin with one effect, with those that it nests at all depths.
inline constexpr std::size_t kMaxNestedLayers = 65'536;

struct LinkFault {
  std::size_t effect = 0;  // among those being added
  Link link;
  std::string message;
};

// The events that would name nothing, loop, chain too deep or nest too much, if `added` joined
// `present` and replaced those of the same names. `present` has no such fault by itself. It gives
// up after `most` faults.
std::vector<LinkFault> check_links(std::span<const Effect> added,
                                   std::span<const Effect* const> present, std::size_t most);

}  // namespace mote::description
