#pragma once

#include "vulkan/device/frame_arena.h"

namespace mote::vulkan {

// In bytes.
VkDeviceSize largest_binding(const Device& device);

// A storage buffer that knows its size.
struct Store : DeviceBuffer {
  static Result<Store> create(const Device& device, VkDeviceSize bytes);

  BufferRange whole() const { return {buffer.get(), 0, bytes}; }

  VkDeviceSize bytes = 0;
};

}  // namespace mote::vulkan
