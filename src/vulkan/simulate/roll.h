// The layers that the process's simulators are playing. A draw list can outlive those that it
// names, and a renderer knows no simulator, so it looks here before it follows a pointer.
#pragma once

#include <vulkan/vulkan_core.h>

#include "mote/draw_list.h"

namespace mote::vulkan {

// Any thread may call these.
void add_to_roll(const DeviceLayer* layer, VkDevice device);
void strike_from_roll(const DeviceLayer* layer);
bool is_on_roll(const DeviceLayer* layer, VkDevice device);

}  // namespace mote::vulkan
