// What `shade` and `displace` take from their particle. That is worked out once for each particle,
// and handed to its vertices and pixels in a few slots.
#pragma once

#include <vector>

#include "description/conflict.h"
#include "description/description.h"

namespace mote::description {

enum class Hoisting : std::uint8_t {
  Parts,  // each largest part of an expression that is the same all over the particle
  Names,  // only its variables and parameters
};

// Whether the node's value goes in slots. In either way, so does each range and each random draw
// that lies outside such a node.
bool is_hoisted(const ExpressionNode& node, Hoisting hoisting);

// Whether two such nodes can share their slots.
bool are_alike(const ExpressionNode& a, const ExpressionNode& b);

// `Parts` leaves the pixels least to do, but may not fit.
Hoisting hoisting_of(const Layer& layer);

// Whether the spot's scale takes the first slot.
bool hoists_scale(const Layer& layer);

// `full` has its defaults.
void check_shading(const Layer& full, std::vector<Conflict>& found);

}  // namespace mote::description
