#pragma once

#include <cstddef>
#include <optional>

#include "description/description.h"
#include "description/key.h"

namespace mote::description {

// What a kind sets that no key does.
struct KindTraits {
  bool srgb_lists = false;  // a colour written as a list is sRGB, not linear light
  bool tumbles = false;     // even with no `flip`
  float soft_radii = 1;     // for a `soft` that gives no width
};

KindTraits traits_of(Kind kind);

// What the table of keys gives a layer of this kind that leaves the key out.
std::optional<Value> default_of(const Key& key, Kind kind);

// Whether the key is there, and is anything but a plain 0.
bool is_nonzero(const std::optional<Number>& number);

// Of a layer that has its defaults.
Geometry geometry_of(const Layer& full);

// The layer with every key that has a default set to it, inside its maps and bursts too, but not in
// the layers of its events. `index` is its place in its effect, which names a layer that has no
// name.
//
// A key with no default in the table stays empty unless it was written. So does stretch, but for a
// spark that has no other way to face.
Layer with_defaults(const Layer& layer, std::size_t index);

}  // namespace mote::description
