#include "preview/chart.h"

#include <algorithm>
#include <cmath>

#include "shot/survey.h"

namespace mote::studio {
namespace {

// Seconds.
constexpr double kLongestChart = 30;
constexpr double kFlightLength = 3;

constexpr std::uint32_t kChartBudget = 20'000;  // a greater crowd is thinned, and counted as whole

void note_layers(World& world, std::size_t sample, Chart& chart) {
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts layer = world.layer_counts(index);
    const Counts counts = layer.particles;
    if (counts.alive == 0) {
      continue;
    }
    const std::string effect(layer.effect);
    for (const std::string& name : {effect, effect + "/" + std::string(layer.layer)}) {
      std::vector<float>& alive = chart.alive[name];
      alive.resize(sample + 1);
      alive[sample] +=
          static_cast<float>(static_cast<double>(counts.alive) * cli::thinning_of(counts));
    }
  }
}

}  // namespace

Chart chart_of(const Take& take) {
  Chart chart;
  const Effect effect = take.effect();
  cli::PlaybackOptions options = take.options();
  if (const std::optional<double> duration = cli::scene_of(options).duration) {
    chart = {.length = std::max(*duration, 0.5), .wraps = true};
  }
  options.fps = 1 / Chart::kInterval;
  options.budget = kChartBudget;
  Result<cli::Playback> playback = effect ? cli::Playback::create(effect, options) : Error{};
  if (!playback) {
    return chart;
  }
  const bool ends = take.is_once() || !effect.looping();
  if (!ends && take.staging.motion == Motion::Line) {
    chart = {.length = kFlightLength, .wraps = true};
  }
  std::size_t sample = 0;
  for (; playback->time() < (ends ? kLongestChart : chart.length); ++sample) {
    if (!playback->advance_to(static_cast<double>(sample) * Chart::kInterval) ||
        playback->finished()) {
      break;
    }
    note_layers(playback->world(), sample, chart);
  }
  for (auto& [name, alive] : chart.alive) {
    alive.resize(sample);
  }
  if (ends && !chart.wraps) {
    chart.length = std::ceil(playback->time() * 2 + 0.2) / 2;
    chart.wraps = true;
  }
  return chart;
}

}  // namespace mote::studio
