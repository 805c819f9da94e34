#include "craft/rhythm.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "craft/reel.h"

namespace mote::cli {
namespace {

double greatest_presence(std::span<const Beat> beats) {
  return std::ranges::max(beats, {}, &Beat::presence).presence();
}

}  // namespace

TimingSplit timing_of(std::span<const Beat> beats) {
  const double peak = greatest_presence(beats);
  const auto first_to_reach = [peak](double share, auto&& in_order) {
    const auto reaches = [=](const Beat& beat) { return beat.presence() >= share * peak; };
    return std::ranges::find_if(in_order, reaches)->time;
  };
  const double begin = first_to_reach(0.02, beats);
  const double end = first_to_reach(0.02, std::views::reverse(beats)) + 1 / kReelFps;
  const double half = first_to_reach(0.5, beats);
  const double full = first_to_reach(0.95, beats);
  const double seconds = end - begin;
  return {seconds, (half - begin) / seconds, (full - half) / seconds, (end - full) / seconds};
}

BusiestSecond flicker_of(std::span<const Beat> beats) {
  BusiestSecond worst;
  for (const auto signal : {&Beat::light, &Beat::shade}) {
    // A signal that is hardly there is noise.
    const double peak =
        std::max(std::ranges::max(beats, {}, signal).*signal, greatest_presence(beats));
    Swings swings;
    std::vector<double> times;
    for (const Beat& beat : beats) {
      if (swings.add(static_cast<float>(beat.*signal / peak), 0.25f)) {
        times.push_back(beat.time);
      }
    }
    worst = std::max(worst, busiest_second(times));
  }
  return worst;
}

std::optional<Seam> seam_of(std::span<const Beat> beats, double period) {
  constexpr double kRounding = 1e-4;
  std::optional<Beat> worst;
  std::vector<double> others;
  for (const Beat& beat : beats.subspan(1)) {
    // What happens just at the end of a step may show in that frame or the next.
    const bool repeats = std::fmod(beat.clock + kRounding, period) <= 1 / kReelFps + 2 * kRounding;
    if (!repeats || beat.clock < period / 2) {
      others.push_back(beat.change);
    } else if (!worst || beat.change > worst->change) {
      worst = beat;
    }
  }
  if (!worst || others.empty()) {
    return std::nullopt;
  }
  std::ranges::sort(others);
  const double usual = std::max(others[others.size() * 9 / 10], 0.02 * greatest_presence(beats));
  return Seam{worst->change / usual, worst->time};
}

double middle_of(std::span<const Beat> beats) {
  double left = 0;
  for (const Beat& beat : beats) {
    left += beat.presence() / 2;
  }
  for (const Beat& beat : beats) {
    left -= beat.presence();
    if (left <= 0) {
      return beat.time;
    }
  }
  return beats.back().time;
}

}  // namespace mote::cli
