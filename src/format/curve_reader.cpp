#include "format/curve_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "description/keys.h"
#include "format/color_reader.h"
#include "format/map_reader.h"
#include "format/number_reader.h"
#include "format/scalar_reader.h"

namespace mote::format {
namespace {

using namespace description;

constexpr std::string_view kPointKeys[] = {"at", "value", "ease"};

template <class T>
using ReadValue = std::optional<T> (*)(const Node&, const Site&);

// One `{at, value, ease}`.
template <class T>
std::optional<CurveKey<T>> read_point(const Node& node, const Site& site, ReadValue<T> read) {
  if (!node.is_map()) {
    return site.expected(node, "{at, value} for every key or for none");
  }
  if (report_split_value(node, site.report)) {
    return std::nullopt;
  }
  const bool sound = sort_members(node, kPointKeys, site.label, site.report).sound;
  const Member* at = node.find("at");
  const Member* value = node.find("value");
  if (at == nullptr || value == nullptr) {
    if (sound) {
      site.report.add(node.start,
                      fmt::format("a key of '{}' needs both 'at' and 'value'", site.label));
    }
    return std::nullopt;
  }
  const std::optional<double> share =
      read_constant(at->value, site.part("at", {.min = 0, .max = 1}));
  std::optional<T> result = read(value->value, site);
  std::optional<Word> ease = Word{};
  if (const Member* written = node.find("ease")) {
    ease = read_word(written->value, site.part("ease", {}), kEaseWords);
  }
  if (!sound || !share || !result || !ease) {
    return std::nullopt;
  }
  return CurveKey<T>{*share, std::move(*result), static_cast<Ease>(ease->index)};
}

template <class T>
std::optional<Curve<T>> read_points(std::span<const Node> items, const Site& site,
                                    ReadValue<T> read) {
  Curve<T> curve{.even = false};
  for (const Node& item : items) {
    std::optional<CurveKey<T>> key = read_point(item, site, read);
    if (key && !curve.keys.empty() && key->at < curve.keys.back().at) {
      site.report.add(item.find("at")->value.start,
                      fmt::format("the keys of '{}' must be in order, but {} comes after {}",
                                  site.label, key->at, curve.keys.back().at));
    } else if (key) {
      curve.keys.push_back(std::move(*key));
    }
  }
  return curve.keys.size() == items.size() ? std::optional(std::move(curve)) : std::nullopt;
}

template <class T>
std::optional<Curve<T>> read_even(std::span<const Node> items, const Site& site,
                                  ReadValue<T> read) {
  Curve<T> curve;
  const auto last = static_cast<double>(std::max<std::size_t>(items.size() - 1, 1));
  for (const Node& item : items) {
    if (std::optional<T> value = read(item, site)) {
      curve.keys.push_back({static_cast<double>(curve.keys.size()) / last, std::move(*value)});
    }
  }
  return curve.keys.size() == items.size() ? std::optional(std::move(curve)) : std::nullopt;
}

template <class T>
std::optional<Curve<T>> read_curve(const Node& node, bool bare, const Site& site,
                                   ReadValue<T> read) {
  if (bare) {
    return read_even({&node, 1}, site, read);
  }
  // "[0,5, 1]" is three good keys, but not the ones that were meant.
  if (report_split_value(node, site.report)) {
    return std::nullopt;
  }
  if (node.items.empty() || node.items.size() > kMaxCurveKeys) {
    return site.expected(node, fmt::format("a list of 1 to {} keys", kMaxCurveKeys));
  }
  return node.items[0].is_map() ? read_points<T>(node.items, site, read)
                                : read_even<T>(node.items, site, read);
}

}  // namespace

std::optional<Curve<Number>> read_number_curve(const Node& node, const Site& site) {
  return read_curve(node, node.is_scalar(), site, read_number);
}

std::optional<Curve<Color>> read_color_curve(const Node& node, const Site& site) {
  return read_curve(node, node.is_scalar() || is_channel_list(node, site), site, read_color);
}

}  // namespace mote::format
