#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/key_values.h"
#include "model/rounding.h"
#include "ui/controls.h"
#include "ui/desk.h"

namespace mote::studio {
namespace {

// By kind, and round again.
constexpr ImU32 kKindColors[] = {
    IM_COL32(160, 170, 190, 255), IM_COL32(255, 196, 80, 255),  IM_COL32(255, 130, 80, 255),
    IM_COL32(140, 205, 110, 255), IM_COL32(90, 200, 220, 255),  IM_COL32(235, 130, 170, 255),
    IM_COL32(190, 155, 120, 255), IM_COL32(170, 140, 255, 255), IM_COL32(110, 160, 255, 255),
    IM_COL32(150, 160, 110, 255), IM_COL32(100, 200, 180, 255), IM_COL32(245, 235, 150, 255)};

// The timeline grows as a bar is dragged, and the drag keeps the scale that it began with.
struct HeldBar {
  double delay = 0;
  double seconds_per_pixel = 0;
} held_bar;

// Between seconds and the screen's x.
struct TimeScale {
  double begin = 0;
  double length = 1;
  float left = 0;
  float width = 1;

  float x_of(double time) const {
    return left + width * static_cast<float>((time - begin) / length);
  }
  double seconds_in(float pixels) const { return pixels / width * length; }
};

void draw_layer_buttons(Desk& desk) {
  Editor& editor = desk.session.editor();
  ImGui::BeginDisabled(desk.session.is_browsing() || !editor.is_editable());
  if (toggle_button("Add layer", true, "A") || std::exchange(desk.wants_add_layer, false)) {
    ImGui::OpenPopup("kinds");
  }
  if (ImGui::BeginPopup("kinds")) {
    for (const KindInfo& kind : layer_kinds()) {
      if (text_item(kind.name, false, {em(7), 0})) {
        desk.report(editor.add_layer(kind.name));
      }
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  if (ImGui::Button("Copy")) {
    desk.report(editor.copy_layer());
  }
  hint("Copy the selected layer (Ctrl+D)");
  ImGui::SameLine();
  if (ImGui::Button("Remove")) {
    desk.report(editor.remove_layer());
  }
  hint("Remove the selected layer (Delete)");
  ImGui::EndDisabled();
}

std::string speed_text(float speed) {
  return speed < 1 ? fmt::format("1/{:g} speed", 1 / speed) : fmt::format("{:g}× speed", speed);
}

void draw_transport(Transport& transport) {
  if (icon_button("start", Icon::Start, "Go to the start (Home)")) {
    transport.restart();
  }
  ImGui::SameLine();
  if (icon_button("back", Icon::Back, "Step back (Left)")) {
    transport.step(-1);
  }
  ImGui::SameLine();
  if (icon_button("play", transport.is_playing() ? Icon::Pause : Icon::Play,
                  "Play or pause (Space)", false, kAccent)) {
    transport.toggle_play();
  }
  ImGui::SameLine();
  if (icon_button("on", Icon::Forward, "Step on (Right)")) {
    transport.step(1);
  }
  ImGui::SameLine(0, em(0.7f));
  put_label(fmt::format("{:.2f} s", transport.time()), em(3.8f));
  ImGui::SetNextItemWidth(em(7.5f));
  if (ImGui::BeginCombo("##speed", speed_text(transport.speed).c_str())) {
    for (const float speed : {2.0f, 1.0f, 0.5f, 0.25f, 0.125f, 0.0625f}) {
      transport.speed =
          text_item(speed_text(speed), speed == transport.speed) ? speed : transport.speed;
    }
    ImGui::EndCombo();
  }
}

void draw_effect_choice(Session& session) {
  Editor& editor = session.shown();
  const std::vector<std::string> names = editor.effect_names();
  if (names.size() < 2 || session.shows_all()) {
    return;
  }
  ImGui::SameLine(0, em());
  ImGui::SetNextItemWidth(em(11));
  if (ImGui::BeginCombo("##effect", ("Effect: " + editor.effect_name()).c_str())) {
    for (const std::string& name : names) {
      if (text_item(name, name == editor.effect_name())) {
        editor.show_effect(name);
        session.transport.restart();
        session.frame();
      }
    }
    ImGui::EndCombo();
  }
}

void draw_ruler(Transport& transport, const TimeScale& scale) {
  ImGui::InvisibleButton("ruler", {scale.width, ImGui::GetFrameHeight()});
  if (ImGui::IsItemActive()) {
    const double along = scale.seconds_in(ImGui::GetMousePos().x - scale.left);
    transport.scrub_to(scale.begin + std::clamp(along, 0.0, scale.length));
  }
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  draw.AddRectFilled(min, max, ImGui::GetColorU32(ImGuiCol_Header),
                     ImGui::GetStyle().FrameRounding);
  double gap = 0.1;
  for (const double wider : {0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0}) {
    gap = gap < scale.seconds_in(em(3.5f)) ? wider : gap;
  }
  for (double mark = std::ceil(scale.begin / gap); mark * gap < scale.begin + scale.length;
       ++mark) {
    const float x = std::round(scale.x_of(mark * gap));
    draw.AddLine({x, min.y + em(0.7f)}, {x, max.y}, kFaintInk);
    draw_clipped({x + em(0.3f), min.y}, max, fmt::format("{:g}", mark * gap), kFaintInk);
  }
}

// The bar runs over the time in which the layer has particles, and its height is how many.
void draw_bar(const std::vector<float>& alive, bool goes_on, const TimeScale& scale, ImU32 color) {
  const auto first = std::ranges::find_if(alive, [](float count) { return count > 0; });
  if (first == alive.end()) {
    return;
  }
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float top = ImGui::GetItemRectMin().y + em(0.12f);
  const float bottom = ImGui::GetItemRectMax().y - em(0.12f);
  const float peak = std::ranges::max(alive);
  const auto samples = static_cast<std::size_t>(scale.length / Chart::kInterval);
  const auto x_of = [&](std::size_t sample) {
    return std::round(scale.x_of(scale.begin + static_cast<double>(sample) * Chart::kInterval));
  };
  for (std::size_t sample = 0; sample < samples; ++sample) {
    // Past the chart, one that goes on is taken to repeat the chart's second half.
    std::size_t index = sample + static_cast<std::size_t>(scale.begin / Chart::kInterval);
    if (goes_on && index >= alive.size()) {
      index = alive.size() - 1 - index % (alive.size() / 2 + 1) % alive.size();
    }
    if (index < alive.size() && alive[index] > 0) {
      const float level = bottom - (bottom - top) * alive[index] / peak;
      draw.AddRectFilled({x_of(sample), top}, {x_of(sample + 1), bottom}, faded(color, 0.2f));
      draw.AddRectFilled({x_of(sample), level}, {x_of(sample + 1), bottom}, faded(color, 0.55f));
    }
  }
  if (ImGui::IsItemHovered()) {
    hint(fmt::format("At most {:.0f} alive. Drag to change its delay.", peak));
  }
}

void drag_delay(Desk& desk, const LayerEntry& layer, const TimeScale& scale) {
  Editor& editor = desk.session.shown();
  const Value& delay = editor.effect().at(layer.path)["delay"];
  if (ImGui::IsItemActivated()) {
    editor.select(layer.path);
    held_bar = {delay.number().value_or(0), scale.seconds_in(1)};
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
      !desk.session.is_browsing() && (delay.is_null() || delay.number())) {
    const double moved = held_bar.delay + held_bar.seconds_per_pixel * ImGui::GetMouseDragDelta().x;
    const double seconds = std::max(round_to(moved, 0.01), 0.0);
    desk.report(
        editor.set(layer.path / "delay", seconds > 0 ? Value::of_number(seconds) : Value()));
  }
}

// The row under the mouse takes the place of the one that is dragged by its name.
void drag_order(Desk& desk, const LayerEntry& layer, bool is_dragging) {
  Editor& editor = desk.session.shown();
  const float y = ImGui::GetMousePos().y;
  const LayerEntry* held = editor.selected_layer();
  if (is_dragging && !desk.session.is_browsing() && held != nullptr && held->path != layer.path &&
      held->list() == layer.list() && y >= ImGui::GetItemRectMin().y &&
      y < ImGui::GetItemRectMax().y) {
    desk.report(editor.move_layer(layer.index()));
  }
}

void draw_mute_and_solo(Editor& editor, const std::string& layer) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::SameLine(0, 0);
  if (toggle_button("M", editor.is_muted(layer), "Mute (M)", em(1.4f))) {
    editor.toggle_mute(layer);
  }
  ImGui::SameLine(0, em(0.1f));
  if (toggle_button("S", editor.is_solo(layer), "Solo (S)", em(1.4f))) {
    editor.toggle_solo(layer);
  }
  ImGui::PopStyleVar();
}

// It gives whether the name is being dragged.
bool draw_layer_row(Desk& desk, const LayerEntry& layer, const TimeScale& scale,
                    bool is_reordering) {
  Editor& editor = desk.session.shown();
  const float height = ImGui::GetFrameHeight();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImU32 color = kKindColors[kind_of(editor.effect().at(layer.path)) % std::size(kKindColors)];
  const bool is_selected = editor.selection() == layer.path;
  const bool is_heard = layer.depth > 0 || editor.is_heard(layer.name);
  ImGui::InvisibleButton("name", {scale.left - corner.x - em(3.3f), height});
  if (ImGui::IsItemActivated()) {
    editor.select(layer.path);
  }
  const bool is_dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left);
  drag_order(desk, layer, is_reordering);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (is_selected || ImGui::IsItemHovered()) {
    draw.AddRectFilled(corner, {scale.left + scale.width, corner.y + height},
                       faded(kRule, is_selected ? 0.9f : 0.4f), ImGui::GetStyle().FrameRounding);
  }
  const ImVec2 start = corner + ImVec2(em(0.7f + 0.9f * static_cast<float>(layer.depth)), 0);
  draw.AddCircleFilled(start + ImVec2(0, height / 2), em(0.25f), faded(color, is_heard ? 1 : 0.3f));
  draw_clipped(start + ImVec2(em(0.6f), 0), ImGui::GetItemRectMax(), layer.name,
               is_heard ? (is_selected ? kAccent : kInk) : faded(kFaintInk, 0.6f));
  if (layer.depth == 0) {
    draw_mute_and_solo(editor, layer.name);
  } else {
    hint("Played by " + layer.scope.substr(1));
  }
  ImGui::SetCursorScreenPos({scale.left, corner.y});
  ImGui::InvisibleButton("bar", {scale.width, height});
  drag_delay(desk, layer, scale);
  const Chart& chart = desk.session.chart();
  const Value& nested = editor.effect().at(layer.path)["play"];
  const auto alive = chart.alive.find(
      nested.is_null() ? editor.effect_name() + layer.scope + "/" + layer.name : nested.text);
  if (alive != chart.alive.end()) {
    draw_bar(alive->second, !chart.wraps, scale, color);
  }
  return is_dragged;
}

void draw_playhead(const Transport& transport, const TimeScale& scale, float top, float bottom) {
  const float x = std::round(std::min(scale.x_of(transport.time()), scale.left + scale.width));
  ImGui::GetWindowDrawList()->AddRectFilled({x - em(0.06f), top}, {x + em(0.06f), bottom}, kAccent);
}

void draw_layer_rows(Desk& desk, const TimeScale& scale) {
  static bool is_reordering = false;
  static Path last_selection;
  Editor& editor = desk.session.shown();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.1f)});
  bool is_dragging = false;
  // A copy, since an edit lists them again.
  const std::vector<LayerEntry> layers = editor.layers();
  for (std::size_t row = 0; row < layers.size(); ++row) {
    ImGui::PushID(static_cast<int>(row));
    is_dragging |= draw_layer_row(desk, layers[row], scale, is_reordering);
    ImGui::PopID();
    if (layers[row].path == editor.selection() &&
        std::exchange(last_selection, editor.selection()) != editor.selection() &&
        !(ImGui::IsRectVisible(ImGui::GetItemRectMin(), ImGui::GetItemRectMin() + ImVec2(1, 1)) &&
          ImGui::IsRectVisible(ImGui::GetItemRectMax() - ImVec2(1, 1), ImGui::GetItemRectMax()))) {
      ImGui::SetScrollHereY();
    }
  }
  is_reordering = is_dragging;
  ImGui::PopStyleVar();
}

}  // namespace

