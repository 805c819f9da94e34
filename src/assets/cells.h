#pragma once

#include <cstdint>

namespace mote::assets {

// Along a side of `size` texels that is cut into `cells`, the first texel whose middle lies in
// `cell`. The side need not divide evenly.
constexpr std::uint32_t first_texel(std::uint32_t cell, std::uint32_t cells, std::uint32_t size) {
  return (2 * cell * size + cells - 1) / (2 * cells);
}

}  // namespace mote::assets
