// What needs the user's eye, at the foot of the viewport.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "ui/controls.h"
#include "ui/file_actions.h"

namespace mote::studio {
namespace {

constexpr std::size_t kMostErrorsShown = 2;

std::string_view line_of(std::string_view text, int line) {
  for (; line > 1 && !text.empty(); --line) {
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  }
  text = text.substr(0, text.find_first_of("\r\n"));
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()), 120);
}

void draw_errors(Editor& editor) {
  const std::vector<Diagnostic> errors = editor.errors();
  for (std::size_t index = 0; index < std::min(errors.size(), kMostErrorsShown); ++index) {
    const Diagnostic& error = errors[index];
    put_wrapped(fmt::format("Line {}: {}", error.line, error.message), kBad);
    if (ImGui::IsItemClicked()) {
      editor.select_line(error.line);
    }
    put_wrapped(fmt::format("    {}", line_of(editor.document().text(), error.line)));
  }
  const std::string more = errors.size() > kMostErrorsShown
                               ? fmt::format("And {} more. ", errors.size() - kMostErrorsShown)
                               : "";
  put_wrapped(
      more + (editor.build() ? "The last good version is playing." : "Nothing can play yet."),
      kFaintInk);
}

void draw_conflict(Document& document) {
  put_wrapped("Another program has changed the file, and there are unsaved changes here.",
              kCaution);
  if (ImGui::Button("Load the file")) {
    document.take_theirs();
  }
  hint("Undo brings your changes back.");
  ImGui::SameLine();
  if (ImGui::Button("Keep mine")) {
    document.keep_mine();
  }
  hint("The next save replaces the other program's changes.");
}

void draw_recovery(Desk& desk) {
  put_wrapped("Unsaved work from last time was recovered. Undo takes it away again.", kCaution);
  desk.has_told_of_recovery = ImGui::Button("OK", {em(4), 0});
}

void draw_browsing(Desk& desk) {
  Session& session = desk.session;
  if (!session.shows_all()) {
    const std::string name = session.shown().effect_name();
    put_wrapped(name + ": " + session.shown().effect()["description"].text);
    if (toggle_button("Start a new file from it", true, "")) {
      new_file_from(desk, name);
    }
    ImGui::SameLine();
  } else {
    put_wrapped("All the built-ins, brought to one size. Click a name to see it alone.");
  }
  if (ImGui::Button("Back to my file")) {
    session.stop_browsing();
  }
}

void draw_running_export(Desk& desk) {
  ImGui::AlignTextToFramePadding();
  put_text("Exporting " + desk.running_export->output().filename().string() + "...");
  ImGui::SameLine();
  if (ImGui::Button("Stop")) {
    desk.running_export.reset();
  }
}

}  // namespace

bool Desk::report(const Result<>& outcome) {
  if (!outcome) {
    say(outcome.error().message, kBad);
  }
  return static_cast<bool>(outcome);
}

void Desk::say(std::string text, ImU32 color) {
  const double seconds = 2 + static_cast<double>(text.size()) / 15;
  notice = {std::move(text), color, seconds};
}

void draw_banners(Desk& desk, ImVec2 min, ImVec2 max) {
  Editor& editor = desk.session.editor();
  Document& document = editor.document();
  const bool is_browsing = desk.session.is_browsing();
  const std::pair<bool, std::function<void()>> banners[] = {
      {desk.notice.seconds_left > 0, [&] { put_wrapped(desk.notice.text, desk.notice.color); }},
      {!desk.view.error.empty(), [&] { put_wrapped(desk.view.error, kBad); }},
      {desk.running_export != nullptr, [&] { draw_running_export(desk); }},
      {document.has_conflict(), [&] { draw_conflict(document); }},
      {document.was_recovered() && document.is_modified() && !desk.has_told_of_recovery,
       [&] { draw_recovery(desk); }},
      {!editor.errors().empty() && !is_browsing, [&] { draw_errors(editor); }},
      {is_browsing, [&] { draw_browsing(desk); }}};
  if (std::ranges::none_of(banners, [](const auto& banner) { return banner.first; })) {
    return;
  }
  const float width = std::min(max.x - min.x - em(), em(38));
  ImGui::SetNextWindowPos({min.x + em(0.5f), max.y - em(0.5f)}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, max.y - min.y});
  ImGui::SetNextWindowBgAlpha(0.94f);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.35f));
  ImGui::Begin("banners", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  bool is_first = true;
  for (const auto& [is_shown, draw] : banners) {
    if (is_shown) {
      if (!std::exchange(is_first, false)) {
        ImGui::Separator();
      }
      draw();
    }
  }
  ImGui::End();
  ImGui::PopStyleVar();
}

}  // namespace mote::studio
