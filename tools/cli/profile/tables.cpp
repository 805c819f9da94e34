#include "profile/tables.h"

#include <fmt/core.h>

#include <cmath>

#include "terminal/messages.h"

namespace mote::cli {
namespace {

Table headed(const char* subject, bool has_times) {
  Table table{{subject, "Particles", "Draws", "Textures", "Mean fill", "Peak fill", "Coverage",
               "Mean overdraw", "Peak overdraw"}};
  if (has_times) {
    table[0].emplace_back("Step");
  }
  return table;
}

void add_row(Table& table, const std::string& subject, const Cost& cost) {
  table.push_back({subject, std::to_string(cost.particles), std::to_string(cost.draw_calls),
                   fmt::format("{:.1f} MiB", cost.texture_mebibytes),
                   fmt::format("{:.3f}", cost.mean_fill), fmt::format("{:.3f}", cost.peak_fill),
                   fmt::format("{:.1f}%", 100 * cost.coverage),
                   fmt::format("{:.1f}", cost.mean_overdraw), quantity(cost.peak_overdraw)});
  if (cost.step_milliseconds) {
    table.back().push_back(fmt::format("{:.3f} ms", *cost.step_milliseconds));
  }
}

}  // namespace

std::string quantity(double value, std::string_view unit) {
  const std::string number = value >= 100 ? fmt::format("{:.0f}", value)
                                          : fmt::format("{:.3g}", std::round(value * 1e4) / 1e4);
  return fmt::format("{}{}{}", number, unit.empty() || unit == "%" ? "" : " ", unit);
}

std::string limit_text(const Reading& reading) {
  return (reading.is_floor ? "at least " : "at most ") + quantity(reading.limit);
}

std::string layer_text(const Profile& profile, const LayerName& name) {
  return name.effect == profile.plan.effect.name() ? name.layer : name.effect + "/" + name.layer;
}

std::string setting_text(const Profile& profile) {
  const Shot& shot = profile.plan.shot;
  return fmt::format("{} budget on {}, {} quality, from {} to {}, seen from {}",
                     name_of(profile.plan.effect.budget()), name_of(profile.options.platform),
                     name_of(shot.playback.tier()), quantity(shot.interval.begin),
                     quantity(shot.interval.end, "s"), quantity(own_distance(shot), "m"));
}

std::string verdict_text(const Profile& profile) {
  std::string text = profile.passes() ? "passes" : "fails";
  const char* joint = ", with ";
  for (const auto& [standing, noun] :
       {std::pair(Standing::Error, "error"), std::pair(Standing::Warning, "warning"),
        std::pair(Standing::Waived, "waiver")}) {
    if (const std::size_t count = profile.count(standing); count > 0) {
      text += joint + counted(count, noun);
      joint = " and ";
    }
  }
  return text;
}

std::vector<std::string> notes_of(const Profile& profile) {
  std::vector<std::string> notes;
  if (profile.craft && profile.craft->timing) {
    const TimingSplit& split = *profile.craft->timing;
    notes.push_back(
        fmt::format("It shows for {}: {:.0f}% anticipation, {:.0f}% action and "
                    "{:.0f}% follow-through.",
                    quantity(split.seconds, "s"), 100 * split.anticipation, 100 * split.action,
                    100 * split.follow_through));
  }
  if (profile.run.total.particles == 0) {
    notes.emplace_back("It has no particles in this time, so there was nothing to measure.");
  }
  for (const Waiver& waiver : profile.unused_waivers) {
    notes.push_back(fmt::format("The waiver of {}{} covers no finding here.", name_of(waiver.check),
                                waiver.layer ? " in '" + *waiver.layer + "'" : ""));
  }
  return notes;
}

std::vector<Table> cost_tables(const Profile& profile) {
  std::vector<Table> tables{headed("Layer", false), headed("Quality", true),
                            headed("Distance", true)};
  for (const auto& [name, cost] : profile.run.layers) {
    add_row(tables[0], layer_text(profile, name), cost);
  }
  for (const auto& [tier, cost] : profile.tiers) {
    add_row(tables[1], std::string(name_of(tier)), cost);
  }
  for (const auto& [metres, cost] : profile.distances) {
    add_row(tables[2], quantity(metres, "m"), cost);
  }
  return tables;
}

}  // namespace mote::cli
