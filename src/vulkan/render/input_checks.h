#pragma once

#include "vulkan/device/device.h"
#include "vulkan/render/ranges.h"

namespace mote::vulkan {

// The largest width or height that can be drawn to.
std::uint32_t max_target_size(const Device& device);

Result<> check_size(const Device& device, VkExtent2D size, VkOffset2D offset = {});

Result<> check_renderer_options(const Device& device, const RendererOptions& options);

Result<> check_camera(const Camera& camera);

// Records are not read here: the shaders skip any that make no sense. Geometry and paint each check
// their own parts of the materials.
Result<> check_draw_data(const Device& device, const DrawData& data);

Result<> check_target(const Device& device, const Target& target, const Camera& camera);

Result<> check_draw_options(const DrawOptions& options);

}  // namespace mote::vulkan
