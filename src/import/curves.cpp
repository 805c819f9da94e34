#include "import/curves.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "description/easing.h"
#include "description/keys.h"
#include "foreign/allowance.h"

namespace mote::importer {
namespace {

using description::Ease;
using Channels = std::array<double, 4>;
using Source = std::function<Channels(double)>;

constexpr double kExactWithin = 0.01;

struct Sample {
  double at = 0;
  Channels value{};
  double cost = 1;    // of a key here: least at a corner, and then at a round time
  Channels weight{};  // turns a difference in each channel into an error
};

struct Knot {
  std::size_t sample = 0;
  Ease ease = Ease::Linear;  // toward the next
};

struct Path {
  std::vector<Sample> samples;
  std::vector<Knot> knots;
  double tolerance = 0;

  const Sample& at(std::size_t knot) const { return samples[knots[knot].sample]; }
};

Channels finite_at(const Source& source, double at) {
  foreign::spend(50);
  Channels value = source(at);
  for (double& channel : value) {
    channel = std::isnan(channel) ? 0 : std::clamp(channel, -1e9, 1e9);
  }
  return value;
}

bool is_jump(const Channels& before, const Channels& after) {
  return !std::ranges::equal(before, after, [](double a, double b) {
    return std::abs(a - b) <= 1e-3 * std::max({std::abs(a), std::abs(b), 0.1});
  });
}

// A jump has two samples at one time.
std::vector<Sample> take_samples(const Source& source, std::span<const double> corners) {
  constexpr int kSteps = 200;
  constexpr std::size_t kMostCorners = 200;
  constexpr double kBeside = 1e-7;
  std::vector<Sample> times;
  for (int step = 0; step <= kSteps; ++step) {
    times.push_back({static_cast<double>(step) / kSteps, {}, step % 10 == 0 ? 1.05 : 1.1});
  }
  for (const double corner : corners.first(std::min(corners.size(), kMostCorners))) {
    if (corner > 0 && corner < 1) {
      std::erase_if(times, [&](const Sample& time) {
        return std::abs(time.at - corner) < 1e-6 && time.at > 0 && time.at < 1;
      });
      times.push_back({corner});
    }
  }
  std::ranges::sort(times, {}, &Sample::at);
  std::vector<Sample> samples;
  for (const Sample& time : times) {
    const Channels before = finite_at(source, std::max(time.at - kBeside, 0.0));
    const Channels after = finite_at(source, std::min(time.at + kBeside, 1.0));
    const bool jumps = is_jump(before, after);
    if (jumps && time.at > 0) {
      samples.push_back({time.at, before, time.cost});
    }
    if (!jumps || time.at < 1) {
      samples.push_back({time.at, jumps ? after : finite_at(source, time.at), time.cost});
    }
  }
  return samples;
}

bool follows(const Sample* from, const Sample* to, Ease ease, double tolerance) {
  const auto holds = [&](const Sample* sample) {
    foreign::spend(6);
    const double share =
        ease == Ease::Step ? 0 : eased(ease, (sample->at - from->at) / (to->at - from->at));
    for (std::size_t channel = 0; channel < from->value.size(); ++channel) {
      const double value = std::lerp(from->value[channel], to->value[channel], share);
      if (std::abs(value - sample->value[channel]) * sample->weight[channel] > tolerance) {
        return false;
      }
    }
    return true;
  };
  // Most that fail do so well inside.
  if (to - from > 2 && !holds(from + (to - from) / 3)) {
    return false;
  }
  for (const Sample* sample = from + 1; sample != to; ++sample) {
    if (!holds(sample)) {
      return false;
    }
  }
  return true;
}

// The cheapest way from the first sample to the last.
std::vector<Knot> cheapest_knots(const std::vector<Sample>& samples, std::span<const Ease> eases,
                                 double tolerance) {
  constexpr double kEaseCost = 0.3;
  std::vector<double> costs(samples.size(), std::numeric_limits<double>::infinity());
  std::vector<Knot> previous(samples.size());
  costs[0] = 0;
  for (std::size_t to = 1; to < samples.size(); ++to) {
    foreign::spend(to * eases.size());
    for (std::size_t from = 0; from < to; ++from) {
      for (const Ease ease : eases) {
        const double cost = costs[from] + samples[to].cost + (ease == Ease::Linear ? 0 : kEaseCost);
        if (cost < costs[to] && follows(&samples[from], &samples[to], ease, tolerance)) {
          costs[to] = cost;
          previous[to] = {from, ease};
        }
      }
    }
  }
  std::vector<Knot> knots{{samples.size() - 1}};
  while (knots.back().sample != 0) {
    knots.push_back(previous[knots.back().sample]);
  }
  std::ranges::reverse(knots);
  return knots;
}

Path find_path(std::vector<Sample> samples, std::span<const Ease> eases, std::size_t most_knots,
               double finest = kFineFit) {
  Path path{std::move(samples)};
  for (const double tolerance : {finest, kExactWithin, 0.02, 0.05, 0.1, 0.25, 0.5, 1.0, 1e30}) {
    path.tolerance = tolerance;
    path.knots = cheapest_knots(path.samples, eases, tolerance);
    if (path.knots.size() <= most_knots) {
      break;
    }
  }
  return path;
}

std::vector<Sample> weigh_by_peak(std::vector<Sample> samples) {
  double peak = 1e-9;
  for (const Sample& sample : samples) {
    peak = std::max({peak, std::abs(sample.value[0]), std::abs(sample.value[1])});
  }
  for (Sample& sample : samples) {
    sample.weight.fill(1 / peak);
  }
  return samples;
}

std::vector<Sample> weigh_as_seen(std::vector<Sample> samples) {
  constexpr double kNudge = 1e-4;
  double peak = 1;
  for (const Sample& sample : samples) {
    peak = std::max({peak, sample.value[0], sample.value[1], sample.value[2]});
  }
  for (Sample& sample : samples) {
    std::ranges::transform(sample.value, sample.weight.begin(), [&](double light) {
      const double slope = (srgb_from_linear(light + kNudge) - srgb_from_linear(light)) / kNudge;
      return slope / srgb_from_linear(peak);
    });
    sample.weight[3] = 1;
  }
  return samples;
}

std::string loss_of(const Path& path) {
  if (path.tolerance <= kExactWithin) {
    return {};
  }
  return path.tolerance < 1 ? fmt::format("{} keys follow its curve to within {}%",
                                          path.knots.size(), number_text(path.tolerance * 100))
                            : fmt::format("{} keys follow its curve roughly", path.knots.size());
}

bool is_level(const Path& path, std::size_t knot) {
  return !is_jump(path.at(knot).value, path.at(knot + 1).value);
}

bool is_even(const Path& path) {
  const auto last = static_cast<double>(path.knots.size() - 1);
  for (std::size_t knot = 0; knot < path.knots.size(); ++knot) {
    if (path.knots[knot].ease != Ease::Linear ||
        std::abs(path.at(knot).at - static_cast<double>(knot) / last) > 1e-4) {
      return false;
    }
  }
  return true;
}

Item curve_item(const Path& path, const std::function<Item(const Channels&)>& item_of) {
  if (path.knots.size() == 2 && is_level(path, 0)) {
    return Item::list({item_of(path.at(0).value)});
  }
  const bool even = is_even(path);
  // A curve is level before its first key and after its last.
  const std::size_t first = !even && is_level(path, 0) ? 1 : 0;
  const std::size_t end =
      path.knots.size() - (!even && is_level(path, path.knots.size() - 2) ? 1 : 0);
  Item curve;
  for (std::size_t knot = first; knot < end; ++knot) {
    Item& key = curve.add();
    (even ? key : key["value"]) = item_of(path.at(knot).value);
    if (!even) {
      key["at"] = path.at(knot).at;
    }
    if (const Ease ease = path.knots[knot].ease; ease != Ease::Linear && knot + 1 < end) {
      key["ease"] = description::kEaseWords[static_cast<std::size_t>(ease)];
    }
  }
  return curve;
}

Fit<Item> fit_keys(std::vector<Sample> samples, const std::function<Item(const Channels&)>& item_of,
                   double finest = kFineFit) {
  constexpr std::array kEases{Ease::Linear, Ease::Smooth, Ease::In, Ease::Out, Ease::Step};
  const Path path = find_path(std::move(samples), kEases, description::kMaxCurveKeys, finest);
  return {curve_item(path, item_of), loss_of(path)};
}

}  // namespace

Fit<Item> fit_curve(const std::function<double(double)>& source, std::span<const double> corners) {
  const Source channels = [&](double at) { return Channels{source(at)}; };
  return fit_keys(weigh_by_peak(take_samples(channels, corners)),
                  [](const Channels& value) { return Item(value[0]); });
}

Fit<Item> fit_curves(const std::function<double(double)>& low,
                     const std::function<double(double)>& high, const Expr& share,
                     std::span<const double> corners) {
  const Source channels = [&](double at) { return Channels{low(at), high(at)}; };
  return fit_keys(weigh_by_peak(take_samples(channels, corners)),
                  [&](const Channels& value) { return Item(mix(value[0], value[1], share)); });
}

Fit<Item> fit_gradient(const std::function<Color(double)>& source, std::span<const double> corners,
                       double finest) {
  const Source channels = [&](double at) {
    const Color color = source(at);
    return Channels{color.r, color.g, color.b, color.a};
  };
  const auto item_of = [](const Channels& value) {
    return color_item({value[0], value[1], value[2], value[3]});
  };
  return fit_keys(weigh_as_seen(take_samples(channels, corners)), item_of, finest);
}

Fit<Expr> fit_expression(const std::function<double(double)>& source, const Expr& x,
                         std::span<const double> corners, std::size_t most_pieces) {
  constexpr std::array kStraight{Ease::Linear};
  const Source channels = [&](double at) { return Channels{source(at)}; };
  const Path path = find_path(weigh_by_peak(take_samples(channels, corners)), kStraight,
                              std::clamp<std::size_t>(most_pieces, 1, 31) + 1);
  const double first = path.at(0).value[0];
  if (path.knots.size() <= 2) {
    const double rise = path.at(path.knots.size() - 1).value[0] - first;
    if (path.knots.size() == 1 || (path.at(0).at == 0 && path.at(1).at == 1)) {
      return {first + rise * (x.text() == "t" ? x : Expr::call("saturate", {x})), loss_of(path)};
    }
  }
  std::string text = "curve(" + x.text();
  for (std::size_t knot = 0; knot < path.knots.size(); ++knot) {
    text += ", " + number_text(path.at(knot).at) + ", " + number_text(path.at(knot).value[0]);
  }
  return {Expr::name(text + ")"), loss_of(path)};
}

}  // namespace mote::importer
