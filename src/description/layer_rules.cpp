#include "description/layer_rules.h"

#include <fmt/core.h>

#include "description/defaults.h"

namespace mote::description {
namespace {

using Conflicts = std::vector<Conflict>;

void check_emission(const Layer& layer, Conflicts& found) {
  if (!layer.count && !layer.rate) {
    found.push_back({.message = "it has neither 'count' nor 'rate'; add 'count' for a burst, or "
                                "'rate' for a steady stream",
                     .unless = {"count", "rate"}});
  }
  if (layer.when_full && !layer.capacity) {
    found.push_back(
        {.key = "whenFull",
         .message = "'whenFull' means nothing without 'capacity'; add one, or remove it",
         .unless = {"capacity"}});
  }
}

void check_source(const Source& from, Conflicts& found) {
  const auto refuse = [&found](std::string_view key, std::string_view reason) {
    found.push_back({"from", key, fmt::format("'from.{}' {}", key, reason)});
  };
  if (from.angle && from.shape != Volume::Cone) {
    refuse("angle", "is only for a cone; set 'shape: cone', or remove it");
  }
  if (from.shape.value_or(Volume::Point) != Volume::Point) {
    return;
  }
  constexpr std::string_view kOnAPoint =
      "means nothing for a point; set 'shape' to another, such as sphere, or remove it";
  if (from.size) {
    refuse("size", kOnAPoint);
  }
  if (from.surface) {
    refuse("surface", kOnAPoint);
  }
}

void check_velocity(const VelocityRange& velocity, Conflicts& found) {
  const Components* min = velocity.min ? std::get_if<Components>(&*velocity.min) : nullptr;
  const Components* max = velocity.max ? std::get_if<Components>(&*velocity.max) : nullptr;
  if (min == nullptr || max == nullptr) {
    return;
  }
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto* low = std::get_if<Range>(&(*min)[axis]);
    const auto* high = std::get_if<Range>(&(*max)[axis]);
    if (low != nullptr && high != nullptr && low->min > high->max) {
      found.push_back(
          {"velocity", "min",
           fmt::format("'velocity' has a reversed range in {}: min is {} and max is {}; swap them",
                       "xyz"[axis], low -> min, high -> max)});
    }
  }
}

void check_rivals(const Layer& layer, Conflicts& found) {
  const auto refuse = [&found](std::string_view key, std::string_view rival, std::string_view job) {
    found.push_back(
        {.key = key,
         .message = fmt::format("'{}' and '{}' both set {}; keep one", rival, key, job)});
  };
  if (layer.growth && layer.radius_end) {
    refuse("radiusEnd", "growth", "how the radius changes");
  }
  if (layer.color && layer.colors) {
    refuse("colors", "color", "the colour at birth");
  }
  constexpr std::string_view kFacing = "which way a particle faces";
  const bool flat = layer.flat.value_or(false);
  if (is_nonzero(layer.stretch) && flat) {
    refuse("flat", "stretch", kFacing);
  }
  if (is_nonzero(layer.flip) && (flat || is_nonzero(layer.stretch))) {
    refuse("flip", flat ? "flat" : "stretch", kFacing);
  }
}

void check_look(const Layer& layer, Conflicts& found) {
  const Layer full = with_defaults(layer, 0);
  if (layer.thickness && full.shape != Shape::Ring) {
    found.push_back({.key = "thickness",
                     .message = "'thickness' is only for a ring; set 'shape: ring', or remove it",
                     .unless = {"kind", "shape"}});
  }
  if (layer.gloss && !traits_of(*full.kind).lit) {
    found.push_back({.key = "gloss",
                     .message = "'gloss' is only for the lit kinds, smoke and flake; remove it",
                     .unless = {"kind"}});
  }
  if (!layer.heat_over_life) {
    return;
  }
  if (full.shape != Shape::Puff && full.shape != Shape::Flame) {
    found.push_back({.key = "heatOverLife",
                     .message = "'heatOverLife' is only for a puff or a flame; set 'shape' to one "
                                "of them, or remove it",
                     .unless = {"kind", "shape"}});
  } else if (is_nonzero(full.stretch)) {
    found.push_back({.key = "heatOverLife",
                     .message = "'heatOverLife' cannot go with 'stretch'; set 'stretch: 0', or "
                                "remove it",
                     .unless = {"stretch", "flat", "flip"}});
  }
}

}  // namespace

std::vector<Conflict> find_conflicts(const Layer& layer) {
  Conflicts found;
  check_emission(layer, found);
  if (layer.from) {
    check_source(*layer.from, found);
  }
  if (layer.velocity) {
    check_velocity(*layer.velocity, found);
  }
  check_rivals(layer, found);
  check_look(layer, found);
  return found;
}

}  // namespace mote::description
