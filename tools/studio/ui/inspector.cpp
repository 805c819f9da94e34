#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "model/asset_paths.h"
#include "model/key_values.h"
#include "ui/controls.h"
#include "ui/desk.h"
#include "ui/number_editor.h"

namespace mote::studio {
namespace {

// They are shown even when the file leaves them out.
constexpr std::string_view kCommonKeys[] = {
    "kind",   "name",         "count", "rate",    "from",       "speed",  "spread",
    "life",   "drag",         "rise",  "gravity", "turbulence", "color",  "opacityOverLife",
    "radius", "sizeOverLife", "shape", "texture", "blend",      "quality"};
constexpr std::string_view kKeysOfNests[] = {"name", "play", "delay", "once", "offset", "quality"};

bool is_usual(const KeyInfo& key, const Value& layer) {
  const bool has_other_color = !layer["colorOverLife"].is_null() || !layer["colors"].is_null();
  return !layer[key.name].is_null() || (std::ranges::count(kCommonKeys, key.name) > 0 &&
                                        !(key.name == "color" && has_other_color));
}

// The best first: by the whole name, by a part of it, and by the help.
std::vector<const KeyInfo*> search_keys(std::span<const KeyInfo> keys, std::string_view words) {
  const auto rank = [words](const KeyInfo* key) {
    if (contains_letters(key->name, words)) {
      return key->name.size() == words.size() ? 0 : 1;
    }
    return contains_letters(key->help, words) ? 2 : 3;
  };
  std::vector<const KeyInfo*> found;
  for (const KeyInfo& key : keys) {
    if (rank(&key) < 3 && key.type != KeyInfo::Type::Layers) {
      found.push_back(&key);
    }
  }
  std::ranges::stable_sort(found, {}, rank);
  return found;
}

// The selected layer or the effect, for one frame.
class Inspection {
 public:
  explicit Inspection(Desk& desk)
      : desk_(desk),
        editor_(desk.session.shown()),
        path_(editor_.selection()),
        owner_(editor_.effect().at(path_)),
        keys_(path_.empty() ? keys_of_effects() : keys_of_layers()),
        context_{kind_of(owner_), desk.file_request} {}

  void draw(bool types_in_first) {
    for (const std::string& step : path_) {
      ImGui::PushID(step.c_str());
    }
    if (!desk_.key_search.empty()) {
      draw_found(types_in_first);
    } else if (path_.empty()) {
      draw_effect();
    } else {
      draw_groups();
    }
    draw_unknown_keys();
    for (std::size_t step = 0; step < path_.size(); ++step) {
      ImGui::PopID();
    }
  }

 private:
  void draw_row(const KeyInfo& key) {
    Value value = owner_[key.name];
    if (edit_key_row(key, value, context_)) {
      desk_.report(editor_.set(path_ / key.name, value));
    }
    if (desk_.added_key == key.name && !value.is_null()) {
      if (!ImGui::IsItemVisible()) {
        ImGui::SetScrollHereY();
      }
      desk_.added_key = {};
    }
  }

  void draw_found(bool types_in_first) {
    const std::vector<const KeyInfo*> found = search_keys(keys_, desk_.key_search);
    for (const KeyInfo* key : found) {
      type_in_next_editor(std::exchange(types_in_first, false));
      draw_row(*key);
    }
    if (found.empty()) {
      put_wrapped("No key has that in its name or its help.", kFaintInk);
    }
  }

  void draw_effect() {
    put_label("name", em(8.3f) - ImGui::GetCursorPosX());
    std::string name = editor_.effect_name();
    if (text_field("##name", name, ImGui::GetContentRegionAvail().x - em(1.35f)) && !name.empty()) {
      desk_.report(editor_.rename_effect(name));
    }
    for (const KeyInfo& key : keys_) {
      if (key.type != KeyInfo::Type::Layers) {
        draw_row(key);
      }
    }
  }

  bool is_shown(const KeyInfo& key) const {
    if (!owner_["play"].is_null()) {
      return !owner_[key.name].is_null() || std::ranges::count(kKeysOfNests, key.name) > 0;
    }
    return desk_.shows_all_keys || is_usual(key, owner_);
  }

  void draw_groups() {
    for (auto first = keys_.begin(); first != keys_.end();) {
      const auto last = std::find_if(first, keys_.end(),
                                     [&](const KeyInfo& key) { return key.group != first->group; });
      draw_group({first, last});
      first = last;
    }
  }

