#include "format/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "description/keys.h"
#include "format/quoting.h"

namespace mote::format {
namespace {

using namespace description;
using Texts = std::vector<std::string>;

constexpr std::size_t kLineWidth = 100;

std::string joined(const Texts& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

std::string list_of(const Texts& items) {
  return "[" + joined(items, ", ") + "]";
}

std::string map_of(const Texts& members) {
  return "{" + joined(members, ", ") + "}";
}

std::string written_number(double number) {
  return with_point(fmt::format("{}", number));
}

std::string hex_byte(const Number& channel) {
  return fmt::format("{:02x}", std::lround(std::get<Range>(channel).min * 255));
}

std::vector<Record> records_of(const std::vector<Layer>& layers) {
  std::vector<Record> records;
  records.reserve(layers.size());
  for (const Layer& layer : layers) {
    records.push_back(load_record(layer_keys(), &layer));
  }
  return records;
}

// Has a call for each alternative of `Value`.
struct ValueWriter {
  const Key& key;
  Layout layout = Layout::Brackets;

  ValueWriter inside() const { return {key}; }

  std::string operator()(bool flag) const { return flag ? "true" : "false"; }
  std::string operator()(double number) const { return written_number(number); }
  std::string operator()(const std::string& text) const { return to_scalar(text, layout); }
  std::string operator()(Word word) const { return std::string(key.words[word.index]); }
  std::string operator()(const Expression& expression) const { return (*this)(expression.text); }
  std::string operator()(const Number& number) const { return std::visit(*this, number); }
  std::string operator()(const Vector& vector) const { return std::visit(*this, vector); }
  std::string operator()(const Components& components) const { return list_of(items(components)); }
  std::string operator()(const std::vector<Color>& colors) const { return list_of(items(colors)); }

  std::string operator()(Range range) const {
    return range.min == range.max ? (*this)(range.min)
                                  : list_of({(*this)(range.min), (*this)(range.max)});
  }

  std::string operator()(const Color& color) const {
    const auto* rgb = std::get_if<Components>(&color.rgb);
    if (rgb == nullptr) {
      return (*this)(color.rgb);
    }
    const bool opaque = color.alpha == Number(Range{1, 1});
    if (color.hex) {
      return fmt::format("\"#{}{}{}{}\"", hex_byte((*rgb)[0]), hex_byte((*rgb)[1]),
                         hex_byte((*rgb)[2]), opaque ? "" : hex_byte(color.alpha));
    }
    Texts channels = items(*rgb);
    if (!opaque) {
      channels.push_back(inside()(color.alpha));
    }
    return list_of(channels);
  }

  template <class T>
  std::string operator()(const Curve<T>& curve) const {
    return list_of(keys_of(curve));
  }

  template <std::size_t Count>
  std::string operator()(const std::array<double, Count>& numbers) const {
    const bool is_one =
        Count == 2 && key.short_form == ShortForm::OneForAll && numbers[0] == numbers[1];
    return is_one ? (*this)(numbers[0]) : list_of(items(numbers));
  }

  std::string operator()(const Bounds3& box) const {
    return map_of({"min: " + (*this)(box.min), "max: " + (*this)(box.max)});
  }

  template <class Data>
  std::string operator()(const AssetFile<Data>& file) const {
    return (*this)(file.path);
  }

  std::string operator()(const std::vector<Record>& list) const { return list_of(items(list)); }

  std::string operator()(const std::vector<Layer>& layers) const {
    const Key layer_key{.keys = layer_keys()};
    return ValueWriter{layer_key}(records_of(layers));
  }

  std::string operator()(const Formula& formula) const {
    return (*this)(formula.name) + ": " + (*this)(formula.value);
  }
  std::string operator()(const std::vector<Formula>& list) const { return map_of(items(list)); }

  std::string operator()(const Record& record) const {
    if (key.is_switch() && (!record.enabled || record.entries.empty())) {
      return (*this)(record.enabled);
    }
    Texts members;
    Texts values;
    for (const Entry& entry : record.entries) {
      values.push_back(std::visit(ValueWriter{*entry.key}, entry.value));
      members.push_back(fmt::format("{}: {}", entry.key->name, values.back()));
    }
    const bool only_first = values.size() == 1 && record.entries[0].key == key.keys.begin();
    const bool all_same = values.size() > 1 && values == Texts(values.size(), values[0]);
    const bool is_short = (key.stands_for_first_key() && only_first) ||
                          (key.short_form == ShortForm::EveryKey && all_same);
    return is_short ? values[0] : map_of(members);
  }

  template <class List>
  Texts items(const List& list) const {
    Texts texts;
    for (const auto& item : list) {
      texts.push_back(inside()(item));
    }
    return texts;
  }

  template <class T>
  Texts keys_of(const Curve<T>& curve) const {
    Texts texts;
    for (const CurveKey<T>& point : curve.keys) {
      const std::string value = inside()(point.value);
      Texts members = {"at: " + (*this)(point.at), "value: " + value};
      if (point.ease != Ease::Linear) {
        members.push_back(
            fmt::format("ease: {}", kEaseWords[static_cast<std::size_t>(point.ease)]));
      }
      texts.push_back(curve.even ? value : map_of(members));
    }
    return texts;
  }
};

std::string new_line(std::size_t indent) {
  return "\n" + std::string(indent, ' ');
}

bool has_layers(const Record& record) {
  return std::ranges::any_of(
      record.entries, [](const Entry& entry) { return entry.key->field.type == KeyType::Layers; });
}

// The items of a list that may be too long for a line.
Texts long_items(const Entry& entry) {
  const ValueWriter writer{*entry.key};
  if (const auto* numbers = std::get_if<Curve<Number>>(&entry.value)) {
    return writer.keys_of(*numbers);
  }
  if (const auto* colors = std::get_if<Curve<Color>>(&entry.value)) {
    return writer.keys_of(*colors);
  }
  const auto* maps = std::get_if<std::vector<Record>>(&entry.value);
  return maps != nullptr ? writer.items(*maps) : Texts();
}

// In these two, the first line is not indented: it goes on from what is before it.
std::string write_block(const Record& record, std::size_t indent);

std::string write_entry(const Entry& entry, std::size_t indent) {
  const std::string_view name = entry.key->name;
  if (const auto* event = std::get_if<Record>(&entry.value);
      event != nullptr && has_layers(*event)) {
    return fmt::format("{}:{}{}", name, new_line(indent + 2), write_block(*event, indent + 2));
  }
  if (const auto* formulas = std::get_if<std::vector<Formula>>(&entry.value)) {
    std::string text = fmt::format("{}:", name);
    for (const Formula& formula : *formulas) {
      text += new_line(indent + 2) + ValueWriter{*entry.key, Layout::Block}(formula);
    }
    return text;
  }
  Texts items;
  if (const auto* layers = std::get_if<std::vector<Layer>>(&entry.value)) {
    for (const Record& layer : records_of(*layers)) {
      items.push_back(write_block(layer, indent + 4));
    }
  } else {
    std::string line = fmt::format("{}: {}", name, write_value(*entry.key, entry.value));
    items = long_items(entry);
    if (items.empty() || indent + line.size() <= kLineWidth) {
      return line;
    }
  }
  const std::string bullet = new_line(indent + 2) + "- ";
  return fmt::format("{}:{}{}", name, bullet, joined(items, bullet));
}

std::string write_block(const Record& record, std::size_t indent) {
  Texts lines;
  for (const Entry& entry : record.entries) {
    lines.push_back(write_entry(entry, indent));
  }
  return joined(lines, new_line(indent));
}

std::string write_parameters(const std::vector<Parameter>& parameters) {
  Texts members;
  for (const Parameter& parameter : parameters) {
    const auto [x, y, z] = parameter.value;
    const std::string name = to_scalar(parameter.name, Layout::Brackets);
    const Texts numbers = {written_number(x), written_number(y), written_number(z)};
    members.push_back(fmt::format(
        "{}: {}", name, parameter.type == ValueType::Number ? numbers[0] : list_of(numbers)));
  }
  return map_of(members);
}

std::string write_effect(const Effect& effect) {
  std::string text = to_scalar(effect.name, Layout::Block) + ":\n";
  for (const Entry& entry : load_record(effect_keys(), &effect).entries) {
    if (entry.key->field.type == KeyType::Layers && !effect.parameters.empty()) {
      text += fmt::format("  parameters: {}\n", write_parameters(effect.parameters));
    }
    text += fmt::format("  {}\n", write_entry(entry, 2));
  }
  return text;
}

}  // namespace

std::string write_effects(std::span<const Effect* const> effects) {
  Texts texts;
  for (const Effect* effect : effects) {
    texts.push_back(write_effect(*effect));
  }
  return joined(texts, "\n");
}

std::string write_value(const Key& key, const Value& value) {
  return std::visit(ValueWriter{key, Layout::Block}, value);
}

}  // namespace mote::format
