#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "mote/vulkan/headless.h"

namespace mote::cli {

using Rgb8 = std::array<std::uint8_t, 3>;
using Palette = std::vector<Rgb8>;

// From 1 to `size` colours that suit the visible pixels of all the frames.
Palette choose_palette(std::span<const vulkan::Image> frames, std::size_t size);

}  // namespace mote::cli
