#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mote::vulkan {

// A driver may take it that no float is NaN or infinite, and so drop every test for them. This
// gives the module with the execution mode that forbids that, which GLSL 4.50 has no words for. It
// must be of SPIR-V 1.4 or later, with one entry point.
std::vector<std::uint32_t> keeping_nan(std::span<const std::uint32_t> module);

}  // namespace mote::vulkan
