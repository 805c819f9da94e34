#include <algorithm>
#include <utility>

#include "ui/controls.h"
#include "ui/file_actions.h"

namespace mote::studio {
namespace {

constexpr std::pair<const char*, const char*> kMouseHelp[] = {
    {"Viewport", "Drag to orbit, right-drag to pan, and use the wheel to zoom."},
    {"The spot", "Drag its ring over the ground, or with Shift, up and down."},
    {"A number", "Drag it; Shift is finer. Click to type 2, a range as 1..3, or an expression."},
    {"A curve", "Drag a key. Click to add one, and right-click one to remove it."},
    {"A key's name", "Hover for its help. Right-click to type its whole value."},
    {"Timeline", "Drag the ruler to scrub, a bar to delay its layer, and a name to reorder."},
    {"Keyboard", "The menus show each shortcut."},
};

// Each of these gives false once it is done with.

bool draw_help() {
  for (const auto& [part, help] : kMouseHelp) {
    put_label(part, em(6.5f), kAccent);
    ImGui::AlignTextToFramePadding();
    put_text(help);
  }
  return !ImGui::Button("Close", {em(6), 0});
}

bool draw_unsaved(Desk& desk) {
  put_text(file_name_of(desk.session.editor()) + " has changes that are not saved.");
  ImGui::Spacing();
  const bool saves = toggle_button("Save", true, "", em(6));
  ImGui::SameLine();
  const bool discards = ImGui::Button("Discard", {em(6), 0});
  ImGui::SameLine();
  const bool cancels = ImGui::Button("Cancel", {em(6), 0});
  if (saves) {
    save(desk, desk.after_unsaved);
  } else if (discards) {
    desk.after_unsaved();
  }
  return !saves && !discards && !cancels;
}

void edit_count(const char* label, int& count, int most) {
  put_label(label, em(7));
  ImGui::PushID(label);
  ImGui::SetNextItemWidth(em(11));
  ImGui::DragInt("", &count, 1, 1, most, "%d", ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopID();
}

bool draw_export_form(Desk& desk) {
  using Product = ExportRequest::Product;
  ExportRequest& form = *desk.export_form;
  const bool was_typing = is_typing();
  for (const auto& [label, product] : {std::pair{"Clip", Product::Clip},
                                       {"This moment", Product::Still},
                                       {"Sheet", Product::Sheet}}) {
    if (toggle_button(label, form.product == product, "", em(5.9f))) {
      ask_to_export(desk, product);
    }
    ImGui::SameLine();
  }
  ImGui::NewLine();
  const bool is_sheet = form.product == Product::Sheet;
  auto width = static_cast<int>(form.size.width);
  auto height = static_cast<int>(form.size.height);
  edit_count(is_sheet ? "Frame width" : "Width", width, 8192);
  edit_count(is_sheet ? "Frame height" : "Height", height, 8192);
  form.size = {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
  if (form.product != Product::Still) {
    is_sheet ? edit_count("Frames", form.frames, 256)
             : edit_count("Frames a second", form.fps, 120);
  }
  if (!is_sheet) {
    put_label("Transparent", em(7));
    ImGui::Checkbox("##transparent", &form.is_transparent);
  }
  ImGui::Spacing();
  const bool goes_on =
      toggle_button("Export...", true, "", em(6)) || (!was_typing && is_enter_pressed());
  if (goes_on) {
    ask_where_to_export(desk, form);
  }
  ImGui::SameLine();
  return !ImGui::Button("Cancel", {em(6), 0}) && !goes_on;
}

// It gives false once it has been closed.
bool draw_modal(const std::string& title, const std::function<bool()>& draw_contents) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::OpenPopup(title.c_str());
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(), em(0.8f)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4f));
  bool stays = true;
  if (ImGui::BeginPopupModal(title.c_str(), nullptr,
                             ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
    stays = draw_contents() && !is_escape_pressed();
    if (!stays) {
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
  return stays;
}

}  // namespace

void draw_dialogs(Desk& desk) {
  if (desk.file_dialog) {
    // What it chooses may open another.
    FileDialog dialog = *std::exchange(desk.file_dialog, std::nullopt);
    if (draw_modal(dialog.title, [&] { return draw_file_dialog(dialog); })) {
      desk.file_dialog = std::move(dialog);
    }
  } else if (desk.after_unsaved) {
    if (!draw_modal("Save the changes?", [&] { return draw_unsaved(desk); })) {
      desk.after_unsaved = nullptr;
    }
  } else if (desk.export_form) {
    if (!draw_modal("Export", [&] { return draw_export_form(desk); })) {
      desk.export_form.reset();
    }
  } else if (desk.shows_help) {
    desk.shows_help = draw_modal("Using the mouse", draw_help);
  }
}

}  // namespace mote::studio
