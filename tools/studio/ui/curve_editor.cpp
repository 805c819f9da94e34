#include "ui/curve_editor.h"

#include <algorithm>
#include <cmath>

#include "model/curves.h"
#include "model/key_values.h"
#include "model/rounding.h"
#include "ui/color_editor.h"
#include "ui/controls.h"
#include "ui/number_editor.h"

namespace mote::studio {
namespace {

constexpr int kCurveSamples = 64;

// The one key, of all the curves, whose numbers are shown.
struct ChosenKey {
  ImGuiID curve = 0;
  std::size_t index = 0;
  CurveKey grabbed{};  // as it was when the mouse went down
  double top = 1;      // the plot keeps its scale during a drag
} chosen_key;

// One curve, for one frame.
class CurvePlot {
 public:
  CurvePlot(const KeyInfo& key, std::size_t kind, const Value& curve)
      : key_(key),
        of_colors_(key.type == KeyInfo::Type::ColorCurve),
        is_srgb_(has_srgb_lists(key, kind)),
        keys_(keys_of_curve(curve, of_colors_)) {}

  const std::vector<CurveKey>& keys() const { return keys_; }

  bool can_draw() const {
    return std::ranges::all_of(keys_, [this](const CurveKey& each) {
      return of_colors_ ? swatch_of(each.value, is_srgb_).has_value()
                        : middle_of(each.value).has_value();
    });
  }

  bool edit(float width) {
    const ImGuiID id = ImGui::GetID("plot");
    ImGui::InvisibleButton("plot", {width, of_colors_ ? em(2.2f) : em(3.8f)});
    const ImVec2 inset(em(0.4f), of_colors_ ? 0 : em(0.4f));
    min_ = ImGui::GetItemRectMin() + inset;
    max_ = ImGui::GetItemRectMax() - inset;
    top_ = ImGui::IsItemActive() && !ImGui::IsItemActivated() ? chosen_key.top : highest();
    bool has_changed = follow_mouse(id);
    of_colors_ ? draw_gradient() : draw_line();
    const bool is_chosen = chosen_key.curve == id && chosen_key.index < keys_.size();
    for (std::size_t index = 0; index < keys_.size(); ++index) {
      draw_handle(keys_[index], is_chosen && index == chosen_key.index);
    }
    if (!is_chosen) {
      hint("Drag a key. Click to add one, and right-click one to remove it.");
    }
    return (is_chosen && edit_chosen(width)) || has_changed;
  }

 private:
  double highest() const {
    double most = 0;
    for (const CurveKey& each : keys_) {
      const Value& upper = each.value.items.empty() ? each.value : each.value.items.back();
      most = std::max(most, upper.number().value_or(0));
    }
    return std::min(std::max(1.0, 1.25 * most), key_.max);
  }

  ImVec2 point_of(double at, double number) const {
    return {min_.x + (max_.x - min_.x) * static_cast<float>(at),
            max_.y - (max_.y - min_.y) * static_cast<float>(std::clamp(number / top_, 0.0, 1.0))};
  }

  ImVec2 handle_of(const CurveKey& each) const {
    const ImVec2 point = point_of(each.at, of_colors_ ? 0 : *middle_of(each.value));
    return point - ImVec2(0, of_colors_ ? em(0.45f) : 0);
  }

  double number_at(double at) const {
    const Blend blend = blend_at(keys_, at);
    return std::lerp(*middle_of(blend.from), *middle_of(blend.to), blend.share);
  }

  Rgba light_at(double at) const {
    const Blend blend = blend_at(keys_, at);
    const Rgba from = swatch_of(blend.from, is_srgb_)->light();
    const Rgba to = swatch_of(blend.to, is_srgb_)->light();
    const auto share = static_cast<float>(blend.share);
    return {std::lerp(from.r, to.r, share), std::lerp(from.g, to.g, share),
            std::lerp(from.b, to.b, share), std::lerp(from.a, to.a, share)};
  }

  // `keys_.size()` if the mouse is near none. A click a little above a key is a miss, not a new
  // one.
  std::size_t key_under_mouse() const {
    std::size_t nearest = keys_.size();
    float least = em(0.65f);
    for (std::size_t index = 0; index < keys_.size(); ++index) {
      const ImVec2 away = handle_of(keys_[index]) - ImGui::GetMousePos();
      if (const float distance = std::hypot(away.x, of_colors_ ? 0 : away.y / 3);
          distance < least) {
        least = distance;
        nearest = index;
      }
    }
    return nearest;
  }

  std::size_t add_key_at_mouse() {
    const double at = round_to(
        std::clamp((ImGui::GetMousePos().x - min_.x) / (max_.x - min_.x), 0.0f, 1.0f), 0.01);
    const double height =
        std::clamp((max_.y - ImGui::GetMousePos().y) / (max_.y - min_.y), 0.0f, 1.0f);
    const Value value = of_colors_ ? color_of_swatch(Swatch::of_light(light_at(at)),
                                                     blend_at(keys_, at).from, is_srgb_)
                                   : Value::of_number(round_to(height * top_, top_ / 100));
    const auto next =
        std::ranges::find_if(keys_, [at](const CurveKey& each) { return each.at > at; });
    const auto added = keys_.insert(next, {at, value});
    return added - keys_.begin();
  }

  bool remove_key(std::size_t index) {
    if (index >= keys_.size() || keys_.size() == 1) {
      return false;
    }
    keys_.erase(keys_.begin() + static_cast<std::ptrdiff_t>(index));
    chosen_key.curve = 0;
    return true;
  }

  void set_time(std::size_t index, double at) {
    keys_[index].at = std::min(std::max(at, index > 0 ? keys_[index - 1].at : 0),
                               index + 1 < keys_.size() ? keys_[index + 1].at : 1);
  }

