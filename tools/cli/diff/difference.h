// How different two pictures look.
#pragma once

#include <vector>

#include "mote/internal/data_file.h"
#include "mote/vulkan/headless.h"

namespace mote::cli {

// In CIE 1976 ΔE*ab: about the least that can be seen.
inline constexpr float kJustNoticeable = 2.3f;

struct Difference {
  std::vector<float> pixels;  // ΔE*ab
  double noticeable = 0;      // the share of them above kJustNoticeable
  double mean = 0;
  double most = 0;
};

// Both are blurred a little, as the eye does, so that dither is no difference. Where either lets a
// background through, it is the worse of black and white. They must be of one size.
Difference compare(const LoadedImage& a, const LoadedImage& b);

// The first picture in dim grey, under the noticeable differences from purple to yellow.
vulkan::Image paint_difference(const LoadedImage& a, const Difference& difference);

}  // namespace mote::cli
