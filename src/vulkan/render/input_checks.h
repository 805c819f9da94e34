#pragma once

#include "vulkan/device/device.h"

namespace mote::vulkan {

// The largest width or height that can be drawn to.
std::uint32_t max_target_size(const Device& device);

Result<> check_size(const Device& device, VkExtent2D size);

// Records are not read here: the shaders skip any that make no sense.
Result<> check_draw_data(const DrawData& data);

Result<> check_lighting(const Lighting& lighting);

}  // namespace mote::vulkan
