#include <GLFW/glfw3.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "command.h"
#include "model/opening.h"
#include "playback/gpu.h"
#include "ui/controls.h"
#include "ui/file_actions.h"

namespace mote::studio {
namespace {

// Seconds. While nothing happens, it only looks at its files, this often.
constexpr double kIdleWait = 0.03;
constexpr double kPlayingWait = 1.0 / 120;

constexpr int kFramesToSettle = 3;  // that ImGui takes to lay out what has changed

void draw_panel(Desk& desk, const char* name, ImVec2 min, ImVec2 max, void (*draw)(Desk&)) {
  ImGui::SetNextWindowPos(min);
  ImGui::SetNextWindowSize(max - min);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  draw(desk);
  ImGui::End();
}

// Its top edge can be dragged.
void draw_sized_timeline(Desk& desk) {
  const ImVec2 start = ImGui::GetCursorPos();
  ImGui::SetCursorPos({0, 0});
  ImGui::InvisibleButton("edge", {ImGui::GetWindowWidth(), start.y - 1});
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  }
  if (ImGui::IsItemActive()) {
    const ImGuiIO& io = ImGui::GetIO();
    desk.timeline_share =
        std::clamp(desk.timeline_share - io.MouseDelta.y / io.DisplaySize.y, 0.12f, 0.7f);
  }
  ImGui::SetCursorPos(start);
  draw_timeline(desk);
}

void draw_panels(Desk& desk) {
  if (ImGui::BeginMainMenuBar()) {
    draw_menus(desk);
    ImGui::EndMainMenuBar();
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float top = ImGui::GetFrameHeight();
  const float left = std::floor(std::min(em(15.5f), 0.22f * screen.x));
  const float right = screen.x - std::floor(std::min(em(24), 0.36f * screen.x));
  const float bottom = std::floor(screen.y * (1 - desk.timeline_share));
  // The inspector is first, so that what was typed in it is kept before another layer is selected.
  draw_panel(desk, "inspector", {right + 1, top}, screen, draw_inspector);
  draw_panel(desk, "side", {0, top}, {left - 1, bottom}, draw_side_panel);
  draw_panel(desk, "timeline", {0, bottom + 1}, {right, screen.y}, draw_sized_timeline);
  draw_panel(desk, "viewport", {left, top}, {right, bottom}, draw_viewport);
}

// Those with Ctrl that a text field has no use for.
bool ends_typing(const KeyPress& press) {
  return (press.mods & GLFW_MOD_CONTROL) != 0 && press.key < GLFW_KEY_ESCAPE &&
         std::string_view("SONQEF").find(static_cast<char>(press.key)) != std::string_view::npos;
}

void draw_frame(Desk& desk) {
  Window& window = desk.window;
  const bool was_typing = is_typing();
  window.begin_frame();
  const bool has_dialog =
      desk.file_dialog || desk.after_unsaved || desk.export_form || desk.shows_help;
  const bool takes_keys =
      !has_dialog && (!was_typing || std::ranges::any_of(window.input().presses(), ends_typing));
  if (was_typing && takes_keys) {
    end_typing();
  }
  draw_panels(desk);
  draw_dialogs(desk);
  const bool has_closed_popup = !has_dialog && is_escape_pressed() && close_popup();
  if (takes_keys && !has_closed_popup && !ImGui::IsAnyMouseDown()) {
    run_shortcuts(desk);
  }
  if (!has_dialog && !window.input().dropped_file().empty()) {
    open_file(desk, window.input().dropped_file());
  }
  if (window.take_close_request() && !has_dialog) {
    quit(desk);
  }
  Editor& editor = desk.session.editor();
  if (!ImGui::IsAnyMouseDown() && !desk.is_done) {
    desk.report(editor.document().settle());
  }
  window.set_title((editor.document().is_modified() ? "* " : "") + file_name_of(editor) +
                   " - Mote studio");
  window.end_frame();
}

void run_until_closed(Desk& desk) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point last = Clock::now();
  std::pair<float, float> scales{};
  double until_hint = 0;  // seconds
  for (int frames_due = kFramesToSettle; !desk.is_done;) {
    const bool has_input = desk.window.input().has_events();
    const double patience = desk.session.transport.is_playing() ? kPlayingWait : kIdleWait;
    Window::wait(has_input ? 0 : frames_due > 0 ? kPlayingWait : patience);
    const double seconds = std::chrono::duration<double>(Clock::now() - last).count();
    last = Clock::now();

    const bool had_conflict = desk.session.editor().document().has_conflict();
    const bool had_notice = desk.notice.seconds_left > 0;
    desk.notice.seconds_left -= seconds;
    const bool hint_is_due = until_hint > 0 && until_hint <= seconds;
    until_hint = desk.window.input().has_events() ? 1.25 * kHintDelay : until_hint - seconds;
    const bool has_news = desk.session.update(seconds, ImGui::IsAnyMouseDown());
    if (follow_export(desk) || hint_is_due || desk.window.input().has_events() ||
        had_notice != (desk.notice.seconds_left > 0) ||
        had_conflict != desk.session.editor().document().has_conflict()) {
      frames_due = kFramesToSettle;
    } else if (has_news) {
      // While it plays, the next picture soon brings another frame.
      frames_due = std::max(frames_due, desk.session.transport.is_playing() ? 1 : kFramesToSettle);
    }
    if (frames_due == 0) {
      continue;
    }
    --frames_due;
    if (const std::pair wanted{desk.ui_scale * desk.window.content_scale(),
                               desk.window.pixel_ratio()};
        std::exchange(scales, wanted) != wanted) {
      apply_theme(wanted.first, wanted.second);
      Window::upload_fonts();
    }
    draw_frame(desk);
  }
}

}  // namespace

Result<> run_studio(const StudioCommand& command) {
  Result<Editor> editor = open_editor(command.file, drafts_folder());
  if (!editor) {
    return editor.error();
  }
  const Result<std::unique_ptr<Window>> window = Window::open(command.size);
  if (!window) {
    return window.error();
  }
  Result<vulkan::Headless> headless =
      vulkan::Headless::create({.cache_folder = cli::cache_folder()});
  if (!headless) {
    return headless.error();
  }
  Session session(std::move(*editor), std::move(*headless), Window::wake);
  if (Result<> staged = session.set_scene(command.scene.value_or("ground")); !staged) {
    return staged;
  }
  Desk desk{**window, session};
  desk.ui_scale = command.ui_scale ? *command.ui_scale / desk.window.content_scale() : 1;
  run_until_closed(desk);
  return {};
}

}  // namespace mote::studio