void draw_timeline(Desk& desk) {
  Session& session = desk.session;
  Transport& transport = session.transport;
  const float names = em(14);
  const float left = ImGui::GetCursorScreenPos().x + names;
  const TimeScale scale{transport.page_start(), transport.length(), left,
                        std::max(ImGui::GetContentRegionAvail().x - names - em(), em())};
  draw_layer_buttons(desk);
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + names);
  draw_transport(transport);
  draw_effect_choice(session);

  Editor& editor = session.shown();
  ImGui::PushFont(bold_font());
  if (text_item(session.shows_all() ? "All the built-ins" : editor.effect_name(),
                editor.selection().empty(), {names - em(0.7f), ImGui::GetFrameHeight()})) {
    editor.select({});
  }
  ImGui::PopFont();
  hint("The effect's own keys");
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + names);
  draw_ruler(transport, scale);
  draw_playhead(transport, scale, ImGui::GetItemRectMin().y, ImGui::GetItemRectMax().y + em(0.3f));

  ImGui::BeginChild("rows");
  if (!session.shows_all()) {
    draw_layer_rows(desk, scale);
  }
  const float top = ImGui::GetWindowPos().y;
  draw_playhead(transport, scale, top, top + ImGui::GetWindowHeight());
  ImGui::EndChild();
}

}  // namespace mote::studio
