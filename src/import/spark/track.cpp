#include "import/spark/track.h"

#include <algorithm>
#include <cmath>
#include "foreign/allowance.h"

namespace mote::importer::spark {
namespace {

// So that an expression of them stays within its length.
constexpr std::size_t kMostTrackKeys = 16;

double level_at(const std::vector<Track::Key>& keys, double x, double Track::Key::*level) {
  const auto next = std::ranges::upper_bound(keys, x, {}, &Track::Key::at);
  if (next == keys.begin() || next == keys.end()) {
    return (next == keys.begin() ? keys.front() : keys.back()).*level;
  }
  const Track::Key& last = *(next - 1);
  return std::lerp(last.*level, (*next).*level, (x - last.at) / (next->at - last.at));
}

void read_graph(Part& graph, std::size_t channel, std::size_t channels, Track& track) {
  const std::vector<double>& times = graph.take("graph keys").numbers;
  const Attribute& lows = graph.take("graph values");
  const Attribute& highs =
      graph.peek("graph values 2").was_written ? graph.take("graph values 2") : lows;
  if (times.empty() || lows.numbers.size() != times.size() * channels ||
      highs.numbers.size() != lows.numbers.size()) {
    graph.judge({}, Fidelity::Unsupported, "its keys and its values differ in number");
    return;
  }
  foreign::spend(200 * times.size());
  track.keys.clear();
  for (std::size_t index = 0; index < times.size(); ++index) {
    const std::size_t at = index * channels + channel;
    track.keys.push_back({times[index], lows.at(at), highs.at(at)});
  }
  // SPARK keeps the first of the keys at one time.
  std::ranges::stable_sort(track.keys, {}, &Track::Key::at);
  track.keys.erase(std::ranges::unique(track.keys, {}, &Track::Key::at).begin(), track.keys.end());
  track.is_graph = true;
  track.follows_t = graph.take("interpolation type").text == "INTERPOLATOR_LIFETIME" &&
                    graph.take("scale variation").at(0) == 0 &&
                    graph.take("offset variation").at(0) == 0 &&
                    !graph.take("looping enabled").flag();
  graph.idle("interpolation param", "the graph follows no parameter");
}

Expr pick_in(const Track& track, Item& layer) {
  return track.is_random() ? share_in(layer, track.name + "_pick", Expr::between(0, 1)) : 0;
}

}  // namespace

Expr share_in(Item& layer, const std::string& name, const Expr& value) {
  if (value.constant()) {
    return value;
  }
  layer["let"][name] = value.text();
  return Expr::name(name);
}

Track Track::read(Part* interpolator, double usual, std::size_t channel) {
  Track track{.keys = {{0, usual, usual}}};
  if (interpolator == nullptr) {
    return track;
  }
  Part& part = *interpolator;
  const bool is_color = part.type.starts_with("Color");
  const std::size_t channels = is_color ? 4 : 1;
  const Attribute& values = part.take(part.has("DefaultInitializer") ? "value" : "values");
  const auto value = [&](std::size_t index) {
    const std::size_t count = values.numbers.size() / channels;
    return count == 0 ? (is_color ? 1 : 0)
                      : values.at(std::min(index, count - 1) * channels + channel);
  };
  if (part.has("DefaultInitializer") || part.has("RandomInitializer")) {
    track.keys = {{0, value(0), value(1)}};
  } else if (part.has("SimpleInterpolator")) {
    track.keys = {{0, value(0), value(0)}, {1, value(1), value(1)}};
  } else if (part.has("RandomInterpolator")) {
    track.keys = {{0, value(0), value(1)}, {1, value(2), value(3)}};
  } else if (part.has("GraphInterpolator")) {
    read_graph(part, channel, channels, track);
  } else {
    return track;
  }
  part.accept();
  track.source = &part;
  return track;
}

bool Track::is_random() const {
  return std::ranges::any_of(keys, [](const Key& key) { return key.low != key.high; });
}

bool Track::is_lifelong() const {
  const auto is_as_first = [&](const Key& key) {
    return key.low == keys[0].low && key.high == keys[0].high;
  };
  return keys.size() == 1 || (std::ranges::all_of(keys, is_as_first) && (is_graph || !is_random()));
}

bool Track::is_line() const {
  return follows_t && keys.size() == 2 && keys[0].at == 0 && keys[1].at == 1;
}

bool Track::is_curve() const {
  return follows_t && (is_graph || !is_random());
}

double Track::low_at(double x) const {
  return level_at(keys, x, &Key::low);
}

double Track::high_at(double x) const {
  return level_at(keys, x, &Key::high);
}

std::vector<double> Track::corners() const {
  std::vector<double> times(keys.size());
  std::ranges::transform(keys, times.begin(), &Key::at);
  return times;
}

Expr Track::key_value(std::size_t index, Item& layer) const {
  const Key& key = keys[index];
  if (is_graph) {
    return mix(key.low, key.high, pick_in(*this, layer));
  }
  const Expr drawn = Expr::between(key.low, key.high);
  return is_shared ? share_in(layer, index == 0 ? name : name + "_end", drawn) : drawn;
}

Expr Track::value_at(const Expr& x, Item& layer) const {
  if (is_lifelong() || (!is_graph && x.is(0))) {
    return key_value(0, layer);
  }
  if (!is_graph) {
    return mix(key_value(0, layer), key_value(1, layer), x);
  }
  if (const std::optional<double> at = x.constant()) {
    return mix(low_at(*at), high_at(*at), pick_in(*this, layer));
  }
  const std::size_t count = std::min(keys.size(), kMostTrackKeys);
  if (count < keys.size()) {
    source->approximate("graph keys", "16 of them are kept");
  }
  std::string text = "curve(" + x.text();
  for (std::size_t kept = 0; kept < count; ++kept) {
    const std::size_t index = kept * (keys.size() - 1) / (count - 1);
    text += ", " + number_text(keys[index].at) + ", " + key_value(index, layer).text();
  }
  return Expr::name(text + ")");
}

Fit<Item> Track::curve(Item& layer) const {
  return fit_curves([&](double t) { return low_at(t); }, [&](double t) { return high_at(t); },
                    pick_in(*this, layer), corners());
}

}  // namespace mote::importer::spark
