// Effects made in C++. They have the keys, values and rules of effect files.
#pragma once

#include <concepts>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mote/vectors.h"

namespace mote {

namespace library {
class Draft;
}

class KeyValue;

// As in `KeyMap{{"at", 0.5}, {"count", 20}}`.
using KeyMap = std::vector<std::pair<std::string, KeyValue>>;

// Whatever a file can have after a key: `2`, `true`, `"sphere"`, the expression `"40 * heat"`, the
// range `{1, 3}`, the vector `{0, {1, 2}, "heat"}`, any other list, or a KeyMap. Text is one value
// whatever it holds, and is never read as YAML.
class KeyValue {
 public:
  // No value, written `{}`. Setting a key to it removes the key.
  KeyValue() = default;

  // A template, so that no stray pointer passes for a flag.
  template <std::integral Whole>
  KeyValue(Whole number) : KeyValue(std::to_string(number)) {
    if constexpr (std::same_as<Whole, bool>) {
      text_ = number ? "true" : "false";
    }
  }
  KeyValue(float number);
  KeyValue(double number);
  KeyValue(const char* text);
  KeyValue(std::string_view text);
  KeyValue(std::string text);
  KeyValue(Vec3 vector);
  KeyValue(Rgb color);
  KeyValue(std::initializer_list<KeyValue> list);
  KeyValue(std::vector<KeyValue> list);
  KeyValue(const KeyMap& map);

 private:
  friend class library::Draft;

  enum class Form : std::uint8_t { None, Text, List, Map };

  Form form_ = Form::None;
  std::string text_;
  std::vector<KeyValue> items_;
  std::vector<std::string> keys_;  // of a map, one for each item
};

// In both builders, a later `set` wins, and dots reach into maps and lists, as in `collide.bounce`
// and `bursts.0.count`. Nothing is checked before Library::define.
class LayerBuilder {
 public:
  LayerBuilder& set(std::string key, KeyValue value);

 private:
  friend class library::Draft;

  KeyMap settings_;
};

class EffectBuilder {
 public:
  explicit EffectBuilder(std::string name);

  EffectBuilder& set(std::string key, KeyValue value);

  // The reference lasts as long as this builder.
  LayerBuilder& add_layer();

 private:
  friend class library::Draft;

  std::string name_;
  KeyMap settings_;
  std::deque<LayerBuilder> layers_;
};

}  // namespace mote
