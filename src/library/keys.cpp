#include "mote/internal/keys.h"

#include <cmath>

#include "assets/generated.h"
#include "assets/primitives.h"
#include "description/defaults.h"
#include "description/keys.h"
#include "format/writer.h"

namespace mote {
namespace {

KeyInfo::Type public_type(const description::Key& key) {
  using description::KeyType;
  using Type = KeyInfo::Type;
  switch (key.field.type) {
    case KeyType::Flag:
      return Type::Flag;
    case KeyType::Text:
      return Type::Text;
    case KeyType::Word:
      return Type::Word;
    case KeyType::Constant:
    case KeyType::AnyNumber:
      return Type::Number;
    case KeyType::AnyVector:
      return key.short_form == description::ShortForm::OneForAll ? Type::NumberOrVector
                                                                 : Type::Vector;
    case KeyType::NumberOrVector:
      return Type::NumberOrVector;
    case KeyType::Color:
      return Type::Color;
    case KeyType::Colors:
      return Type::Colors;
    case KeyType::NumberCurve:
      return Type::Curve;
    case KeyType::ColorCurve:
      return Type::ColorCurve;
    case KeyType::Map:
      return Type::Map;
    case KeyType::Pair:
      return Type::Pair;
    case KeyType::Box:
      return Type::Box;
    case KeyType::MeshPath:
      return Type::Mesh;
    case KeyType::ImagePath:
      return Type::Image;
    case KeyType::FieldPath:
      return Type::Field;
    case KeyType::Maps:
      return Type::Maps;
    case KeyType::Layers:
      return Type::Layers;
    case KeyType::Formulas:
      return Type::Formulas;
    case KeyType::Parameters:
      break;
  }
  return Type::Parameters;
}

std::span<const std::string_view> public_words(const description::Key& key) {
  switch (public_type(key)) {
    case KeyInfo::Type::Image:
      return assets::generated_image_names();
    case KeyInfo::Type::Mesh:
      return assets::primitive_names();
    case KeyInfo::Type::Curve:
    case KeyInfo::Type::ColorCurve:
      return description::kEaseWords;
    default:
      return key.words;
  }
}

// Infinite for the one that all numbers have.
double public_limit(double limit) {
  return std::abs(limit) == description::Bounds().max ? std::copysign(HUGE_VAL, limit) : limit;
}

std::vector<KeyInfo> public_keys(description::KeyTable keys) {
  using namespace description;
  std::vector<KeyInfo> infos;
  for (const Key& key : keys) {
    const KeyType type = key.field.type;
    KeyInfo& info = infos.emplace_back(
        KeyInfo{.name = key.name,
                .group = kGroupNames[static_cast<std::size_t>(key.group)],
                .type = public_type(key),
                .unit = key.unit,
                .help = key.help,
                .required = key.required,
                .min = public_limit(key.bounds.min),
                .max = public_limit(key.bounds.max),
                .above_min = key.bounds.above_min,
                .whole = key.bounds.whole,
                .plain = key.plain || type == KeyType::Constant || type == KeyType::Pair ||
                         type == KeyType::Box || type == KeyType::Parameters,
                .words = public_words(key),
                .keys = public_keys(key.keys),
                .takes_flag = key.is_switch(),
                .takes_first_key = key.stands_for_first_key(),
                .takes_one_for_all = key.short_form == ShortForm::OneForAll ||
                                     key.short_form == ShortForm::EveryKey});
    for (std::size_t kind = 0; kind < kKindWords.size(); ++kind) {
      const auto value = default_of(key, static_cast<Kind>(kind));
      info.defaults.push_back(value ? format::write_value(key, *value) : "");
    }
  }
  return infos;
}

}  // namespace

std::span<const KindInfo> layer_kinds() {
  static const std::vector<KindInfo> kinds = [] {
    std::vector<KindInfo> all;
    for (const std::string_view name : description::kKindWords) {
      const auto kind = static_cast<description::Kind>(all.size());
      all.push_back({name, description::traits_of(kind).srgb_lists});
    }
    return all;
  }();
  return kinds;
}

std::span<const KeyInfo> keys_of_effects() {
  static const std::vector<KeyInfo> keys = public_keys(description::effect_keys());
  return keys;
}

std::span<const KeyInfo> keys_of_layers() {
  static const std::vector<KeyInfo> keys = public_keys(description::layer_keys());
  return keys;
}

}  // namespace mote
