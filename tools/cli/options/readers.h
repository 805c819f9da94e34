// Functions that read an option's text into the field where it belongs.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "options/values.h"
#include "terminal/messages.h"

namespace mote::cli {

template <class Field, class Parse>
auto into(Field& field, Parse parse) {
  return [&field, parse](const std::string& text) -> Result<> {
    auto value = parse(text);
    if (!value) {
      return value.error();
    }
    field = std::move(*value);
    return {};
  };
}

template <class Item, class Parse>
auto onto(std::vector<Item>& list, Parse parse) {
  return [&list, parse](const std::string& text) { return into(list.emplace_back(), parse)(text); };
}

inline auto flag(bool& field) {
  return into(field, [](std::string_view) { return Result<bool>(true); });
}

inline Result<std::string> any_name(const std::string& text) {
  if (text.empty()) {
    return Error{"it is empty; give a name"};
  }
  return text;
}

template <class Number = double>
auto number(double least, double most) {
  return [=](std::string_view text) -> Result<Number> {
    const auto value = parse_number(text, least, most);
    if (!value) {
      return value.error();
    }
    return static_cast<Number>(*value);
  };
}

inline auto count(std::uint32_t least, std::uint32_t most) {
  return [=](std::string_view text) { return parse_count(text, least, most); };
}

// `choices` must outlive the reader.
template <class Value, std::size_t Count>
auto one_of(const std::pair<std::string_view, Value> (&choices)[Count]) {
  return [&choices](const std::string& text) -> Result<Value> {
    std::vector<std::string> names;
    for (const auto& [name, value] : choices) {
      if (name == text) {
        return value;
      }
      names.emplace_back(name);
    }
    return Error{"'" + text + "' is not one of " + join(names)};
  };
}

}  // namespace mote::cli
