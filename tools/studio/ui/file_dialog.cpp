#include "ui/file_dialog.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "files/user_folder.h"
#include "ui/controls.h"

namespace mote::studio {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostEntries = 5000;

bool has_extension(const FileDialog& dialog, const fs::path& file) {
  return file.has_extension() &&
         contains_letters(std::string(dialog.extensions) + " ", file.extension().string() + " ");
}

std::vector<std::string> list_folder(const FileDialog& dialog) {
  std::vector<std::string> entries;
  std::error_code error;
  for (fs::directory_iterator entry(dialog.folder, error);
       !error && entry != fs::directory_iterator() && entries.size() < kMostEntries;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    std::error_code ignored;
    const bool is_folder = entry->is_directory(ignored);
    if (!name.starts_with('.') && (is_folder || has_extension(dialog, name))) {
      entries.push_back(name + (is_folder ? "/" : ""));
    }
  }
  std::ranges::sort(entries, {},
                    [](const std::string& name) { return std::pair(!name.ends_with('/'), name); });
  entries.insert(entries.begin(), "../");
  return entries;
}

void enter_folder(FileDialog& dialog, const fs::path& folder) {
  std::error_code error;
  dialog.folder = fs::weakly_canonical(folder, error);
  dialog.entries.reset();
  dialog.message.clear();
}

// It gives whether a file has been chosen.
bool confirm(FileDialog& dialog) {
  std::error_code error;
  fs::path file = dialog.name.starts_with("~/")
                      ? cli::user_folder("HOME", "", dialog.name.c_str() + 2)
                      : dialog.folder / dialog.name;
  if (fs::is_directory(file, error)) {
    enter_folder(dialog, file);
    dialog.name.clear();
    return false;
  }
  if (dialog.is_for_writing && !has_extension(dialog, file)) {
    file += dialog.extensions.substr(0, dialog.extensions.find(' '));
  }
  const bool exists = fs::exists(file, error);
  if (dialog.is_for_writing ? exists && std::exchange(dialog.warned_of, file) != file : !exists) {
    dialog.message = "'" + file.filename().string() +
                     (exists ? "' exists. Press again to replace it." : "' does not exist.");
    return false;
  }
  const Result<> chosen = dialog.choose(file);
  dialog.message = chosen ? "" : chosen.error().message;
  return static_cast<bool>(chosen);
}

// It gives whether a file was clicked twice.
bool draw_entries(FileDialog& dialog, float width) {
  if (!dialog.entries) {
    dialog.entries = list_folder(dialog);
  }
  std::string clicked;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, kWell);
  ImGui::BeginChild("entries", {width, em(14)}, true);
  for (const std::string& entry : *dialog.entries) {
    clicked = text_item(entry, entry == dialog.name) ? entry : clicked;
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
  if (clicked.ends_with('/')) {
    enter_folder(dialog, dialog.folder / clicked);
    return false;
  }
  return !clicked.empty() && std::exchange(dialog.name, clicked) == clicked;
}

}  // namespace

bool draw_file_dialog(FileDialog& dialog) {
  const float width = em(30);
  if (std::string folder = dialog.folder; text_field("##folder", folder, width)) {
    enter_folder(dialog, folder);
  }
  const bool is_new = !dialog.entries;
  bool is_confirmed = draw_entries(dialog, width);
  if (is_opening() || is_new) {
    start_typing_in("##name");
  }
  ImGui::SetNextItemWidth(width);
  ImGui::InputTextWithHint("##name", "Name", &dialog.name, ImGuiInputTextFlags_AutoSelectAll);
  if (!dialog.message.empty()) {
    ImGui::PushTextWrapPos(width);
    put_text(dialog.message, kCaution);
    ImGui::PopTextWrapPos();
  }
  is_confirmed |= toggle_button(dialog.is_for_writing ? "Save" : "Open", true, "", em(6)) ||
                  (!is_new && is_enter_pressed());
  ImGui::SameLine();
  const bool is_cancelled = ImGui::Button("Cancel", {em(6), 0});
  const bool is_chosen = is_confirmed && !dialog.name.empty() && confirm(dialog);
  return !is_cancelled && !is_chosen;
}

bool contains_letters(std::string_view text, std::string_view letters) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return letters.empty() || !std::ranges::search(text, letters, {}, lower, lower).empty();
}

}  // namespace mote::studio
