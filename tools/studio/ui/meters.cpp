#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "profile/limits.h"
#include "ui/controls.h"
#include "ui/desk.h"

namespace mote::studio {
namespace {

struct MeterRow {
  const char* label;
  double used;
  Check check;
  int decimals;
};

void draw_meter(const MeterRow& row, double limit, bool is_waived, ImVec2 corner, float width) {
  const ImVec2 end = corner + ImVec2(width, em(1.1f));
  const auto share = static_cast<float>(row.used / limit);
  const ImU32 color = share > 1 ? kBad : share > 0.8f ? kCaution : kGood;
  draw_clipped(corner, end, row.label, kFaintInk);
  const std::string most = std::isfinite(limit) ? fmt::format("{:g}", limit) : "any";
  draw_clipped(corner, end,
               fmt::format("{:.{}f} / {}{}", row.used, row.decimals, most, is_waived ? "*" : ""),
               share > 1 ? kBad : kInk, 1);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float bottom = end.y + em(0.14f);
  draw.AddRectFilled({corner.x, end.y}, {end.x, bottom}, kRule);
  draw.AddRectFilled({corner.x, end.y}, {corner.x + width * std::min(share, 1.0f), bottom}, color);
}

}  // namespace

void draw_meters(Desk& desk, const Meters& meters, ImVec2 min, ImVec2 max) {
  const Take take = desk.session.take();
  const Effect effect = take.effect();
  if (!effect) {
    return;
  }
  const cli::Limits usual = cli::limits_for(effect.budget(), desk.session.platform);
  const cli::Limits limits = cli::waived(usual, take.build->library.waivers(effect.name()));
  const MeterRow rows[] = {
      {"Particles", meters.charged, Check::Particles, 0},
      {"Draw calls", static_cast<double>(meters.draw_calls), Check::DrawCalls, 0},
      {"Screens filled", meters.screens, Check::PeakFill, 2},
      {"Texture MiB", meters.texture_mebibytes, Check::TextureMemory, 1}};
  const auto is_waived = [&](const MeterRow& row) { return limits[row.check] > usual[row.check]; };
  const bool has_waivers = std::ranges::any_of(rows, is_waived);
  const float width = em(11.5f);
  const float pad = em(0.5f);
  const ImVec2 size(width + 2 * pad,
                    em(1.45f) * (std::size(rows) + (has_waivers ? 2.0f : 1.0f)) + 1.5f * pad);
  // The tiers leave their last cell free.
  const bool is_low = desk.session.look.shows_tiers;
  ImVec2 corner(max.x - size.x - pad, is_low ? max.y - size.y - em(2.3f) : min.y + pad);
  ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, faded(kWell, 0.72f), em(0.35f));
  corner = corner + ImVec2(pad, pad);
  draw_clipped(corner, corner + ImVec2(width, em(1.1f)),
               fmt::format("{} budget, {}", cli::name_of(effect.budget()),
                           cli::name_of(desk.session.platform)),
               kInk);
  for (const MeterRow& row : rows) {
    corner.y += em(1.45f);
    draw_meter(row, limits[row.check], is_waived(row), corner, width);
  }
  if (has_waivers) {
    corner.y += em(1.45f);
    draw_clipped(corner, corner + ImVec2(width, em(1.1f)), "* by a waiver", kFaintInk, 1);
  }
}

}  // namespace mote::studio
