#include "vulkan/device/buffer.h"

namespace mote::vulkan {
namespace {

constexpr const char* kAction = "create a buffer";

Result<DeviceBuffer> create_buffer(const Device& device, VkDeviceSize size,
                                   VkBufferUsageFlags usage, VkMemoryPropertyFlags required,
                                   VkMemoryPropertyFlags preferred) {
  DeviceBuffer made;
  const VkBufferCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
  MOTE_TRY_ASSIGN(made.buffer,
                  device.create(device.vkCreateBuffer, device.vkDestroyBuffer, info, kAction));

  VkMemoryRequirements needs;
  device.vkGetBufferMemoryRequirements(device.handle, made.buffer.get(), &needs);
  MOTE_TRY_ASSIGN(made.memory, device.allocate(needs, required, preferred));
  MOTE_TRY(check(device.vkBindBufferMemory(device.handle, made.buffer.get(), made.memory.get(), 0),
                 kAction));
  return made;
}

Result<MappedBuffer> create_mapped(const Device& device, VkDeviceSize size,
                                   VkBufferUsageFlags usage, VkMemoryPropertyFlags preferred) {
  const VkMemoryPropertyFlags required =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  DeviceBuffer made;
  MOTE_TRY_ASSIGN(made, create_buffer(device, size, usage, required, preferred));
  void* bytes = nullptr;
  MOTE_TRY(check(device.vkMapMemory(device.handle, made.memory.get(), 0, VK_WHOLE_SIZE, 0, &bytes),
                 kAction));
  return MappedBuffer{std::move(made), static_cast<std::byte*>(bytes), size};
}

}  // namespace

Result<DeviceBuffer> create_device_buffer(const Device& device, VkDeviceSize size,
                                          VkBufferUsageFlags usage) {
  return create_buffer(device, size, usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT, 0,
                       VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
}

Result<MappedBuffer> create_upload_buffer(const Device& device, VkDeviceSize size) {
  const VkBufferUsageFlags usage =
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
      VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
      VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
  return create_mapped(device, size, usage, 0);
}

Result<MappedBuffer> create_readback_buffer(const Device& device, VkDeviceSize size) {
  return create_mapped(device, size,
                       VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                       VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
}

}  // namespace mote::vulkan