  void draw_group(std::span<const KeyInfo> group) {
    const std::string name(group.front().group);
    ImGui::PushID(name.c_str());
    ImGui::PushFont(bold_font());
    const bool is_open = ImGui::CollapsingHeader(
        name.c_str(), ImGuiTreeNodeFlags_DefaultOpen | ImGuiTreeNodeFlags_AllowItemOverlap);
    ImGui::PopFont();
    if (!std::ranges::all_of(group, [this](const KeyInfo& key) { return is_shown(key); })) {
      ImGui::SameLine(ImGui::GetContentRegionMax().x - em(1.2f));
      if (icon_button("add", Icon::Plus, "Add a key of this group", true, kAccent)) {
        ImGui::OpenPopup("add");
      }
    }
    if (ImGui::BeginPopup("add")) {
      draw_choices(group);
      ImGui::EndPopup();
    }
    for (const KeyInfo& key : group) {
      if (is_open && is_shown(key)) {
        draw_row(key);
      }
    }
    ImGui::PopID();
  }

  void draw_choices(std::span<const KeyInfo> group) {
    for (const KeyInfo& key : group) {
      if (is_shown(key)) {
        continue;
      }
      if (text_item(key.name, false, {em(10), 0})) {
        desk_.report(editor_.set(path_ / key.name, starter_value(key, context_.kind)));
        desk_.added_key = key.name;
      }
      hint(describe_key(key, context_.kind));
    }
  }

  // Such a key is an error, and can only be removed.
  void draw_unknown_keys() {
    for (const std::string& name : owner_.keys) {
      if (std::ranges::count(keys_, name, &KeyInfo::name) == 0) {
        ImGui::PushID(name.c_str());
        put_label("unknown: " + name, ImGui::GetContentRegionAvail().x - em(1.6f), kBad);
        if (icon_button("remove", Icon::Cross, "Remove it", true, kBad)) {
          desk_.report(editor_.set(path_ / name, Value()));
        }
        ImGui::PopID();
      }
    }
  }

  Desk& desk_;
  Editor& editor_;
  Path path_;
  Value owner_;  // a copy, since an edit reads the file again
  std::span<const KeyInfo> keys_;
  RowContext context_;
};

// It gives whether Enter was pressed in it.
bool draw_key_search(Desk& desk) {
  if (std::exchange(desk.wants_key_search, false)) {
    start_typing_in("##search");
  }
  ImGui::SetNextItemWidth(-em(5.3f));
  ImGui::InputTextWithHint("##search", "Find a key (Ctrl+F)", &desk.key_search,
                           ImGuiInputTextFlags_AutoSelectAll);
  const bool has_ended = ImGui::IsItemDeactivated() || ImGui::IsItemActive();
  const bool is_entered = has_ended && is_enter_pressed();
  ImGui::SameLine();
  if (desk.key_search.empty()) {
    desk.shows_all_keys ^= toggle_button("All keys", desk.shows_all_keys,
                                         "Also show the rarer keys that the layer leaves out", -1);
  } else if (toggle_button("Clear", true, "Stop searching (Esc)", -1)) {
    desk.key_search.clear();
  }
  return is_entered;
}

void ask_for_asset(Desk& desk) {
  const KeyInfo& key = *std::exchange(desk.file_request.key, nullptr);
  const std::filesystem::path folder = desk.session.editor().folder();
  std::string_view kinds = ".png .jpg .jpeg .tga .bmp .psd .dds .exr .webp";
  if (key.type != KeyInfo::Type::Image) {
    kinds = key.type == KeyInfo::Type::Mesh ? ".glb .gltf .obj" : ".fga";
  }
  desk.file_dialog = FileDialog{.title = "Choose a file for " + std::string(key.name),
                                .extensions = kinds,
                                .folder = folder,
                                .choose = [&desk, folder](const std::filesystem::path& file) {
                                  desk.file_request.answer = asset_text(folder, file);
                                  return Result<>();
                                }};
}

}  // namespace

void draw_inspector(Desk& desk) {
  Editor& editor = desk.session.shown();
  if (desk.session.shows_all() || editor.effect().is_null()) {
    put_wrapped("There is no one effect to inspect.", kFaintInk);
    return;
  }
  const LayerEntry* layer = editor.selected_layer();
  put_heading(layer != nullptr ? layer->name : editor.effect_name());
  ImGui::SameLine();
  put_text(layer != nullptr ? " layer of " + editor.effect_name() : " effect", kFaintInk);
  const bool is_entered = draw_key_search(desk);
  ImGui::BeginChild("keys", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  ImGui::BeginDisabled(desk.session.is_browsing() || !editor.is_editable());
  Inspection(desk).draw(is_entered);
  ImGui::EndDisabled();
  ImGui::EndChild();
  if (desk.file_request.key != nullptr) {
    ask_for_asset(desk);
  }
}

}  // namespace mote::studio
