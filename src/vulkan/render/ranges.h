// Checks of the numbers that a host gives. Each is false for NaN.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "mote/vectors.h"

namespace mote::vulkan {

// Far enough below the largest float for the product of a few to be finite.
constexpr float kLargestNumber = 1e9f;

inline bool within(float value, float least, float most) {
  return value >= least && value <= most;
}

inline bool within(Rgb color, float least, float most) {
  return within(color.r, least, most) && within(color.g, least, most) &&
         within(color.b, least, most);
}

inline bool all_within(std::initializer_list<float> values, float least,
                       float most = kLargestNumber) {
  return std::ranges::all_of(values, [=](float value) { return within(value, least, most); });
}

}  // namespace mote::vulkan
