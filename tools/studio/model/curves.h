// Curves and gradients as their editors see them, whichever way they were written.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/value.h"

namespace mote::studio {

inline constexpr std::size_t kMostCurveKeys = 16;

struct CurveKey {
  double at = 0;
  Value value;
  std::string ease = "linear";
};

// At least one, in order of time.
std::vector<CurveKey> keys_of_curve(const Value& curve, bool of_colors);

// As a plain list, if `old` was not written with times and the keys need none.
Value curve_of_keys(const std::vector<CurveKey>& keys, const Value& old);

// The keys on either side of `at`, and how far the value has gone from the first to the second.
struct Blend {
  const Value& from;
  const Value& to;
  double share = 0;
};

Blend blend_at(const std::vector<CurveKey>& keys, double at);

// A number, or the middle of a range. None for an expression.
std::optional<double> middle_of(const Value& number);

}  // namespace mote::studio
