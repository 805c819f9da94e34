#pragma once

#include <cstdint>
#include <vector>

#include "images/palette.h"

namespace mote::cli {

// Maps pictures to a palette with a fixed pattern. A pixel's index depends only on its colour and
// its place, so whatever stands still in an animation does not shimmer.
class Ditherer {
 public:
  // Up to 255 colours.
  explicit Ditherer(Palette palette);

  // For each pixel: 0 where it is clear, else one more than its colour's place in the palette.
  std::vector<std::uint8_t> indices(const vulkan::Image& image);

 private:
  // Two entries of the palette that average to about `color`.
  struct Mix {
    std::uint32_t color = ~0U;
    std::uint8_t near = 0;
    std::uint8_t far = 0;
    std::uint8_t far_share = 0;  // in 64ths
  };

  const Mix& mix_for(const std::uint8_t* pixel);

  Palette palette_;
  std::vector<Mix> cache_;
};

}  // namespace mote::cli
