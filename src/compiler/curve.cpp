#include "compiler/curve.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "description/easing.h"

namespace mote::compiler {
namespace {

using description::Ease;

// A table of up to this many segments is looked up in one vector register.
constexpr std::uint32_t kShortTable = 16;

bool is_constant(const Key& key) {
  return key.value.value->op == ir::Op::Constant;
}

double constant_of(const Key& key) {
  return ir::to_float(key.value.value->immediate);
}

// The fewest equal segments that have every key on a boundary, if a table can hold the curve.
std::optional<std::uint32_t> table_segments(std::span<const Key> keys) {
  const bool straight = std::ranges::all_of(keys, [](const Key& key) {
    return is_constant(key) && (key.ease == Ease::Linear || key.ease == Ease::Step);
  });
  const auto most = std::max(kShortTable, static_cast<std::uint32_t>(keys.size()));
  for (std::uint32_t segments = 2; straight && segments <= most; ++segments) {
    if (std::ranges::all_of(keys, [&](const Key& key) {
          return std::abs(std::remainder(key.at * segments, 1.0)) < 1e-9;
        })) {
      return segments;
    }
  }
  return std::nullopt;
}

ir::CurveTable tabulate(std::span<const Key> keys, std::uint32_t segments) {
  ir::CurveTable table{segments};
  for (std::uint32_t segment = 0; segment < segments; ++segment) {
    const double middle = (segment + 0.5) / segments;
    const auto next = std::ranges::upper_bound(keys, middle, {}, &Key::at);
    const Key& before = next == keys.begin() ? *next : *(next - 1);
    double slope = 0;
    if (next != keys.begin() && next != keys.end() && before.ease == Ease::Linear) {
      slope = (constant_of(*next) - constant_of(before)) / (next->at - before.at);
    }
    const double start = static_cast<double>(segment) / segments;
    table.start[segment] = static_cast<float>(constant_of(before) + slope * (start - before.at));
    table.rise[segment] = static_cast<float>(slope / segments);
  }
  return table;
}

}  // namespace

Float follow_keys(std::span<const Key> keys, const Float& at) {
  const Key& first = keys.front();
  if (std::ranges::all_of(keys, [&](const Key& key) {
        return is_constant(key) && constant_of(key) == constant_of(first);
      })) {
    return first.value;
  }
  if (keys.size() == 2 && first.at == 0 && keys[1].at == 1 && first.ease != Ease::Step) {
    return mix(first.value, keys[1].value, eased(first.ease, at));
  }
  if (const auto segments = table_segments(keys)) {
    return look_up(tabulate(keys, *segments), at);
  }
  return join_keys(keys, at);
}

Float join_keys(std::span<const Key> keys, const Float& at) {
  Float value = keys.front().value;
  for (std::size_t index = 1; index < keys.size(); ++index) {
    const Key& from = keys[index - 1];
    const Key& to = keys[index];
    if (from.ease == Ease::Step || to.at - from.at < 1e-7) {
      value = select(at < to.at, value, to.value);
    } else {
      const double steepness = 1 / (to.at - from.at);
      const Float share = saturate(at * steepness + -from.at * steepness);
      value = (to.value - from.value) * eased(from.ease, share) + value;
    }
  }
  return value;
}

Float pick(std::span<const Float> choices, const Float& share) {
  std::vector<Key> keys;
  for (const Float& choice : choices) {
    const double at = static_cast<double>(keys.size()) / static_cast<double>(choices.size());
    keys.push_back({at, choice, Ease::Step});
  }
  return follow_keys(keys, share);
}

Float over_life(const Scope& scope, const description::Curve<description::Number>& curve,
                std::string_view key, Limits limits) {
  std::vector<Key> keys;
  for (const auto& written : curve.keys) {
    const std::string name = std::string(key) + std::to_string(keys.size());
    keys.push_back({written.at, scope.number(written.value, name, limits), written.ease});
  }
  return follow_keys(keys, scope.t);
}

}  // namespace mote::compiler
