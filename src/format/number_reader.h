// Reads numbers and vectors: plain, random or worked out by an expression.
#pragma once

#include <optional>

#include "format/site.h"

namespace mote::format {

// Whether the node has the form of a Number. It reports nothing.
bool is_number(const Node& node, const Site& site);

std::optional<description::Number> read_number(const Node& node, const Site& site);
std::optional<description::Vector> read_vector(const Node& node, const Site& site);

// The first three items of a list that has as many.
std::optional<description::Components> read_components(const Node& list, const Site& site);

// Of either type.
std::optional<description::Expression> read_expression(const Node& scalar, const Site& site);

}  // namespace mote::format
