#include "description/defaults.h"

#include <algorithm>
#include <string>
#include <utility>

#include "description/keys.h"

namespace mote::description {
namespace {

const Preset& own_preset(const Defaults& defaults, Kind kind) {
  switch (kind) {
    case Kind::Smoke:
      return defaults.smoke;
    case Kind::Spark:
      return defaults.spark;
    case Kind::Glow:
      return defaults.glow;
    case Kind::Flake:
      return defaults.flake;
    case Kind::Ring:
      return defaults.ring;
    case Kind::Sprite:
      return defaults.sprite;
  }
  return defaults.all;
}

Value number_value(KeyType type, double plain) {
  const Number number = Range{plain, plain};
  const Vector vector = Components{number, number, number};
  switch (type) {
    case KeyType::Constant:
      return plain;
    case KeyType::AnyVector:
      return vector;
    case KeyType::Color:
      return Color{.rgb = vector};
    default:
      return number;
  }
}

Curve<Number> curve_through(std::span<const CurvePoint> points) {
  Curve<Number> curve{.even = points.size() == 1};
  for (const CurvePoint& point : points) {
    curve.keys.push_back({.at = point.at, .value = Range{point.value, point.value}});
  }
  return curve;
}

void add_defaults(KeyTable keys, Kind kind, Record& record) {
  for (const Key& key : keys) {
    if (std::ranges::find(record.entries, &key, &Entry::key) != record.entries.end()) {
      continue;
    }
    if (std::optional<Value> value = default_of(key, kind)) {
      record.entries.push_back({&key, std::move(*value)});
    }
  }
  for (Entry& entry : record.entries) {
    if (auto* inner = std::get_if<Record>(&entry.value)) {
      add_defaults(entry.key->keys, kind, *inner);
    } else if (auto* list = std::get_if<std::vector<Record>>(&entry.value)) {
      for (Record& item : *list) {
        add_defaults(entry.key->keys, kind, item);
      }
    }
  }
}

}  // namespace

KindTraits traits_of(Kind kind) {
  switch (kind) {
    case Kind::Smoke:
      return {.srgb_lists = true, .lit = true, .soft = 1, .fade_near = 2.5F};
    case Kind::Glow:
      return {.additive = true, .soft = 0.5F};
    case Kind::Flake:
      return {.srgb_lists = true, .lit = true, .tumbles = true};
    case Kind::Spark:
    case Kind::Ring:
      return {.additive = true};
    case Kind::Sprite:
      return {.srgb_lists = true};
  }
  return {};
}

std::optional<Value> default_of(const Key& key, Kind kind) {
  const Preset& own = own_preset(key.defaults, kind);
  const Preset& preset = std::holds_alternative<std::monostate>(own) ? key.defaults.all : own;
  if (const auto* flag = std::get_if<bool>(&preset)) {
    return key.field.type == KeyType::Map ? Value(Record{.enabled = *flag}) : Value(*flag);
  }
  if (const auto* plain = std::get_if<double>(&preset)) {
    return number_value(key.field.type, *plain);
  }
  if (const auto* range = std::get_if<Range>(&preset)) {
    return Number(*range);
  }
  if (const auto* word = std::get_if<std::string_view>(&preset)) {
    return Word{static_cast<std::size_t>(std::ranges::find(key.words, *word) - key.words.begin())};
  }
  if (const auto* points = std::get_if<std::span<const CurvePoint>>(&preset)) {
    return curve_through(*points);
  }
  return std::nullopt;
}

bool is_nonzero(const std::optional<Number>& number) {
  return number && *number != Number(Range{0, 0});
}

Layer with_defaults(const Layer& layer, std::size_t index) {
  Record record = load_record(layer_keys(), &layer);
  add_defaults(layer_keys(), layer.kind.value_or(Kind::Smoke), record);
  Layer full;
  store_record(record, &full);

  // The defaults that depend on more than the kind.
  if (!layer.name) {
    full.name = std::to_string(index);
  }
  if (layer.from && layer.from->mesh && !layer.from->shape) {
    full.from->shape = Volume::Mesh;
  }
  if (layer.rise && !layer.gravity) {
    full.gravity = Number(Range{0, 0});
  }
  if (!layer.stretch && (*full.flat || is_nonzero(layer.flip))) {
    full.stretch.reset();
  }
  return full;
}

}  // namespace mote::description
