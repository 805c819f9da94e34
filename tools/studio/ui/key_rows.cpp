#include "ui/key_rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/key_values.h"
#include "ui/color_editor.h"
#include "ui/controls.h"
#include "ui/curve_editor.h"
#include "ui/number_editor.h"

namespace mote::studio {
namespace {

using Type = KeyInfo::Type;

// Labels end at one column, however far they are indented.
float label_width() {
  return std::max(em(8.3f) - ImGui::GetCursorPosX(), em(2));
}

// It leaves room for the button that removes the key.
float editor_width() {
  return std::max(ImGui::GetContentRegionAvail().x - em(1.35f), em(3));
}

bool remove_button(std::string_view help) {
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(1.2f));
  return icon_button("remove", Icon::Cross, help, true, faded(kFaintInk, 0.7f));
}

bool edit_flag(Value& value) {
  bool is_on = !value.is_null() && value.flag() != false;
  if (!ImGui::Checkbox("##flag", &is_on)) {
    return false;
  }
  value = Value::of_flag(is_on);
  return true;
}

bool edit_word(const KeyInfo& key, Value& value, float width, FileRequest& file) {
  const ImGuiID id = ImGui::GetID("word");
  if (file.asker == id && file.answer) {
    value = Value::of_text(*std::exchange(file.answer, std::nullopt));
    return true;
  }
  const std::string old = value.text;
  ImGui::SetNextItemWidth(width);
  if (ImGui::BeginCombo("##word", old.c_str(), ImGuiComboFlags_HeightLarge)) {
    if (key.type != Type::Word && text_item("Choose a file...", false)) {
      file = {id, &key};
    }
    for (const std::string_view word : key.words) {
      value = text_item(word, word == old) ? Value::of_text(word) : value;
    }
    ImGui::EndCombo();
  }
  return value.text != old;
}

bool edit_text(Value& value, float width) {
  std::string text = value.text;
  if (!text_field("##text", text, width)) {
    return false;
  }
  value = text.empty() ? Value() : Value::of_text(text);
  return true;
}

bool edit_colors(Value& colors, bool is_srgb, float width) {
  if (colors.items.empty() || colors.items[0].number()) {
    return edit_as_text(colors, width);
  }
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float each = (width - em(1.2f)) / static_cast<float>(colors.items.size()) - gap;
  bool has_changed = false;
  std::size_t unwanted = colors.items.size();
  for (std::size_t index = 0; index < colors.items.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    has_changed |= edit_color(colors.items[index], is_srgb, std::max(each, 2.0f));
    unwanted = ImGui::IsItemClicked(ImGuiMouseButton_Right) ? index : unwanted;
    ImGui::PopID();
    ImGui::SameLine();
  }
  if (icon_button("add", Icon::Plus, "Add a colour. Right-click one to remove it.", true)) {
    colors.items.push_back(colors.items.back());
    return true;
  }
  if (unwanted < colors.items.size() && colors.items.size() > 1) {
    colors.erase(std::to_string(unwanted));
    return true;
  }
  return has_changed;
}

bool edit_in_line(const KeyInfo& key, Value& value, const RowContext& context) {
  const float width = editor_width();
  switch (key.type) {
    case Type::Flag:
      return edit_flag(value);
    case Type::Text:
      return edit_text(value, width);
    case Type::Word:
    case Type::Image:
    case Type::Mesh:
    case Type::Field:
      return edit_word(key, value, width, context.file);
    case Type::Number:
      return edit_number_or_range(key, value, width);
    case Type::NumberOrVector:
      return value.items.size() == 3 ? edit_numbers(key, value, width)
                                     : edit_number_or_range(key, value, width);
    case Type::Vector:
    case Type::Pair:
    case Type::Box:
      return value.is_map() ? edit_as_text(value, width) : edit_numbers(key, value, width);
    case Type::Color:
      return edit_color(value, has_srgb_lists(key, context.kind), width);
    case Type::Colors:
      return edit_colors(value, has_srgb_lists(key, context.kind), width);
    case Type::Curve:
    case Type::ColorCurve:
      return edit_curve(key, context.kind, value, width);
    case Type::Map:
      if (key.takes_flag) {
        return edit_flag(value);
      }
      break;
    case Type::Layers:
      put_label(fmt::format("{} in the timeline", value.items.size()), width, kFaintInk);
      return false;
    case Type::Maps:
    case Type::Parameters:
    case Type::Formulas:
      break;
  }
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  return false;
}

bool edit_members(const KeyInfo& key, Value& map, const RowContext& context) {
  bool has_changed = false;
  for (const KeyInfo& inner : key.keys) {
    Value member = map[inner.name];
    if (edit_key_row(inner, member, context)) {
      member.is_null() ? map.erase(inner.name) : static_cast<void>(map.reach(inner.name) = member);
      has_changed = true;
    }
  }
  return has_changed;
}

bool edit_maps(const KeyInfo& key, Value& list, const RowContext& context) {
  bool has_changed = false;
  std::size_t unwanted = list.items.size();
  for (std::size_t index = 0; index < list.items.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    put_label(fmt::format("{} of {}", index + 1, list.items.size()), label_width(), kFaintInk);
    unwanted = remove_button("Remove this one") ? index : unwanted;
    has_changed |= edit_members(key, list.items[index], context);
    ImGui::PopID();
  }
  if (unwanted < list.items.size()) {
    list.erase(std::to_string(unwanted));
    list = list.items.empty() ? Value() : list;
    return true;
  }
  if (toggle_button("Add another", false, "") && list.is_list()) {
    list.items.push_back(starter_value(key, context.kind).items.front());
    return true;
  }
  return has_changed;
}

bool edit_named_values(Value& map) {
  const KeyInfo any{.min = -HUGE_VAL, .max = HUGE_VAL, .plain = true};
  const Value old = map;
  for (const std::string& name : old.keys) {
    Value value = old[name];
    ImGui::PushID(name.c_str());
    put_label(name, label_width());
    if (edit_numbers(any, value, editor_width()) && !value.is_null()) {
      map.reach(name) = value;
    }
    if (remove_button("Remove this name")) {
      map.erase(name);
    }
    ImGui::PopID();
  }
  put_label("", label_width());
  if (std::string name;
      text_field("##new", name, editor_width(), "Name another") && map[name].is_null()) {
    map.reach(name) = Value::of_number(1);
  }
  map = map.keys.empty() && !old.keys.empty() ? Value() : map;
  return map != old;
}

// The rows under that of a map or a list.
bool edit_below(const KeyInfo& key, Value& value, const RowContext& context) {
  if (key.type == Type::Maps || key.type == Type::Parameters || key.type == Type::Formulas) {
    return key.type == Type::Maps ? edit_maps(key, value, context) : edit_named_values(value);
  }
  Value map = key.type == Type::Map ? full_form(key, value) : Value();
  if (map.is_null() || !edit_members(key, map, context)) {
    return false;
  }
  value = same_form(key, map, value);
  return true;
}

bool edit_label(const KeyInfo& key, Value& value, bool is_written, std::size_t kind) {
  put_label(key.name, label_width(), is_written ? kInk : kFaintInk);
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
    hint(describe_key(key, kind) + "\nRight-click to type its whole value.");
  }
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    ImGui::OpenPopup("as text");
  }
  bool has_changed = false;
  if (ImGui::BeginPopup("as text")) {
    type_in_next_editor(is_opening());
    has_changed = edit_as_text(value, em(26));
    if (has_changed) {
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }
  return has_changed;
}

}  // namespace

