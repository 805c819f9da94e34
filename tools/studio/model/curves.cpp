#include "model/curves.h"

#include <algorithm>
#include <cmath>

#include "model/rounding.h"
#include "staging/track.h"

namespace mote::studio {
namespace {

// One that is misspelt is a straight line.
cli::Ease ease_named(std::string_view name) {
  const auto* found = std::ranges::find(cli::kEaseNames, name);
  return found != std::end(cli::kEaseNames) ? static_cast<cli::Ease>(found - cli::kEaseNames)
                                            : cli::Ease::Linear;
}

double even_time(std::size_t index, std::size_t count) {
  return count > 1 ? static_cast<double>(index) / static_cast<double>(count - 1) : 0;
}

bool has_times(const Value& curve) {
  return curve.is_list() && !curve.items.empty() && curve.items[0].is_map();
}

}  // namespace

std::vector<CurveKey> keys_of_curve(const Value& curve, bool of_colors) {
  const bool is_one_color = of_colors && std::ranges::any_of(curve.items, [](const Value& item) {
                              return item.number().has_value();
                            });
  if (!curve.is_list() || curve.items.empty() || is_one_color) {
    return {{0, curve}};
  }
  std::vector<CurveKey> keys;
  for (const Value& item : curve.items) {
    if (item.is_map()) {
      keys.push_back({item["at"].number().value_or(0), item["value"],
                      item["ease"].is_null() ? "linear" : item["ease"].text});
    } else {
      keys.push_back({even_time(keys.size(), curve.items.size()), item});
    }
  }
  return keys;
}

Value curve_of_keys(const std::vector<CurveKey>& keys, const Value& old) {
  bool is_even = !has_times(old);
  for (std::size_t index = 0; index < keys.size(); ++index) {
    is_even = is_even && keys[index].ease == "linear" &&
              std::abs(keys[index].at - even_time(index, keys.size())) < 1e-6;
  }
  if (is_even && keys.size() == 1 && keys[0].value.is_scalar() && !old.is_list()) {
    return keys[0].value;
  }
  Value curve = Value::of_list({});
  for (const CurveKey& key : keys) {
    Value& item = curve.items.emplace_back(is_even ? key.value : Value());
    if (is_even) {
      continue;
    }
    item.reach("at") = Value::of_number(has_times(old) ? key.at : round_to(key.at, 0.001));
    item.reach("value") = key.value;
    const bool named_it = !old[std::to_string(curve.items.size() - 1)]["ease"].is_null();
    if (key.ease != "linear" || (named_it && keys.size() == old.items.size())) {
      item.reach("ease") = Value::of_text(key.ease);
    }
  }
  return curve;
}

Blend blend_at(const std::vector<CurveKey>& keys, double at) {
  const auto next = std::ranges::find_if(keys, [at](const CurveKey& key) { return key.at > at; });
  if (next == keys.begin() || next == keys.end()) {
    const Value& level = (next == keys.begin() ? keys.front() : keys.back()).value;
    return {level, level};
  }
  const CurveKey& last = *(next - 1);
  return {last.value, next->value,
          cli::eased((at - last.at) / (next->at - last.at), ease_named(last.ease))};
}

std::optional<double> middle_of(const Value& number) {
  if (number.items.size() == 2 && number.items[0].number() && number.items[1].number()) {
    return (*number.items[0].number() + *number.items[1].number()) / 2;
  }
  return number.number();
}

}  // namespace mote::studio
