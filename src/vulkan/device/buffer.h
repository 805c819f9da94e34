#pragma once

#include <cstddef>
#include <memory>

#include "vulkan/device/memory.h"

namespace mote::vulkan {

// The most that a device may ask of a buffer's offset.
constexpr VkDeviceSize kOffsetAlignment = 256;

struct DeviceBuffer {
  std::unique_ptr<Memory> memory;
  Owned<VkBuffer> buffer;
};

// In the device's own memory. It can be copied into, whatever its `usage`.
Result<DeviceBuffer> create_device_buffer(const Device& device, VkDeviceSize size,
                                          VkBufferUsageFlags usage);

// A buffer in coherent memory that the CPU can see.
struct MappedBuffer : DeviceBuffer {
  std::byte* bytes = nullptr;
  VkDeviceSize size = 0;
};

// For the device to read as vertices, indices, uniforms, storage or the source of a copy.
Result<MappedBuffer> create_upload_buffer(const Device& device, VkDeviceSize size);

// For the device to copy or write into.
Result<MappedBuffer> create_readback_buffer(const Device& device, VkDeviceSize size);

}  // namespace mote::vulkan