bool edit_key_row(const KeyInfo& key, Value& value, const RowContext& context) {
  const bool is_written = !value.is_null();
  Value shown = is_written ? value : default_value(key, context.kind);
  ImGui::PushID(&key);
  bool has_changed = edit_label(key, shown, is_written, context.kind);
  ImGui::PushStyleColor(ImGuiCol_Text, is_written ? kInk : kFaintInk);
  const bool is_chosen = key.type == Type::Flag || key.type == Type::Text || !key.words.empty() ||
                         key.type == Type::Field;
  if (!shown.is_null() || (is_chosen && key.type != Type::Curve && key.type != Type::ColorCurve)) {
    has_changed |= edit_in_line(key, shown, context);
  } else if (toggle_button("Add", false, "", em(3.5f))) {
    shown = starter_value(key, context.kind);
    has_changed = true;
  }
  ImGui::PopStyleColor();
  type_in_next_editor(false);
  if (!is_written) {
    ImGui::SameLine();
    ImGui::NewLine();
  } else if (remove_button(key.defaults[context.kind].empty() ? "Remove it"
                                                              : "Go back to its default")) {
    shown = Value();
    has_changed = true;
  }
  if (!shown.is_null()) {
    ImGui::Indent();
    has_changed |= edit_below(key, shown, context);
    ImGui::Unindent();
  }
  ImGui::PopID();
  if (has_changed) {
    value = std::move(shown);
  }
  return has_changed;
}

std::string describe_key(const KeyInfo& key, std::size_t kind) {
  std::string text(key.help);
  if (!key.unit.empty()) {
    text += fmt::format("\nUnit: {}", key.unit);
  }
  if (std::isfinite(key.max)) {
    text += fmt::format("\nRange: {} to {}", key.min, key.max);
  } else if (std::isfinite(key.min)) {
    text += fmt::format("\nRange: {} {}", key.above_min ? "above" : "at least", key.min);
  }
  return key.defaults[kind].empty() ? text : text + "\nDefault: " + key.defaults[kind];
}

}  // namespace mote::studio
