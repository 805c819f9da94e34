#include "format/record_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "description/keys.h"
#include "format/color_reader.h"
#include "format/curve_reader.h"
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
  if (map.short_form == ShortForm::Switch) {
    if (const std::optional<bool> enabled = parse_flag(node.text)) {
      return Record{.enabled = *enabled};
    }
    return site.expected(node, "true, false or a map of " + one_of(names_in(map.keys)));
  }
  if (map.short_form == ShortForm::None) {
    return site.expected(node, "a map of " + one_of(names_in(map.keys)));
  }
  const Key& first = *map.keys.begin();
  const std::optional<Value> value =
      read_value(node, {site.report, site.parameters, first, site.label});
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
  PartialRecord read = read_record(node, site.key.keys, site.label, site.parameters, site.report);
  return read.sound ? std::optional(std::move(read.record)) : std::nullopt;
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
    case KeyType::Map:
      return as_value(read_map(node, site));
    case KeyType::Parameters:
    case KeyType::Layers:
      break;
  }
  return std::nullopt;
}

PartialRecord read_record(const Node& map, KeyTable keys, std::string_view label,
                          std::span<const Parameter> parameters, Report& report) {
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
    const Site site{report, parameters, key, prefix + member->key.text};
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
