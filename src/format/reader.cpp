#include "format/reader.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "assets/file_bytes.h"
#include "description/event_graph.h"
#include "description/keys.h"
#include "description/prewarm_cost.h"
#include "format/asset_files.h"
#include "format/asset_uses.h"
#include "format/effect_reader.h"
#include "format/layer_reader.h"
#include "format/limits.h"
#include "format/map_reader.h"
#include "format/number_text.h"
#include "format/site.h"

namespace mote::format {
namespace {

constexpr std::string_view kFileShape =
    "a file maps names to effects, as in 'puff: {layers: [{count: 20}]}'";

// The rest of a file of another version is not worth reading: its errors would mislead.
bool check_version(const Node& root, Report& report) {
  const Member* member = root.find("mote");
  if (member == nullptr) {
    return true;
  }
  const Node& value = member->value;
  const double version = parse_number(value.text).value_or(0);
  if (std::isfinite(version) && version > kVersion) {
    report.add(value.start, fmt::format("this file is in version {} of the format, and this Mote "
                                        "reads version {}; update Mote",
                                        version, kVersion));
    return false;
  }
  if (version != kVersion) {
    report.add(value.start, fmt::format("'mote' is reserved for the format's version; write "
                                        "'mote: {}', not {}",
                                        kVersion, describe(value)));
  }
  return true;
}

// The members of the root that are effects.
std::vector<const Member*> effect_members(const Node& root, Report& report) {
  if (!root.is_map()) {
    report.add(root.start, root.kind == Node::Kind::Null
                               ? fmt::format("the file is empty; {}", kFileShape)
                               : fmt::format("{}, but this one is {}", kFileShape, describe(root)));
    return {};
  }
  if (!check_version(root, report)) {
    return {};
  }
  if (const Member* layers = root.find("layers"); layers != nullptr && layers->value.is_list()) {
    report.add(layers->key.start, fmt::format("this effect has no name; {}", kFileShape));
    return {};
  }
  if (const Member* schema = root.find("$schema");
      schema != nullptr && !schema->value.is_scalar()) {
    report.add(schema->value.start, "'$schema' is reserved for the address of a JSON Schema");
  }
  std::vector<const Member*> members = unique_members(root, "effect", report);
  std::erase_if(members, [](const Member* member) {
    return member->key.text == "mote" || member->key.text == "$schema";
  });
  if (members.empty()) {
    report.add(root.start, fmt::format("the file has no effects; {}", kFileShape));
  }
  if (members.size() > kMaxEffects) {
    report.add(members[kMaxEffects]->key.start,
               fmt::format("a file can hold at most {} effects; split it", kMaxEffects));
    return {};
  }
  return members;
}

void report_link(const description::LinkFault& fault, const description::Effect& effect,
                 const Node& map, Report& report) {
  std::string subject = effect_subject(effect);
  std::string_view event;
  const Node* at = &map;
  for (const auto& [index, key] : fault.link.path) {
    const Node& layer = at->find("layers")->value.items[index];
    subject = layer_subject(subject, event, layer, index);
    event = key;
    at = &layer.find(key)->value;
  }
  const Member* play = at->find("play");
  report.set_subject(std::move(subject));
  report.add(play != nullptr ? play->value.start : at->start, fault.message);
}

std::size_t count_layers(const Node& node) {
  std::size_t layers = 0;
  for (const Member& member : node.members) {
    layers +=
        count_layers(member.value) + (member.key.text == "layers" ? member.value.items.size() : 0);
  }
  for (const Node& item : node.items) {
    layers += count_layers(item);
  }
  return layers;
}

bool check_layer_count(std::span<const Member* const> effects, Report& report) {
  std::size_t layers = 0;
  for (const Member* effect : effects) {
    layers += count_layers(effect->value);
    if (layers > kMaxFileLayers) {
      report.add(effect->key.start,
                 fmt::format("a file can hold at most {} layers in all; split it", kMaxFileLayers));
      return false;
    }
  }
  return true;
}

EffectFile read_root(const Node& root, std::span<const description::Effect* const> present,
                     AssetFiles& files, Report& report) {
  const std::vector<const Member*> members = effect_members(root, report);
  if (!check_layer_count(members, report)) {
    return {};
  }
  EffectFile file;
  std::size_t terms = 0;
  AssetUses uses;
  for (const Member* member : members) {
    file.effects.push_back(read_effect(*member, {report, files, terms}));
    file.marks.push_back(member->key.start);
    if (const std::optional<std::string> problem = uses.add(file.effects.back().layers)) {
      report.add(member->key.start, *problem);
      report.stop();
    }
    if (report.full()) {
      return {};
    }
  }
  for (const auto& fault : description::check_links(file.effects, present, kMaxErrors)) {
    report_link(fault, file.effects[fault.effect], members[fault.effect]->value, report);
  }
  if (!report.empty()) {
    return {};
  }
  for (const auto& fault : description::check_prewarms(file.effects, present)) {
    report.set_subject(effect_subject(file.effects[fault.effect]));
    report.add(members[fault.effect]->value.find("prewarm")->value.start, fault.message);
  }
  return file;
}

}  // namespace

Result<EffectFile, LoadError> read_effects(std::string_view bytes, std::string_view file_name,
                                           std::span<const description::Effect* const> present,
                                           const description::Effect* edited,
                                           const assets::FileAccess& access) {
  if (bytes.size() > kMaxFileBytes) {
    return to_load_error({diagnostic_at(
        file_name, {},
        fmt::format("the file is larger than {} MiB; split it", kMaxFileMebibytes))});
  }
  const SourceText source(bytes);
  const Result<Node, SyntaxError> root = parse_document(source);
  if (!root) {
    return to_load_error({diagnostic_at(file_name, root.error().mark, root.error().message)});
  }

  AssetFiles files(assets::to_path(file_name).parent_path(), access);
  if (edited != nullptr) {
    files.remember(load_record(description::effect_keys(), edited));
  }
  Report report(source, file_name);
  EffectFile file = read_root(*root, present, files, report);
  if (!report.is_stopped() && files.decode_blanks()) {
    Report second(source, file_name);
    file = read_root(*root, present, files, second);
    return second.empty() ? Result<EffectFile, LoadError>(std::move(file))
                          : std::move(second).finish();
  }
  return report.empty() ? Result<EffectFile, LoadError>(std::move(file))
                        : std::move(report).finish();
}

}  // namespace mote::format
