// The stage's controls, the built-ins, and the linter's findings.
#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "profile/limits.h"
#include "ui/controls.h"
#include "ui/file_actions.h"

namespace mote::studio {
namespace {

// The next item fills the rest of the line.
void begin_setting(std::string_view label, std::string_view help = "") {
  put_label(label, em(4.9f), kFaintInk);
  hint(help);
  ImGui::SetNextItemWidth(-1);
}

// The index of the one that is chosen in this frame.
std::optional<std::size_t> choose(const char* label, std::span<const std::string_view> choices,
                                  std::size_t now, std::string_view help = "") {
  std::optional<std::size_t> chosen;
  begin_setting(label, help);
  ImGui::PushID(label);
  if (ImGui::BeginCombo("", std::string(choices[now]).c_str())) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
      chosen = text_item(choices[index], index == now) ? index : chosen;
    }
    ImGui::EndCombo();
  }
  ImGui::PopID();
  return chosen;
}

void edit_vector(const char* label, Vec3& vector, float speed, std::string_view help) {
  float parts[] = {vector.x, vector.y, vector.z};
  begin_setting(label, help);
  ImGui::PushID(label);
  if (ImGui::DragFloat3("", parts, speed, -1e4f, 1e4f, "%.2f", ImGuiSliderFlags_AlwaysClamp)) {
    vector = {parts[0], parts[1], parts[2]};
  }
  ImGui::PopID();
}

void draw_scenery(Desk& desk) {
  constexpr std::string_view kStages[] = {"Ground", "None", "Scene file..."};
  Session& session = desk.session;
  const std::string& scene = session.scene_name();
  const auto stage = choose("Stage", kStages, scene == "ground" ? 0 : scene == "none" ? 1 : 2);
  if (stage == 2U) {
    desk.file_dialog = FileDialog{.title = "Open a scene file",
                                  .extensions = ".yaml .yml .json",
                                  .folder = session.editor().folder(),
                                  .choose = [&session](const std::filesystem::path& file) {
                                    return session.set_scene(file);
                                  }};
  } else if (stage) {
    desk.report(session.set_scene(stage == 0U ? "ground" : "none"));
  }

  std::vector<std::string_view> backdrops;
  for (const Backdrop& backdrop : kBackdrops) {
    backdrops.emplace_back(backdrop.label);
  }
  if (const auto chosen = choose("Backdrop", backdrops, session.look.backdrop.value_or(0))) {
    session.look.backdrop = chosen;
  }
  begin_setting("Wind", "Along X. The row below has all three axes.");
  ImGui::SliderFloat("##wind", &session.staging.wind.x, -10, 10, "%.1f m/s",
                     ImGuiSliderFlags_AlwaysClamp);
  edit_vector("", session.staging.wind, 0.05f, "");
}