  bool follow_mouse(ImGuiID id) {
    std::size_t index = key_under_mouse();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
      return remove_key(index);
    }
    if (ImGui::IsItemActivated()) {
      const bool adds = index == keys_.size() && keys_.size() < kMostCurveKeys;
      index = adds ? add_key_at_mouse() : index;
      chosen_key = index < keys_.size() ? ChosenKey{id, index, keys_[index], top_} : ChosenKey();
      return adds;
    }
    if (!ImGui::IsItemActive() || chosen_key.curve != id || chosen_key.index >= keys_.size() ||
        !ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2f))) {
      return false;
    }
    drag_chosen(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0));
    return true;
  }

  // A drag that is nearly straight up keeps the key's time, and so a plain list stays one.
  void drag_chosen(ImVec2 way) {
    const CurveKey& grabbed = chosen_key.grabbed;
    set_time(chosen_key.index, std::abs(way.x) < em(of_colors_ ? 0.2f : 0.5f)
                                   ? grabbed.at
                                   : round_to(grabbed.at + way.x / (max_.x - min_.x), 0.01));
    const auto raise = [&](Value& number) {
      const double raised = *number.number() - top_ * way.y / (max_.y - min_.y);
      number = Value::of_number(std::clamp(round_to(raised, top_ / 100), key_.min, key_.max));
    };
    Value& value = keys_[chosen_key.index].value = grabbed.value;
    if (!of_colors_ && way.y != 0) {
      value.is_list() ? static_cast<void>(std::ranges::for_each(value.items, raise)) : raise(value);
    }
  }

  void draw_line() const {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kWell,
                       ImGui::GetStyle().FrameRounding);
    draw.AddLine(point_of(0, 1), point_of(1, 1), kRule);
    std::vector<ImVec2> points;
    for (int sample = 0; sample <= kCurveSamples; ++sample) {
      const double at = static_cast<double>(sample) / kCurveSamples;
      points.push_back(point_of(at, number_at(at)));
      if (sample > 0) {
        const ImVec2 last = points[sample - 1];
        draw.AddRectFilled({last.x, (last.y + points.back().y) / 2}, {points.back().x, max_.y},
                           faded(kAccent, 0.1f));
      }
    }
    draw.AddPolyline(points.data(), static_cast<int>(points.size()), ImGui::GetColorU32(kAccent), 0,
                     std::max(em(0.1f), 1.0f));
  }

  void draw_gradient() const {
    for (int sample = 0; sample < kCurveSamples; ++sample) {
      const double from = static_cast<double>(sample) / kCurveSamples;
      const double to = from + 1.0 / kCurveSamples;
      const ImU32 left = screen_color(light_at(from));
      const ImU32 right = screen_color(light_at(to));
      ImGui::GetWindowDrawList()->AddRectFilledMultiColor({point_of(from, 0).x, min_.y},
                                                          {point_of(to, 0).x, max_.y - em(0.7f)},
                                                          left, right, right, left);
    }
  }

  void draw_handle(const CurveKey& each, bool is_chosen) const {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (!of_colors_ && each.value.is_list()) {
      draw.AddLine(point_of(each.at, *each.value.items[0].number()),
                   point_of(each.at, *each.value.items[1].number()), kFaintInk, em(0.14f));
    }
    const float radius = ImGui::GetFontSize() * (of_colors_ ? 0.4f : 0.22f);
    draw.AddCircleFilled(handle_of(each), radius * (is_chosen && !of_colors_ ? 1.4f : 1),
                         is_chosen ? kAccent : kInk);
    if (of_colors_) {
      draw.AddCircleFilled(handle_of(each), 0.72f * radius,
                           faded(screen_color(swatch_of(each.value, is_srgb_)->light()), 1));
    }
  }

  bool edit_chosen(float width) {
    const std::size_t index = chosen_key.index;
    const float first = em(3.8f);
    const float rest = width - first - ImGui::GetStyle().ItemSpacing.x;
    Value at = Value::of_number(round_to(keys_[index].at, 0.001));
    ImGui::PushID("at");
    bool has_changed = edit_number({.unit = "at", .max = 1}, at, first) && at.number();
    ImGui::PopID();
    if (has_changed) {
      set_time(index, *at.number());
    }
    ImGui::SameLine();
    Value value = keys_[index].value;
    if ((of_colors_ ? edit_color(value, is_srgb_, rest)
                    : edit_number_or_range(key_, value, rest)) &&
        !value.is_null()) {
      keys_[index].value = value;
      has_changed = true;
    }
    ImGui::SetNextItemWidth(width);
    if (index + 1 < keys_.size() &&
        ImGui::BeginCombo("##ease", ("Ease: " + keys_[index].ease).c_str())) {
      for (const std::string_view ease : key_.words) {
        if (text_item(ease, ease == keys_[index].ease)) {
          keys_[index].ease = ease;
          has_changed = true;
        }
      }
      ImGui::EndCombo();
    }
    return has_changed;
  }

  const KeyInfo& key_;
  bool of_colors_;
  bool is_srgb_;
  std::vector<CurveKey> keys_;
  ImVec2 min_;
  ImVec2 max_;
  double top_ = 1;
};

}  // namespace

bool edit_curve(const KeyInfo& key, std::size_t kind, Value& curve, float width) {
  CurvePlot plot(key, kind, curve);
  if (!plot.can_draw()) {
    return edit_as_text(curve, width);
  }
  ImGui::BeginGroup();
  const bool has_changed = plot.edit(width);
  ImGui::EndGroup();
  if (has_changed) {
    curve = curve_of_keys(plot.keys(), curve);
  }
  return has_changed;
}

}  // namespace mote::studio
