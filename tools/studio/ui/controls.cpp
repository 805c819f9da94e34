#include "ui/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <map>

namespace mote::studio {
namespace {

struct TypedText {
  std::string text;
  int frame = 0;
};

// What has been typed so far, by field. One may begin before another has ended.
std::map<ImGuiID, TypedText> typed_texts;

// A field that went away in the middle of its typing does not come back with it.
TypedText* typed_in(ImGuiID field) {
  const auto found = typed_texts.find(field);
  const bool is_live =
      found != typed_texts.end() && found->second.frame + 1 >= ImGui::GetFrameCount();
  return is_live ? &found->second : nullptr;
}

void draw_icon(Icon icon, ImVec2 center, ImU32 color) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float unit = 0.3f * ImGui::GetFontSize();
  const auto at = [&](float x, float y) { return center + ImVec2(x * unit, y * unit); };
  const auto line = [&](ImVec2 from, ImVec2 to) {
    draw.AddLine(from - ImVec2(0.5f, 0.5f), to - ImVec2(0.5f, 0.5f), color, unit / 3);
  };
  const auto arrow = [&](float base, float tip) {
    const float side = tip > base ? 1 : -1;
    draw.AddTriangleFilled(at(base, -side), at(tip, 0), at(base, side), color);
  };
  const auto bar = [&](float x) { draw.AddRectFilled(at(x - 0.25f, -1), at(x + 0.25f, 1), color); };
  switch (icon) {
    case Icon::Play:
      draw.AddTriangleFilled(at(-0.8f, -1.2f), at(1.3f, 0), at(-0.8f, 1.2f), color);
      break;
    case Icon::Pause:
      bar(-0.55f);
      bar(0.55f);
      break;
    case Icon::Start:
      bar(-1.3f);
      arrow(0.2f, -1.1f);
      arrow(1.5f, 0.2f);
      break;
    case Icon::Back:
      arrow(0.3f, -1.1f);
      bar(0.9f);
      break;
    case Icon::Forward:
      bar(-0.9f);
      arrow(-0.3f, 1.1f);
      break;
    case Icon::Plus:
      line(at(-1, 0), at(1, 0));
      line(at(0, -1), at(0, 1));
      break;
    case Icon::Cross:
      line(at(-0.7f, -0.7f), at(0.7f, 0.7f));
      line(at(-0.7f, 0.7f), at(0.7f, -0.7f));
      break;
    case Icon::Range:
      line(at(-1, 0), at(1, 0));
      line(at(-1, -0.7f), at(-1, 0.7f));
      line(at(1, -0.7f), at(1, 0.7f));
      break;
  }
}

}  // namespace

void put_text(std::string_view text, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(std::string(text).c_str());
  ImGui::PopStyleColor();
}

void put_wrapped(std::string_view text, ImU32 color) {
  ImGui::PushTextWrapPos();
  put_text(text, color);
  ImGui::PopTextWrapPos();
}

void put_heading(std::string_view text) {
  ImGui::Spacing();
  ImGui::PushFont(bold_font());
  put_text(text);
  ImGui::PopFont();
}

void draw_clipped(ImVec2 min, ImVec2 max, std::string_view text, ImU32 color, float align) {
  const std::string whole(text);
  const ImVec2 size = ImGui::CalcTextSize(whole.c_str());
  const ImVec2 room = max - min - size;
  const ImVec4 clip(min.x, min.y, max.x, max.y);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0,
                                      min + ImVec2(std::max(room.x * align, 0.0f), room.y / 2),
                                      ImGui::GetColorU32(color), whole.c_str(), nullptr, 0, &clip);
}

bool text_item(std::string_view text, bool is_selected, ImVec2 size) {
  ImGui::PushID(std::string(text).c_str());
  const bool is_chosen = ImGui::Selectable("##item", is_selected, 0, size);
  ImGui::PopID();
  draw_clipped(ImGui::GetItemRectMin() + ImVec2(em(0.3f), 0), ImGui::GetItemRectMax(), text,
               is_selected ? kAccent : kInk);
  return is_chosen;
}

