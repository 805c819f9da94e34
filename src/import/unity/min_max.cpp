#include "import/unity/min_max.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include "foreign/allowance.h"

namespace mote::importer::unity {
namespace {

constexpr int kSamples = 256;
constexpr double kEndlessSlope = 1e30;

double bezier(double a, double b, double c, double d, double s) {
  const double r = 1 - s;
  return r * r * (r * a + 3 * s * b) + s * s * (3 * r * c + s * d);
}

template <class Visit>
void sample(const MinMaxCurve& curve, Visit visit) {
  for (int step = 0; step <= kSamples; ++step) {
    visit(curve.low(1.0 * step / kSamples));
    visit(curve.high(1.0 * step / kSamples));
  }
}

MinMaxCurve::Function integral_of(const MinMaxCurve::Function& function) {
  const auto sums = std::make_shared<std::vector<double>>(1, 0.0);
  for (int step = 0; step < kSamples; ++step) {
    sums->push_back(sums->back() + function((step + 0.5) / kSamples) / kSamples);
  }
  return [sums](double x) {
    const double place = std::clamp(x, 0.0, 1.0) * kSamples;
    const auto step = static_cast<std::size_t>(std::min(place, kSamples - 1.0));
    return std::lerp((*sums)[step], (*sums)[step + 1], place - static_cast<double>(step));
  };
}

bool differ(const MinMaxGradient& both, std::size_t first, std::size_t end) {
  return std::ranges::any_of(both.corners(), [&](double x) {
    return !std::ranges::equal(std::span<const double>(both.low(x)).subspan(first, end - first),
                               std::span<const double>(both.high(x)).subspan(first, end - first));
  });
}

}  // namespace

Spline::Spline(const Field& curve, double scale) {
  for (const Field& key : curve["m_Curve"].members) {
    const int weighted = key["weightedMode"].whole();
    const auto weight = [&](int bit, std::string_view name) {
      return (weighted & bit) != 0 ? std::clamp(key[name].number(), 0.0, 1.0) : 1.0 / 3;
    };
    if (!keys_.empty() && std::abs(key["inSlope"].number()) > kEndlessSlope) {
      keys_.back().holds = true;
    }
    keys_.push_back({key["time"].number(), key["value"].number() * scale,
                     key["inSlope"].number() * scale, key["outSlope"].number() * scale,
                     weight(1, "inWeight"), weight(2, "outWeight"),
                     std::abs(key["outSlope"].number()) > kEndlessSlope});
  }
  std::ranges::stable_sort(keys_, {}, &Key::time);
  keys_.resize(std::max<std::size_t>(keys_.size(), 1));
}

double Spline::operator()(double x) const {
  foreign::spend(6);
  const auto next = std::ranges::upper_bound(keys_, x, {}, &Key::time);
  if (next == keys_.begin()) {
    return next->value;
  }
  const Key& from = *(next - 1);
  if (next == keys_.end() || from.holds) {
    return from.value;
  }
  const double width = next->time - from.time;
  const double wanted = (x - from.time) / width;
  double s = wanted;
  if (from.out_weight != 1.0 / 3 || next->in_weight != 1.0 / 3) {
    foreign::spend(200);
    s = 0.5;
    for (int halvings = 2; halvings < 24; ++halvings) {
      const bool is_short = bezier(0, from.out_weight, 1 - next->in_weight, 1, s) < wanted;
      s += std::ldexp(is_short ? 1 : -1, -halvings);
    }
  }
  return bezier(from.value, from.value + from.out_slope * from.out_weight * width,
                next->value - next->in_slope * next->in_weight * width, next->value, s);
}

bool Spline::is_level() const {
  for (std::size_t index = 1; index < keys_.size(); ++index) {
    const Key& from = keys_[index - 1];
    const Key& to = keys_[index];
    if (to.value != from.value || (!from.holds && (from.out_slope != 0 || to.in_slope != 0))) {
      return false;
    }
  }
  return true;
}

void Spline::add_corners(std::vector<double>& corners) const {
  for (const Key& key : keys_) {
    if (key.time > 0 && key.time < 1 && corners.size() < kSamples) {
      corners.push_back(key.time);
    }
  }
}

MinMaxCurve::MinMaxCurve(const Field& field, double scale) {
  enum State { Constant, OneCurve, TwoCurves, TwoConstants };
  const int state = field["minMaxState"].whole();
  const double scalar = field["scalar"].otherwise(field).number() * scale;
  Spline upper(scalar);
  Spline lower(state == TwoConstants ? field["minScalar"].number() * scale : scalar);
  // Before Unity 5.6, two constants were saved as two level curves.
  if (state == OneCurve || state == TwoCurves || (state == TwoConstants && !field["minScalar"])) {
    upper = Spline(field["maxCurve"], scalar);
    lower = state == OneCurve ? upper : Spline(field["minCurve"], scalar);
  }
  if (state == TwoConstants) {
    upper = Spline(upper(0));
    lower = Spline(lower(0));
  }
  low = lower;
  high = upper;
  is_level = lower.is_level() && upper.is_level();
  upper.add_corners(corners);
  lower.add_corners(corners);
  for (int step = 0; state >= TwoCurves && step <= kSamples && !is_random; ++step) {
    is_random = lower(1.0 * step / kSamples) != upper(1.0 * step / kSamples);
  }
}

double MinMaxCurve::least() const {
  double least = high(0);
  sample(*this, [&least](double value) { least = std::min(least, value); });
  return least;
}

double MinMaxCurve::most() const {
  double most = high(0);
  sample(*this, [&most](double value) { most = std::max(most, value); });
  return most;
}

double MinMaxCurve::mean() const {
  if (is_level) {
    return (low(0) + high(0)) / 2;
  }
  double sum = 0;
  sample(*this, [&sum](double value) { sum += value; });
  return sum / (2 * (kSamples + 1));
}

MinMaxCurve MinMaxCurve::mapped(const Function& change) const {
  MinMaxCurve result = *this;
  result.low = [change, source = low](double x) { return change(source(x)); };
  result.high = [change, source = high](double x) { return change(source(x)); };
  return result;
}

MinMaxCurve MinMaxCurve::integral() const {
  MinMaxCurve result = *this;
  result.low = integral_of(low);
  result.high = integral_of(high);
  result.is_level = false;
  return result;
}

Fit<Expr> MinMaxCurve::along(const Expr& x) const {
  if (is_level) {
    return {Expr::between(low(0), high(0)), ""};
  }
  // As many as fit in an expression.
  constexpr std::size_t kPieces = 20;
  if (!is_random) {
    return fit_expression(high, x, corners, 31);
  }
  const Fit<Expr> lower = fit_expression(low, x, corners, kPieces);
  const Fit<Expr> upper = fit_expression(high, x, corners, kPieces);
  return {mix(lower.value, upper.value, Expr::between(0, 1)),
          upper.loss.empty() ? lower.loss : upper.loss};
}

Fit<Item> MinMaxCurve::over_life(const Share& share) const {
  if (is_random) {
    return fit_curves(low, high, share(), corners);
  }
  Fit<Item> keys = fit_curve(high, corners);
  if (keys.loss.empty()) {
    return keys;
  }
  // An expression takes twice as many keys.
  const Fit<Expr> formula = fit_expression(high, Expr::name("t"), corners, 31);
  return {Item::list({formula.value}), formula.loss};
}

// Before Unity 5.4 a colour was four bytes in one number.
Channels channels_of(const Field& color) {
  if (const Field& packed = color["rgba"]) {
    const auto bytes = static_cast<std::uint32_t>(std::clamp(packed.number(), 0.0, 4294967295.0));
    const auto byte = [bytes](unsigned index) { return ((bytes >> (8 * index)) & 255U) / 255.0; };
    return {byte(0), byte(1), byte(2), byte(3)};
  }
  const auto channel = [&](std::string_view name) { return std::max(color[name].number(1), 0.0); };
  return {channel("r"), channel("g"), channel("b"), channel("a")};
}

Gradient::Gradient(const Channels& constant) : colors_{{0, constant}}, alphas_{{0, constant}} {}

Gradient::Gradient(const Field& gradient) : is_perceptual(gradient["m_Mode"].whole() == 2) {
  const auto read = [&](std::string_view count, const std::string& time) {
    std::vector<Stop> keys;
    for (int index = 0; index < std::clamp(gradient[count].whole(), 1, 8); ++index) {
      const std::string suffix = std::to_string(index);
      const double at = std::clamp(gradient[time + suffix].number() / 65535, 0.0, 1.0);
      keys.push_back({std::round(at * 1000) / 1000, channels_of(gradient["key" + suffix])});
    }
    std::ranges::stable_sort(keys, {}, &Stop::time);
    // A fixed gradient has each key's value up to that key.
    std::vector<Stop> stops;
    for (const Stop& key : keys) {
      if (gradient["m_Mode"].whole() == 1 && !stops.empty()) {
        stops.push_back({stops.back().time, key.value});
      }
      stops.push_back(key);
    }
    return stops;
  };
  colors_ = read("m_NumColorKeys", "ctime");
  alphas_ = read("m_NumAlphaKeys", "atime");
}

Channels Gradient::value_at(const std::vector<Stop>& stops, double x) {
  const auto next = std::ranges::upper_bound(stops, x, {}, &Stop::time);
  if (next == stops.begin() || next == stops.end()) {
    return next == stops.begin() ? next->value : stops.back().value;
  }
  const Stop& from = *(next - 1);
  Channels value{};
  for (std::size_t channel = 0; channel < value.size(); ++channel) {
    value[channel] = std::lerp(from.value[channel], next->value[channel],
                               (x - from.time) / (next->time - from.time));
  }
  return value;
}

Channels Gradient::operator()(double x) const {
  Channels value = value_at(colors_, x);
  value[3] = value_at(alphas_, x)[3];
  return value;
}

bool Gradient::is_level(const std::vector<Stop>& stops, std::size_t first, std::size_t end) {
  const auto part = [=](const Stop& stop) {
    return std::span(stop.value).subspan(first, end - first);
  };
  return std::ranges::all_of(
      stops, [&](const Stop& stop) { return std::ranges::equal(part(stop), part(stops[0])); });
}

void Gradient::add_corners(std::vector<double>& corners) const {
  for (const auto* stops : {&colors_, &alphas_}) {
    for (const Stop& stop : *stops) {
      corners.push_back(stop.time);
    }
  }
}

Expr Gradient::along(const std::vector<Stop>& stops, const Expr& x, const Writer& write) {
  const Expr first = write(stops[0].value);
  bool varies = false;
  std::string text = "curve(" + x.text();
  for (const Stop& stop : stops) {
    const std::string value = write(stop.value).text();
    varies = varies || value != first.text();
    text += ", " + number_text(stop.time) + ", " + value;
  }
  return varies ? Expr::name(text + ")") : first;
}

Expr Gradient::alpha_along(const Expr& x) const {
  return along(alphas_, x,
               [](const Channels& value) { return std::round(value[3] * 1000) / 1000; });
}

MinMaxGradient::MinMaxGradient(const Field& field) {
  enum State { OneColor, OneGradient, TwoColors, TwoGradients, RandomColor };
  const int state = field["minMaxState"].whole();
  if (state == OneColor || state == TwoColors) {
    high = Gradient(channels_of(field["maxColor"].otherwise(field)));
    low = state == OneColor ? high : Gradient(channels_of(field["minColor"]));
  } else {
    high = Gradient(field["maxGradient"]);
    low = state == TwoGradients ? Gradient(field["minGradient"]) : high;
    is_lottery = state == RandomColor;
  }
}

bool MinMaxGradient::has_random_color() const {
  return is_lottery ? !high.has_level_color() : differ(*this, 0, 3);
}

bool MinMaxGradient::has_random_alpha() const {
  return is_lottery ? !high.has_level_alpha() : differ(*this, 3, 4);
}

std::vector<double> MinMaxGradient::corners() const {
  std::vector<double> all;
  low.add_corners(all);
  high.add_corners(all);
  return all;
}

}  // namespace mote::importer::unity
