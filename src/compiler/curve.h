#pragma once

#include <span>
#include <string_view>

#include "compiler/scope.h"

namespace mote::compiler {

using Key = description::CurveKey<Float>;

// The value at `at`, from 0 to 1, of the curve through one key or more.
Float follow_keys(std::span<const Key> keys, const Float& at);

// The same for an `at` and keys in any range, with no table.
Float join_keys(std::span<const Key> keys, const Float& at);

// One of `choices`, each as likely as another, by a `share` from 0 up to 1.
Float pick(std::span<const Float> choices, const Float& share);

// A curve over life, at the scope's moment.
Float over_life(const Scope& scope, const description::Curve<description::Number>& curve,
                std::string_view key, Limits limits);

}  // namespace mote::compiler
