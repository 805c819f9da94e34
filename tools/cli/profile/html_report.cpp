#include <fmt/core.h>

#include <algorithm>

#include "embedded/profile_page.h"
#include "images/png.h"
#include "profile/plot.h"
#include "profile/reports.h"
#include "profile/tables.h"
#include "report/html.h"
#include "shot/film.h"
#include "shot/stills.h"

namespace mote::cli {
namespace {

constexpr int kStripFrames = 8;
constexpr std::uint32_t kStripHeight = 180;  // pixels
constexpr std::uint32_t kHeatHeight = 360;

// Draws a shot's frames in the order of their times, each as a <figure>.
class Figures {
 public:
  Figures(const Shot& shot, Playback& playback, Gpu& gpu)
      : shot_(shot), playback_(playback), headless_(gpu.headless()) {}

  Result<> add(std::string& html, double time, std::uint32_t height, bool is_heat_map) {
    const Result<> advanced = playback_.advance_to(time);
    const auto data = advanced ? collect_view(playback_.world(), shot_.camera_at(time), list_,
                                              collect_options(shot_.image))
                               : advanced.error();
    if (!data) {
      return data.error();
    }
    vulkan::ImageOptions options = image_at(shot_, playback_.world(), time);
    options.width = std::clamp(height * options.width / options.height, 1U, 4 * height);
    options.height = height;
    options.samples = 1;
    options.post_options.dither = false;  // which would double the page's size
    options.draw.show_overdraw = is_heat_map;
    const auto image =
        headless_.render(is_heat_map ? as_at_full_size(*data, height, materials_) : *data, options);
    const auto png = image ? encode_png(*image) : image.error();
    if (!png) {
      return png.error();
    }
    html += fmt::format(
        R"(<figure><img src="{0}" alt="{1} at {2}"><figcaption>{2}</figcaption></figure>)",
        data_url("image/png", *png), is_heat_map ? "The overdraw" : "The effect",
        quantity(time, "s"));
    return {};
  }

 private:
  const Shot& shot_;
  Playback& playback_;
  vulkan::Headless& headless_;
  DrawList list_;
  std::vector<Material> materials_;
};

struct PageFigures {
  std::string strip;
  std::string worst;  // the frame of the peak fill, and its heat map
};

Result<PageFigures> draw_figures(const Profile& profile, Gpu& gpu) {
  const ProfilePlan& plan = profile.plan;
  auto playback = Playback::create(plan.effect, plan.shot.playback, &gpu);
  if (!playback) {
    return playback.error();
  }
  const double worst = std::ranges::max(profile.run.fill, {}, &TimedValue::value).time;
  // The very end of an effect shows nothing.
  Interval shown = plan.shot.interval;
  shown.end = plan.endless ? shown.end : std::lerp(shown.begin, shown.end, 0.8);
  const int frames = plan.crowd > kGreatCrowd ? kStripFrames / 2 : kStripFrames;
  std::vector<std::pair<double, bool>> takes{{worst, true}};
  for (const double time : spread_times(shown, frames, plan.shot.playback.fps, !plan.endless)) {
    takes.emplace_back(time, false);
  }
  std::ranges::sort(takes);

  Figures figures(plan.shot, *playback, gpu);
  PageFigures page;
  for (const auto& [time, is_worst] : takes) {
    Result<> drawn = is_worst ? figures.add(page.worst, time, kHeatHeight, false)
                              : figures.add(page.strip, time, kStripHeight, false);
    drawn = drawn && is_worst ? figures.add(page.worst, time, kHeatHeight, true) : drawn;
    if (!drawn) {
      return drawn.error();
    }
  }
  return page;
}

std::string meters_html(const Profile& profile, bool of_craft) {
  std::string html;
  for (const Reading& reading : profile.readings) {
    if ((reading.check > Check::Time) != of_craft) {
      continue;
    }
    const double most = std::max(reading.value, reading.limit);
    html += fmt::format(
        R"(<li class="{0}"><span>{1}</span><em>{0}</em><strong>{2} <b>{6}</b></strong>)"
        R"(<div><i style="width:{3:.1f}%"></i><u style="left:{4:.1f}%"></u></div>)"
        R"(<small>{5}</small></li>)",
        name_of(profile.standing(reading)), escape_html(reading.label), quantity(reading.value),
        100 * reading.value / most, 100 * reading.limit / most, limit_text(reading), reading.unit);
  }
  return html;
}

std::string findings_html(const Profile& profile) {
  std::string html;
  for (const Reading& reading : profile.readings) {
    if (const std::optional<Finding>& finding = reading.finding) {
      html +=
          fmt::format(R"(<li class="{0}"><em>{0}</em> <code>{1}</code> in layer <code>{2}</code>, )"
                      R"(key <code>{3}</code><p>{4}</p><p><b>{5}:</b> {6}</p></li>)",
                      name_of(profile.standing(reading)), name_of(reading.check),
                      escape_html(layer_text(profile, finding->layer)), finding->key,
                      escape_html(finding->message), finding->waiver ? "Reason" : "Fix",
                      escape_html(finding->waiver.value_or(finding->fix)));
    }
  }
  for (const std::string& note : notes_of(profile)) {
    html += fmt::format(R"(<li class="unjudged"><em>note</em> {}</li>)", escape_html(note));
  }
  return html;
}

std::string tables_html(const Profile& profile) {
  std::string html;
  for (const Table& table : cost_tables(profile)) {
    html += R"(<div class="card scrolls"><table>)";
    for (const auto& row : table) {
      html += "<tr>";
      for (const std::string& cell : row) {
        html += fmt::format("<{0}>{1}</{0}>", &row == &table[0] ? "th" : "td", escape_html(cell));
      }
      html += "</tr>\n";
    }
    html += "</table></div>\n";
  }
  return html;
}

std::string plots_html(const Profile& profile) {
  const ProfilePlan& plan = profile.plan;
  const Limits limits = limits_for(plan.effect.budget(), profile.options.platform);
  const auto plot = [&plan](const char* title, const Series& series, std::optional<double> limit) {
    return fmt::format(R"(<div class="card"><h3>{}</h3>{}</div>)", title,
                       plot_svg(series, plan.shot.interval.end, limit));
  };
  // The limit is not of this count where layers are judged apart, or some are on the GPU.
  const Cost& total = profile.run.total;
  const bool all_count = total.charged_particles == static_cast<double>(total.particles);
  return plot("Particles alive", profile.run.particles,
              all_count ? std::optional(limits[Check::Particles]) : std::nullopt) +
         plot("Fill, in screens", profile.run.fill, limits[Check::PeakFill]) +
         (profile.craft ? plot("Presence, in L*", profile.craft->presence, std::nullopt) : "");
}

}  // namespace

Result<std::string> profile_html(const Profile& profile, Gpu& gpu) {
  const Result<PageFigures> figures = draw_figures(profile, gpu);
  if (!figures) {
    return figures.error();
  }
  return fill_template(embedded::find(embedded::profile_page(), "page.html"),
                       {{"name", escape_html(profile.plan.effect.name())},
                        {"style", std::string(page_style())},
                        {"description", escape_html(profile.description)},
                        {"setting", setting_text(profile)},
                        {"standing", profile.passes() ? "pass" : "error"},
                        {"verdict", verdict_text(profile)},
                        {"strip", figures->strip},
                        {"findings", findings_html(profile)},
                        {"costs", meters_html(profile, false)},
                        {"craft", meters_html(profile, true)},
                        {"worst", figures->worst},
                        {"plots", plots_html(profile)},
                        {"tables", tables_html(profile)}});
}

}  // namespace mote::cli
