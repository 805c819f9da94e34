#include "format/effect_reader.h"

#include <fmt/core.h>

#include <utility>

#include "description/effect_rules.h"
#include "description/keys.h"
#include "description/value_rules.h"
#include "format/layer_reader.h"
#include "format/map_reader.h"
#include "format/record_reader.h"
#include "format/scalar_reader.h"

namespace mote::format {
namespace {

using namespace description;
using description::Effect;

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

}  // namespace

Effect read_effect(const Member& member, const Context& file) {
  Report& report = file.report;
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
  if (const Member* parameters = map.find("parameters")) {
    const Site site{file, *find_key(effect_keys(), "parameters"), "parameters"};
    effect.parameters = read_parameters(parameters->value, site);
  }
  const PartialRecord read =
      read_record(map, effect_keys(), "", {report, file.files, file.terms, effect.parameters});
  store_record(read.record, &effect);
  for (const Conflict& conflict : find_conflicts(effect)) {
    std::string subject = effect_subject(effect);
    if (conflict.key == "layers") {
      const std::size_t index = *conflict.item;
      subject = layer_subject(subject, "", map.find("layers")->value.items[index], index);
    }
    report.set_subject(std::move(subject));
    report_conflict(conflict, map, read.unread, report);
  }
  return effect;
}

std::string effect_subject(const Effect& effect) {
  return "effect " + quote(effect.name);
}

}  // namespace mote::format
