#pragma once

#include <cstdint>
#include <vector>

namespace mote::vulkan {

constexpr std::uint32_t kBillowVolumeSide = 64;

// Rounded lumps with creases between them, which tile along each axis: Worley's cellular noise.
// Each RGBA8 texel holds a slope and a height, as billows.glsl reads them.
std::vector<std::uint8_t> generate_billow_volume();

}  // namespace mote::vulkan
