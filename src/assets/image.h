#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "assets/memo.h"

namespace mote::assets {

// Red, green, blue and alpha for each pixel, in rows from the top. As a colour, integers are sRGB
// and have not been multiplied by their alpha. Floats are finite, linear and have been, as in EXR.
using Samples =
    std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<float>>;

struct Image {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  Samples samples;
  Memo textures;

  friend bool operator==(const Image&, const Image&) = default;
};

// The cells of a flipbook.
struct Grid {
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;

  friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace mote::assets
