#include "format/record_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "description/keys.h"
#include "format/asset_files.h"
#include "format/color_reader.h"
#include "format/curve_reader.h"
#include "format/extent_reader.h"
#include "format/formula_reader.h"
#include "format/layer_reader.h"
#include "format/map_reader.h"
#include "format/number_reader.h"
#include "format/scalar_reader.h"

namespace mote::format {
namespace {

using namespace description;

std::vector<std::string_view> names_in(KeyTable keys) {
  std::vector<std::string_view> names;
  for (const Key& key : keys) {
    names.push_back(key.name);
  }
  return names;
}

std::optional<Record> read_short_form(const Node& node, const Site& site) {
  const Key& map = site.key;
  if (const std::optional<bool> enabled = parse_flag(node.text); enabled && map.is_switch()) {
    return Record{.enabled = *enabled};
  }
  if (map.short_form == ShortForm::Switch) {
    return site.expected(node, "true, false or a map of " + one_of(names_in(map.keys)));
  }
  if (map.short_form == ShortForm::None) {
    return site.expected(node, "a map of " + one_of(names_in(map.keys)));
  }
  const Key& first = *map.keys.begin();
  const std::optional<Value> value = read_value(node, {site, first, site.label});
  if (!value) {
    return std::nullopt;
  }
  Record record;
  for (const Key& key : map.keys) {
    if (&key == &first || map.short_form == ShortForm::EveryKey) {
      record.entries.push_back({&key, *value});
    }
  }
  return record;
}

std::optional<Record> read_map(const Node& node, const Site& site) {
  if (!node.is_map()) {
    return read_short_form(node, site);
  }
  PartialRecord read = read_record(node, site.key.keys, site.label, site);
  return read.sound ? std::optional(std::move(read.record)) : std::nullopt;
}

std::optional<std::vector<Record>> read_maps(const Node& list, const Site& site) {
  if (list.items.empty() || list.items.size() > site.key.most) {
    return site.expected(list, fmt::format("a list of 1 to {} maps, as in [{{{}}}]", site.key.most,
                                           fmt::join(names_in(site.key.keys), ", ")));
  }
  std::vector<Record> records;
  for (const Node& item : list.items) {
    if (std::optional<Record> record = read_map(item, site)) {
      records.push_back(std::move(*record));
    }
  }
  return records.size() == list.items.size() ? std::optional(std::move(records)) : std::nullopt;
}

template <class File>
std::optional<File> read_file(const Node& node, const Site& site,
                              Result<File> (AssetFiles::*read)(std::string_view)) {
  if (node.text.empty() || !node.is_scalar()) {
    return site.expected(node, "the path of a file");
  }
  Result<File> file = (site.files.*read)(node.text);
  if (!file) {
    site.report.add(node.start, fmt::format("'{}' cannot use {}: {}", site.label, quote(node.text),
                                            file.error().message));
    if (!site.files.check_totals()) {
      site.report.stop();
    }
    return std::nullopt;
  }
  return std::move(*file);
}

template <class T>
std::optional<Value> as_value(std::optional<T> read) {
  return read ? std::optional<Value>(std::in_place, std::in_place_type<T>, std::move(*read))
              : std::nullopt;
}

}  // namespace

std::optional<Value> read_value(const Node& node, const Site& site) {
  switch (site.key.field.type) {
    case KeyType::Flag:
      return as_value(read_flag(node, site));
    case KeyType::Text:
      return as_value(read_text(node, site));
    case KeyType::Word:
      return as_value(read_word(node, site, site.key.words));
    case KeyType::Constant:
      return as_value(read_constant(node, site));
    case KeyType::AnyNumber:
      return as_value(read_number(node, site));
    case KeyType::AnyVector:
      return as_value(read_vector(node, site));
    case KeyType::NumberOrVector:
      return is_number(node, site) ? as_value(read_number(node, site))
                                   : as_value(read_vector(node, site));
    case KeyType::Color:
      return as_value(read_color(node, site));
    case KeyType::Colors:
      return as_value(read_colors(node, site));
    case KeyType::NumberCurve:
      return as_value(read_number_curve(node, site));
    case KeyType::ColorCurve:
      return as_value(read_color_curve(node, site));
    case KeyType::Pair:
      return as_value(read_pair(node, site));
    case KeyType::Box:
      return as_value(read_box(node, site));
    case KeyType::MeshPath:
      return as_value(read_file(node, site, &AssetFiles::mesh));
    case KeyType::ImagePath:
      return as_value(read_file(node, site, &AssetFiles::image));
    case KeyType::FieldPath:
      return as_value(read_file(node, site, &AssetFiles::field));
    case KeyType::Map:
      return as_value(read_map(node, site));
    case KeyType::Maps:
      return as_value(read_maps(node, site));
    case KeyType::Layers:
      return as_value(read_layers(node, site));
    case KeyType::Formulas:
      // A layer's `let` was read before its other keys.
      return site.key.name == "let" ? Value(std::vector(site.let.begin(), site.let.end()))
                                    : as_value(read_set(node, site));
    case KeyType::Parameters:
      break;
  }
  return std::nullopt;
}

PartialRecord read_record(const Node& map, KeyTable keys, std::string_view label,
                          const Context& context) {
  Report& report = context.report;
  if (report_split_value(map, report)) {
    return {.unread = names_in(keys), .sound = false};
  }
  const SortedMembers members = sort_members(map, names_in(keys), label, report);
  PartialRecord read{.unread = members.meant, .sound = members.sound};
  const std::string prefix = label.empty() ? "" : std::string(label) + ".";
  for (const Member* member : members.known) {
    const Key& key = *find_key(keys, member->key.text);
    const bool is_blank_text =
        key.field.type == KeyType::Text && !key.required && member->value.kind == Node::Kind::Null;
    if (key.field.set == nullptr || is_blank_text) {
      continue;
    }
    const Site site{context, key, prefix + member->key.text};
    if (std::optional<Value> value = read_value(member->value, site)) {
      read.record.entries.push_back({&key, std::move(*value)});
    } else {
      read.unread.push_back(key.name);
      read.sound = false;
    }
  }
  for (const Key& key : keys) {
    const bool was_meant = std::ranges::find(members.meant, key.name) != members.meant.end();
    if (key.required && map.find(key.name) == nullptr && !was_meant) {
      report.add(map.start, fmt::format("'{}{}' is missing; add it", prefix, key.name));
      read.sound = false;
    }
  }
  return read;
}

}  // namespace mote::format
