#include "format/extent_reader.h"

#include <fmt/core.h>

#include "format/map_reader.h"
#include "format/scalar_reader.h"

namespace mote::format {
namespace {

using namespace description;
using Triple = std::array<double, 3>;

constexpr std::string_view kBoxForms =
    "a radius, three half sizes or {min: [x, y, z], max: [x, y, z]}";

template <std::size_t Count>
std::optional<std::array<double, Count>> read_constants(const Node& node, const Site& site,
                                                        std::string_view form) {
  if (node.items.size() != Count) {
    return report_split_value(node, site.report) ? std::nullopt : site.expected(node, form);
  }
  std::array<double, Count> numbers{};
  bool whole = true;
  for (std::size_t i = 0; i < Count; ++i) {
    const std::optional<double> number = read_constant(node.items[i], site);
    numbers[i] = number.value_or(0);
    whole = whole && number;
  }
  return whole ? std::optional(numbers) : std::nullopt;
}

std::optional<Bounds3> read_corners(const Node& map, const Site& site) {
  constexpr std::string_view kCorners[] = {"min", "max"};
  const bool sound = sort_members(map, kCorners, site.label, site.report).sound;
  const auto corner = [&](std::string_view name) -> std::optional<Triple> {
    if (const Member* member = map.find(name)) {
      return read_constants<3>(member->value, site.part(name, {}), "[x, y, z]");
    }
    if (sound) {
      site.report.add(map.start, fmt::format("'{}.{}' is missing; add it", site.label, name));
    }
    return std::nullopt;
  };
  const std::optional<Triple> min = corner("min");
  const std::optional<Triple> max = corner("max");
  if (!sound || !min || !max) {
    return std::nullopt;
  }
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if ((*min)[axis] > (*max)[axis]) {
      site.report.add(
          map.start,
          fmt::format("'{}' has a reversed range in {}: min is {} and max is {}; swap them",
                      site.label, "xyz"[axis], (*min)[axis], (*max)[axis]));
      return std::nullopt;
    }
  }
  return Bounds3{*min, *max};
}

}  // namespace

std::optional<std::array<double, 2>> read_pair(const Node& node, const Site& site) {
  if (node.is_scalar() && site.key.short_form == ShortForm::OneForAll) {
    const std::optional<double> both = read_constant(node, site);
    return both ? std::optional(NumberPair{*both, *both}) : std::nullopt;
  }
  return read_constants<2>(
      node, site,
      fmt::format("two plain numbers ({})", site.key.unit.empty() ? "full, least" : site.key.unit));
}

std::optional<Bounds3> read_box(const Node& node, const Site& site) {
  if (node.is_map()) {
    return read_corners(node, site);
  }
  Site size = site;
  size.bounds.min = 0;
  std::optional<Triple> half;
  if (!node.is_scalar()) {
    half = read_constants<3>(node, size, kBoxForms);
  } else if (const std::optional<double> radius = read_constant(node, size)) {
    half = {*radius, *radius, *radius};
  }
  if (!half) {
    return std::nullopt;
  }
  return Bounds3{{-(*half)[0], -(*half)[1], -(*half)[2]}, *half};
}

}  // namespace mote::format
