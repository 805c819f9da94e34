#include "format/layer_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "description/keys.h"
#include "description/layer_rules.h"
#include "description/value_rules.h"
#include "description/wording.h"
#include "format/formula_reader.h"
#include "format/record_reader.h"

namespace mote::format {
namespace {

using namespace description;

Mark mark_of(const Conflict& conflict, const Node& map) {
  const Member* outer = conflict.key.empty() ? nullptr : map.find(conflict.key);
  if (outer == nullptr) {
    return map.start;
  }
  const Node& value = conflict.item ? outer->value.items[*conflict.item] : outer->value;
  const Member* inner = value.find(conflict.inner_key);
  return (inner != nullptr ? inner : outer)->key.start;
}

Layer read_layer(const Node& node, const Context& context) {
  Layer layer;
  if (!node.is_map()) {
    context.report.add(
        node.start,
        fmt::format("a layer is a map of keys, as in {{kind: spark, count: 20}}, not {}",
                    describe(node)));
    return layer;
  }
  Context inner{context.report, context.files, context.terms, context.parameters};
  std::vector<Formula> let;
  if (const Member* written = node.find("let")) {
    let = read_let(written->value, {inner, *find_key(layer_keys(), "let"), "let"});
    inner.let = let;
  }
  const PartialRecord read = read_record(node, layer_keys(), "", inner);
  store_record(read.record, &layer);
  for (const Conflict& conflict : find_conflicts(layer)) {
    report_conflict(conflict, node, read.unread, context.report);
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

}  // namespace

std::optional<std::vector<Layer>> read_layers(const Node& list, const Site& site) {
  if (list.items.empty() || list.items.size() > ir::kMaxLayers) {
    return site.expected(
        list, fmt::format("a list of 1 to {} layers, each after a '- '", ir::kMaxLayers));
  }
  const std::string owner = site.report.subject();
  const std::size_t dot = site.label.find('.');
  const std::string event = dot == std::string::npos ? "" : site.label.substr(0, dot);
  std::vector<Layer> layers;
  for (const Node& node : list.items) {
    if (site.report.full()) {
      return std::nullopt;
    }
    site.report.set_subject(layer_subject(owner, event, node, layers.size()));
    layers.push_back(read_layer(node, site));
    if (const std::optional<std::string> problem = check_last_name(layers)) {
      const Member* name = node.find("name");
      site.report.add(name != nullptr ? name->value.start : node.start, *problem);
    }
  }
  site.report.set_subject(owner);
  return layers;
}

std::string layer_subject(std::string_view owner, std::string_view event, const Node& layer,
                          std::size_t index) {
  const Member* name = layer.find("name");
  const bool is_named = name != nullptr && name->value.is_scalar() && !name->value.text.empty();
  return fmt::format("{}, {}{}layer {}", owner, event, event.empty() ? "" : " ",
                     is_named ? quote(name->value.text) : std::to_string(index));
}

void report_conflict(const Conflict& conflict, const Node& map,
                     std::span<const std::string_view> unread, Report& report) {
  if (std::ranges::find_first_of(conflict.unless, unread) == conflict.unless.end()) {
    report.add(mark_of(conflict, map), conflict.message);
  }
}

}  // namespace mote::format
