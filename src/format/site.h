#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "description/description.h"
#include "description/key.h"
#include "format/report.h"

namespace mote::format {

class AssetFiles;

// What all the keys of an effect are read with.
struct Context {
  Report& report;
  AssetFiles& files;
  std::size_t& terms;  // of the file's expressions so far
  std::span<const description::Parameter> parameters;
  std::span<const description::Formula> let;  // of the layer
};

// The key whose value is being read. A reader that gives nothing has said why in the report.
struct Site : Context {
  const description::Key& key;
  std::string label;  // what messages call it, such as `from.size`
  description::Bounds bounds = key.bounds;

  // A named part of the value, with bounds of its own.
  Site part(std::string_view name, description::Bounds part_bounds) const {
    return {*this, key, label + "." + std::string(name), part_bounds};
  }

  // Says that the value should have been `wanted`, and names the slip behind it if one shows.
  std::nullopt_t expected(const Node& node, std::string_view wanted) const;
};

// Whether nothing but a comma lies between them.
bool touches(const Node& left, const Node& right);

// What a node is, for a message: "a map", "a list of 4" or its text in quotes.
std::string describe(const Node& node);

// Whether YAML took a comma inside brackets as the end of a value where its author did not, in
// "0,5" or in "min(a, b)"; if so, it is reported.
bool report_split_value(const Node& collection, Report& report);

}  // namespace mote::format
