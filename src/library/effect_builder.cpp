#include "mote/effect_builder.h"

#include <fmt/core.h>

namespace mote {

// A float is printed as a float, so that 0.1F is 0.1.
KeyValue::KeyValue(float number) : KeyValue(fmt::format("{}", number)) {}
KeyValue::KeyValue(double number) : KeyValue(fmt::format("{}", number)) {}

KeyValue::KeyValue(const char* text) : KeyValue(std::string(text != nullptr ? text : "")) {}
KeyValue::KeyValue(std::string_view text) : KeyValue(std::string(text)) {}
KeyValue::KeyValue(std::string text) : form_(Form::Text), text_(std::move(text)) {}

KeyValue::KeyValue(Vec3 vector) : form_(Form::List), items_{vector.x, vector.y, vector.z} {}
KeyValue::KeyValue(Rgb color) : form_(Form::List), items_{color.r, color.g, color.b} {}
KeyValue::KeyValue(std::initializer_list<KeyValue> list) : form_(Form::List), items_(list) {}
KeyValue::KeyValue(std::vector<KeyValue> list) : form_(Form::List), items_(std::move(list)) {}

KeyValue::KeyValue(const KeyMap& map) : form_(Form::Map) {
  for (const auto& [key, value] : map) {
    keys_.push_back(key);
    items_.push_back(value);
  }
}

LayerBuilder& LayerBuilder::set(std::string key, KeyValue value) {
  settings_.emplace_back(std::move(key), std::move(value));
  return *this;
}

EffectBuilder::EffectBuilder(std::string name) : name_(std::move(name)) {}

EffectBuilder& EffectBuilder::set(std::string key, KeyValue value) {
  settings_.emplace_back(std::move(key), std::move(value));
  return *this;
}

LayerBuilder& EffectBuilder::add_layer() {
  return layers_.emplace_back();
}

}  // namespace mote
