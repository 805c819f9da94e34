#include "format/effect_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "description/keys.h"
#include "description/layer_rules.h"
#include "description/value_rules.h"
#include "format/map_reader.h"
#include "format/record_reader.h"
#include "format/scalar_reader.h"

namespace mote::format {
namespace {

using namespace description;
using description::Effect;

Site effect_site(const Member& member, Report& report) {
  return {report, {}, *find_key(effect_keys(), member.key.text), member.key.text};
}

// A faulty parameter is still declared, so that each use of it is not an error too.
Parameter read_parameter(const Member& member, const Site& parameters) {
  Parameter parameter{.name = member.key.text};
  if (const std::optional<std::string> problem = check_parameter_name(parameter.name)) {
    parameters.report.add(member.key.start, *problem);
    return parameter;
  }
  const Site site = parameters.part(parameter.name, {});
  const Node& value = member.value;
  if (value.items.size() == 3) {
    parameter.type = ValueType::Vector;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      parameter.value[axis] = read_constant(value.items[axis], site).value_or(0);
    }
  } else if (value.is_scalar()) {
    parameter.value[0] = read_constant(value, site).value_or(0);
  } else {
    site.expected(value, "a number or [x, y, z]");
  }
  return parameter;
}

std::vector<Parameter> read_parameters(const Node& map, const Site& site) {
  std::vector<Parameter> parameters;
  if (!map.is_map()) {
    site.expected(map, "a map of names to numbers, as in {heat: 1}");
    return parameters;
  }
  report_split_value(map, site.report);
  std::size_t slots = 0;
  for (const Member* member : unique_members(map, "parameter", site.report)) {
    parameters.push_back(read_parameter(*member, site));
    slots += parameters.back().type == ValueType::Vector ? 3 : 1;
    if (slots > ir::kMaxParameterSlots) {
      site.report.add(member->key.start,
                      fmt::format("parameters can hold at most {} numbers, and a vector is three",
                                  ir::kMaxParameterSlots));
      break;
    }
  }
  return parameters;
}

Mark mark_of(const Conflict& conflict, const Node& layer) {
  const Member* outer = conflict.key.empty() ? nullptr : layer.find(conflict.key);
  if (outer == nullptr) {
    return layer.start;
  }
  const Member* inner = outer->value.find(conflict.inner_key);
  return (inner != nullptr ? inner : outer)->key.start;
}

Layer read_layer(const Node& node, std::span<const Parameter> parameters, Report& report) {
  Layer layer;
  if (!node.is_map()) {
    report.add(node.start,
               fmt::format("a layer is a map of keys, as in {{kind: spark, count: 20}}, "
                           "not {}",
                           describe(node)));
    return layer;
  }
  const PartialRecord read = read_record(node, layer_keys(), "", parameters, report);
  store_record(read.record, &layer);
  for (const Conflict& conflict : find_conflicts(layer)) {
    if (std::ranges::find_first_of(conflict.unless, read.unread) == conflict.unless.end()) {
      report.add(mark_of(conflict, node), conflict.message);
    }
  }
  return layer;
}

// What is wrong with the name of the last layer, given the ones before it.
std::optional<std::string> check_last_name(const std::vector<Layer>& layers) {
  const auto name_of = [&layers](std::size_t i) {
    return layers[i].name.value_or(std::to_string(i));
  };
  const std::size_t last = layers.size() - 1;
  for (std::size_t i = 0; i < last; ++i) {
    if (name_of(i) == name_of(last)) {
      const bool by_index = !layers[i].name || !layers[last].name;
      return fmt::format("repeated layer name {}, which layer {} has too{}; rename one",
                         quote(name_of(last)), i,
                         by_index ? " (a layer with no name is named by its index)" : "");
    }
  }
  return check_layer_name(name_of(last));
}

void read_layers(const Node& list, const Site& site, Effect& effect) {
  if (list.items.empty() || list.items.size() > ir::kMaxLayers) {
    site.expected(list, fmt::format("a list of 1 to {} layers, each after a '- '", ir::kMaxLayers));
    return;
  }
  for (const Node& node : list.items) {
    site.report.set_subject(layer_subject(effect, node, effect.layers.size()));
    effect.layers.push_back(read_layer(node, effect.parameters, site.report));
    if (const std::optional<std::string> problem = check_last_name(effect.layers)) {
      const Member* name = node.find("name");
      site.report.add(name != nullptr ? name->value.start : node.start, *problem);
    }
  }
}

}  // namespace

Effect read_effect(const Member& member, Report& report) {
  Effect effect{.name = member.key.text};
  const Node& map = member.value;
  report.set_subject(effect_subject(effect));
  if (const std::optional<std::string> problem = check_effect_name(effect.name)) {
    report.add(member.key.start, *problem);
  }
  if (!map.is_map()) {
    report.add(member.key.start,
               fmt::format("an effect is a map with 'layers' in it, not {}", describe(map)));
    return effect;
  }
  store_record(read_record(map, effect_keys(), "", {}, report).record, &effect);
  if (const Member* parameters = map.find("parameters")) {
    effect.parameters = read_parameters(parameters->value, effect_site(*parameters, report));
  }
  if (const Member* layers = map.find("layers")) {
    read_layers(layers->value, effect_site(*layers, report), effect);
  }
  return effect;
}

std::string effect_subject(const Effect& effect) {
  return "effect " + quote(effect.name);
}

std::string layer_subject(const Effect& effect, const Node& layer, std::size_t index) {
  const Member* name = layer.find("name");
  const bool is_named = name != nullptr && name->value.is_scalar() && !name->value.text.empty();
  return fmt::format("{}, layer {}", effect_subject(effect),
                     is_named ? quote(name->value.text) : std::to_string(index));
}

}  // namespace mote::format
