// Checks of the numbers that a host gives. Each is false for NaN.
#pragma once

#include <algorithm>
#include <initializer_list>

namespace mote::vulkan {

// Far enough below the largest float for the product of a few to be finite.
constexpr float kLargestNumber = 1e9f;

inline bool all_within(std::initializer_list<float> values, float least,
                       float most = kLargestNumber) {
  return std::ranges::all_of(values, [=](float value) { return value >= least && value <= most; });
}

}  // namespace mote::vulkan