void draw_spot_settings(Staging& staging) {
  constexpr std::string_view kMotions[] = {"Still", "In a circle", "In a line"};
  put_heading("Spot");
  begin_setting("Size", "Multiplies sizes and speeds");
  ImGui::SliderFloat("##size", &staging.scale, 0.1f, 10, "×%.2f",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  Vec3 offset = staging.position - Position{};
  edit_vector("Place", offset, 0.02f, "In metres. Its ring in the viewport can be dragged too.");
  staging.position =
      offset != staging.position - Position{} ? Position{} + offset : staging.position;
  edit_vector("Normal", staging.normal, 0.02f, "Away from the surface that it plays on");
  if (const auto chosen = choose("Motion", kMotions, static_cast<std::size_t>(staging.motion))) {
    staging.motion = static_cast<Motion>(*chosen);
  }
  if (staging.motion == Motion::Line) {
    edit_vector("Velocity", staging.velocity, 0.05f, "In m/s");
  }
}

void draw_playback_settings(Session& session) {
  constexpr std::string_view kWays[] = {"As suits it", "Once", "Until stopped"};
  constexpr std::string_view kPlatforms[] = {"Desktop", "Mobile"};
  Staging& staging = session.staging;
  put_heading("Playback");
  if (const auto way = choose("Play", kWays,
                              !staging.once   ? 0
                              : *staging.once ? 1
                                              : 2,
                              "Played once, each stream lasts its duration. That suits an effect "
                              "with a burst and no loop.")) {
    staging.once = way == 0U ? std::nullopt : std::optional(way == 1U);
  }
  std::vector<std::string_view> tiers;
  std::ranges::transform(kTiers, std::back_inserter(tiers),
                         [](Quality tier) { return cli::name_of(tier); });
  if (const auto tier =
          choose("Quality", tiers, std::ranges::find(kTiers, session.quality) - kTiers.begin())) {
    session.quality = kTiers[*tier];
  }
  if (const auto platform =
          choose("Platform", kPlatforms, static_cast<std::size_t>(session.platform),
                 "For the meters and the linter")) {
    session.platform = static_cast<lint::Platform>(*platform);
  }
  begin_setting("Seed", "Picks the random values (R)");
  ImGui::DragScalar("##seed", ImGuiDataType_U32, &staging.seed, 0.1f);
}

// They try values as a game would set them. The file keeps its own.
void draw_parameters(Session& session) {
  const Value& declared = session.shown().effect()["parameters"];
  auto& tried = session.staging.parameters;
  if (declared.keys.empty()) {
    return;
  }
  put_heading("Parameters");
  for (const std::string& name : declared.keys) {
    const Value& usual = declared[name];
    const auto part = [](const Value& number) {
      return static_cast<float>(number.number().value_or(0));
    };
    const auto found = tried.find(name);
    if (usual.is_list()) {
      const Vec3* set = found != tried.end() ? std::get_if<Vec3>(&found->second) : nullptr;
      const Vec3 old =
          set != nullptr ? *set : Vec3{part(usual["0"]), part(usual["1"]), part(usual["2"])};
      Vec3 vector = old;
      edit_vector(name.c_str(), vector, 0.02f, name);
      if (vector != old) {
        tried[name] = vector;
      }
      continue;
    }
    const float* set = found != tried.end() ? std::get_if<float>(&found->second) : nullptr;
    float number = set != nullptr ? *set : part(usual);
    const float reach = part(usual) == 0 ? 1 : 3 * part(usual);
    begin_setting(name, name);
    ImGui::PushID(name.c_str());
    if (ImGui::SliderFloat("", &number, std::min(reach, 0.0f), std::max(reach, 0.0f), "%.2f")) {
      tried[name] = number;
    }
    ImGui::PopID();
  }
  if (!tried.empty() && ImGui::Button("Back to the file's values", {-1, 0})) {
    tried.clear();
  }
}

void draw_stage_tab(Desk& desk) {
  ImGui::BeginDisabled(desk.session.shows_all());
  draw_scenery(desk);
  draw_parameters(desk.session);
  draw_spot_settings(desk.session.staging);
  draw_playback_settings(desk.session);
  ImGui::EndDisabled();
}

void draw_builtins_tab(Desk& desk) {
  static const std::vector<std::string> names = Library::builtin().names();
  Session& session = desk.session;
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##find", "Find a built-in", &desk.builtin_search);
  if (toggle_button("All in a circle", session.shows_all(), "", -1)) {
    session.shows_all() ? session.stop_browsing() : session.browse_all();
  }
  ImGui::BeginChild("names");
  for (const std::string& name : names) {
    const bool is_shown =
        session.is_browsing() && !session.shows_all() && session.shown().effect_name() == name;
    if (contains_letters(name, desk.builtin_search) && text_item(name, is_shown)) {
      session.browse(name);
    }
  }
  ImGui::EndChild();
}

void draw_lint_tab(Desk& desk) {
  const Result<lint::Report>& report = desk.session.findings();
  if (!report || report->findings.empty()) {
    put_wrapped(report ? "The linter finds nothing to mend." : report.error().message,
                report ? kGood : kBad);
    return;
  }
  for (const lint::Finding& finding : report->findings) {
    ImGui::BeginGroup();
    put_wrapped(fmt::format("{}, line {}", finding.rule, finding.line),
                finding.severity == lint::Severity::Warning ? kCaution : kBad);
    put_wrapped(finding.message);
    put_wrapped(finding.fix, kFaintInk);
    ImGui::EndGroup();
    if (ImGui::IsItemClicked()) {
      desk.session.shown().select_line(finding.line);
    }
    ImGui::Separator();
  }
}

}  // namespace

void draw_side_panel(Desk& desk) {
  const Result<lint::Report>& report = desk.session.findings();
  const std::size_t count = report ? report->findings.size() : 0;
  const std::string lint = count > 0 ? fmt::format("Lint ({})###lint", count) : "Lint###lint";
  const bool wants_builtins = std::exchange(desk.wants_builtins, false);
  ImGui::BeginTabBar("tabs");
  for (const auto& [label, draw] : {std::pair{"Stage", &draw_stage_tab},
                                    {"Built-ins", &draw_builtins_tab},
                                    {lint.c_str(), &draw_lint_tab}}) {
    const bool is_wanted = wants_builtins && draw == &draw_builtins_tab;
    if (ImGui::BeginTabItem(label, nullptr, is_wanted ? ImGuiTabItemFlags_SetSelected : 0)) {
      ImGui::BeginChild("tab");
      draw(desk);
      ImGui::EndChild();
      ImGui::EndTabItem();
    }
  }
  ImGui::EndTabBar();
}

}  // namespace mote::studio
