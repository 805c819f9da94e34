#include "ui/number_editor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/curves.h"
#include "model/key_values.h"
#include "model/rounding.h"
#include "text/spelling.h"
#include "ui/controls.h"

namespace mote::studio {
namespace {

constexpr const char* kTypedId = "##typed";

bool next_editor_types = false;

// Of the field that is held.
struct NumberDrag {
  double exact = 0;
  double least_size = 1;  // below it, a pixel is worth no less
  bool has_moved = false;
} number_drag;

bool is_range(const Value& value) {
  return value.is_list() && middle_of(value);
}

bool has_short_scale(const KeyInfo& key) {
  return key.max - key.min <= 180;
}

// A pixel is worth a hundredth of the number, so small radii and large rates are both in reach.
double dragged(const KeyInfo& key, float pixels) {
  double step = std::max(std::abs(number_drag.exact), number_drag.least_size) / 100;
  step = key.max - key.min <= 4 ? (key.max - key.min) / 200 : step;
  step = std::max(step, key.whole ? 0.1 : 0) * (ImGui::GetIO().KeyShift ? 0.1 : 1);
  const double least = key.above_min ? key.min + 0.001 : std::max(key.min, -1e6);
  const double most = std::min(key.max, 1e6);
  number_drag.exact = std::clamp(number_drag.exact + step * pixels, least, most);
  const double grain = key.whole ? std::max(step, 1.0) : 2 * step;
  return std::clamp(round_to(number_drag.exact, grain), least, most);
}

void draw_number(const KeyInfo& key, const Value& value, bool shows_unit) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const ImGuiStyle& style = ImGui::GetStyle();
  const bool is_hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  draw.AddRectFilled(min, max,
                     ImGui::GetColorU32(is_hot ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg),
                     style.FrameRounding);
  if (has_short_scale(key) && *value.number() > key.min) {
    const double share = std::min((*value.number() - key.min) / (key.max - key.min), 1.0);
    draw.AddRectFilled(min, {min.x + (max.x - min.x) * static_cast<float>(share), max.y},
                       faded(kAccent, 0.16f), style.FrameRounding);
  }
  const ImVec2 inset(style.FramePadding.x, 0);
  const std::string text = value.text.size() > 8 && !key.whole
                               ? Value::of_number(round_to(*value.number(), 1e-4)).text
                               : value.text;
  draw_clipped(min + inset, max, text, ImGui::GetColorU32(ImGuiCol_Text));
  const std::string both = text + "  " + std::string(key.unit);
  if (shows_unit && ImGui::CalcTextSize(both.c_str()).x + 2 * inset.x < max.x - min.x) {
    draw_clipped(min, max - inset, key.unit, faded(kFaintInk, 0.7f), 1);
  }
  if (is_hot) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  }
}

bool edit_one_number(const KeyInfo& key, Value& value, float width, bool shows_unit) {
  if (next_editor_types || !value.number() || is_typing_in(kTypedId)) {
    return edit_as_text(value, width);
  }
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool is_released = ImGui::InvisibleButton("drag", {width, ImGui::GetFrameHeight()});
  if (ImGui::IsItemActivated()) {
    const double size = std::abs(*value.number());
    number_drag = {*value.number(), key.min < 0 || size == 0 ? 1 : std::min(size, 1.0)};
  }
  if (is_released && !number_drag.has_moved) {
    ImGui::SetCursorScreenPos(corner);
    next_editor_types = true;
    return edit_as_text(value, width);
  }
  const Value old = value;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2f)) &&
      ImGui::GetIO().MouseDelta.x != 0) {
    number_drag.has_moved = true;
    value = Value::of_number(dragged(key, ImGui::GetIO().MouseDelta.x * 15 / em()));
  }
  draw_number(key, value, shows_unit);
  return value != old;
}

float share_of(float width, std::size_t parts) {
  const auto count = static_cast<float>(parts);
  return std::max(std::floor((width - ImGui::GetStyle().ItemSpacing.x * (count - 1)) / count),
                  1.0f);
}

// One end pushes the other. What is typed in place of a number takes the place of the range.
bool edit_range(const KeyInfo& key, Value& range, float width) {
  std::optional<Value> changed;
  for (const int end : {0, 1}) {
    Value number = range.items[end];
    ImGui::PushID(end);
    const bool is_edited = edit_one_number(key, number, share_of(width, 2), end == 1);
    ImGui::PopID();
    if (end == 0) {
      ImGui::SameLine();
    }
    if (is_edited && number.number()) {
      const Value& other = range.items[1 - end];
      const bool is_past =
          end == 0 ? number.number() > other.number() : number.number() < other.number();
      changed = Value::of_list({is_past ? number : other, is_past ? number : other});
      changed->items[end] = number;
    } else if (is_edited) {
      changed = number.is_null() ? range.items[1 - end] : number;
    }
  }
  range = changed.value_or(range);
  return changed.has_value();
}

Value toggled_range(const KeyInfo& key, const Value& value) {
  const double middle = *middle_of(value);
  const double reach = middle == 0 ? 0.5 : std::abs(middle) / 4;
  const auto near = [&](double number) {
    const double grain = key.whole ? 1 : reach / 10;
    return Value::of_number(std::clamp(round_to(number, grain), key.min, key.max));
  };
  return value.is_list() ? near(middle)
                         : Value::of_list({near(middle - reach), near(middle + reach)});
}

}  // namespace

bool edit_number(const KeyInfo& key, Value& value, float width) {
  return is_range(value) && !next_editor_types && !is_typing_in(kTypedId)
             ? edit_range(key, value, width)
             : edit_one_number(key, value, std::max(width, 1.0f), true);
}

bool edit_number_or_range(const KeyInfo& key, Value& value, float width) {
  if (key.plain || !middle_of(value)) {
    return edit_number(key, value, width);
  }
  const bool was_range = value.is_list();
  const bool has_changed = edit_number(key, value, width - em(1.2f) - em(0.15f));
  ImGui::SameLine(0, em(0.15f));
  if (icon_button("range", Icon::Range,
                  was_range ? "Make it one number" : "Make it a range, random for each particle",
                  true, was_range ? kAccent : faded(kFaintInk, 0.7f)) &&
      middle_of(value)) {
    value = toggled_range(key, value);
    return true;
  }
  return has_changed;
}

bool edit_numbers(const KeyInfo& key, Value& value, float width) {
  if (value.items.empty() || value.items.size() > 4 || next_editor_types ||
      is_typing_in(kTypedId)) {
    return edit_one_number(key, value, width, true);
  }
  bool has_changed = false;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    if (index > 0) {
      ImGui::SameLine();
    }
    Value part = value.items[index];
    ImGui::PushID(static_cast<int>(index));
    if (edit_one_number(key, part, share_of(width, value.items.size()), false)) {
      value.items[index] = part.is_null() ? Value::of_number(0) : part;
      has_changed = true;
    }
    ImGui::PopID();
  }
  return has_changed;
}

bool edit_as_text(Value& value, float width) {
  if (std::exchange(next_editor_types, false)) {
    start_typing_in(kTypedId);
  }
  std::string text = value.is_scalar() || value.is_null() ? value.text : spell(value);
  if (!text_field(kTypedId, text, width)) {
    return false;
  }
  value = typed_value(text);
  return true;
}

void type_in_next_editor(bool wanted) {
  next_editor_types = wanted;
}

}  // namespace mote::studio
