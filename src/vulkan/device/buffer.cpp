#include "vulkan/device/buffer.h"

namespace mote::vulkan {
namespace {

constexpr const char* kAction = "create a buffer";

Result<DeviceBuffer> create_buffer(const Device& device, VkDeviceSize size,
                                   VkBufferUsageFlags usage, MemoryUse use) {
  if (size > device.max_allocation) {
    return check(VK_ERROR_OUT_OF_DEVICE_MEMORY, kAction).error();
  }
  DeviceBuffer made;
  const VkBufferCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
  MOTE_TRY_ASSIGN(made.buffer,
                  device.create(device.vkCreateBuffer, device.vkDestroyBuffer, info, kAction));

  VkMemoryRequirements needs;
  device.vkGetBufferMemoryRequirements(device.handle, made.buffer.get(), &needs);
  MOTE_TRY_ASSIGN(made.memory, take_memory(device, needs, use));
  MOTE_TRY(check(device.vkBindBufferMemory(device.handle, made.buffer.get(), made.memory->handle(),
                                           made.memory->offset()),
                 kAction));
  return made;
}

Result<MappedBuffer> create_mapped(const Device& device, VkDeviceSize size,
                                   VkBufferUsageFlags usage, MemoryUse use) {
  DeviceBuffer made;
  MOTE_TRY_ASSIGN(made, create_buffer(device, size, usage, use));
  std::byte* const bytes = made.memory->bytes();
  return MappedBuffer{std::move(made), bytes, size};
}

}  // namespace

Result<DeviceBuffer> create_device_buffer(const Device& device, VkDeviceSize size,
                                          VkBufferUsageFlags usage) {
  return create_buffer(device, size, usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT, MemoryUse::Buffer);
}

Result<MappedBuffer> create_upload_buffer(const Device& device, VkDeviceSize size) {
  const VkBufferUsageFlags usage =
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
      VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
      VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
  return create_mapped(device, size, usage, MemoryUse::Upload);
}

Result<MappedBuffer> create_readback_buffer(const Device& device, VkDeviceSize size) {
  return create_mapped(device, size,
                       VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                       MemoryUse::Readback);
}

}  // namespace mote::vulkan