void hint(std::string_view text) {
  static double moved = 0;
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || io.MouseWheel != 0 ||
      ImGui::IsAnyMouseDown()) {
    moved = ImGui::GetTime();
  }
  if (text.empty() || ImGui::GetTime() < moved + kHintDelay || ImGui::IsAnyItemActive() ||
      !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6f), em(0.45f)});
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  put_text(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

bool icon_button(const char* id, Icon icon, std::string_view help, bool is_quiet, ImU32 color) {
  const ImVec2 size(is_quiet ? em(1.2f) : em(1.8f), ImGui::GetFrameHeight());
  ImGui::PushID(id);
  ImGui::PushStyleColor(ImGuiCol_Button, is_quiet ? 0 : kRule);
  const bool is_pressed = ImGui::Button("", size);
  ImGui::PopStyleColor();
  ImGui::PopID();
  draw_icon(icon, ImGui::GetItemRectMin() + ImVec2(size.x / 2, size.y / 2),
            ImGui::GetColorU32(color));
  hint(help);
  return is_pressed;
}

bool toggle_button(const char* label, bool is_on, std::string_view help, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, is_on ? faded(kAccent, 0.22f) : faded(kRule, 0.55f));
  ImGui::PushStyleColor(ImGuiCol_Text, is_on ? kAccent : kFaintInk);
  const bool is_pressed = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(2);
  hint(help);
  return is_pressed;
}

void put_label(std::string_view label, float width, ImU32 color) {
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  draw_clipped(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), label, color);
  ImGui::SameLine();
}

bool text_field(const char* id, std::string& text, float width, const char* example) {
  const ImGuiID key = ImGui::GetID(id);
  const bool was_typing = typed_in(key) != nullptr;
  std::string now = was_typing ? typed_in(key)->text : text;
  ImGui::SetNextItemWidth(width);
  ImGui::InputTextWithHint(id, example, &now,
                           text.size() < 24 ? ImGuiInputTextFlags_AutoSelectAll : 0);
  if (ImGui::IsItemActive()) {
    typed_texts[key] = {now, ImGui::GetFrameCount()};
    return false;
  }
  typed_texts.erase(key);
  if (ImGui::CalcTextSize(now.c_str()).x > width) {
    hint(now);
  }
  const bool has_changed = was_typing && now != text;
  text = std::move(now);
  return has_changed;
}

bool is_opening() {
  static int opened = 0;
  opened = ImGui::IsWindowAppearing() ? ImGui::GetFrameCount() : opened;
  return ImGui::GetFrameCount() <= opened + 2;
}

bool close_popup() {
  const int count = GImGui->OpenPopupStack.Size;
  if (count > 0) {
    ImGui::ClosePopupToLevel(count - 1, true);
  }
  return count > 0;
}

bool is_escape_pressed() {
  return ImGui::IsKeyPressedMap(ImGuiKey_Escape, false);
}

bool is_enter_pressed() {
  return ImGui::IsKeyPressedMap(ImGuiKey_Enter, false) ||
         ImGui::IsKeyPressedMap(ImGuiKey_KeyPadEnter, false);
}

bool is_typing() {
  return GImGui->ActiveId != 0 && GImGui->InputTextState.ID == GImGui->ActiveId;
}

bool is_typing_in(const char* id) {
  const ImGuiID key = ImGui::GetID(id);
  return typed_in(key) != nullptr || GImGui->NavActivateInputId == key;
}

// SetKeyboardFocusHere takes two frames, and what is typed meanwhile is lost.
void start_typing_in(const char* id) {
  GImGui->NavActivateInputId = ImGui::GetID(id);
}

void end_typing() {
  ImGui::ClearActiveID();
}

}  // namespace mote::studio
