#include "vulkan/device/buffer.h"

namespace mote::vulkan {
namespace {

Result<MappedBuffer> create_mapped(const Device& device, VkDeviceSize size,
                                   VkBufferUsageFlags usage, VkMemoryPropertyFlags preferred) {
  const char* const action = "create a buffer";
  MappedBuffer made{.size = size};
  const VkBufferCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
  MOTE_TRY_ASSIGN(made.buffer,
                  device.create(device.vkCreateBuffer, device.vkDestroyBuffer, info, action));

  VkMemoryRequirements needs;
  device.vkGetBufferMemoryRequirements(device.handle, made.buffer.get(), &needs);
  const VkMemoryPropertyFlags required =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  MOTE_TRY_ASSIGN(made.memory, device.allocate(needs, required, preferred));
  VkDeviceMemory memory = made.memory.get();
  MOTE_TRY(check(device.vkBindBufferMemory(device.handle, made.buffer.get(), memory, 0), action));

  void* bytes = nullptr;
  MOTE_TRY(check(device.vkMapMemory(device.handle, memory, 0, VK_WHOLE_SIZE, 0, &bytes), action));
  made.bytes = static_cast<std::byte*>(bytes);
  return made;
}

}  // namespace

Result<MappedBuffer> create_upload_buffer(const Device& device, VkDeviceSize size) {
  const VkBufferUsageFlags usage =
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
      VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
  return create_mapped(device, size, usage, 0);
}

Result<MappedBuffer> create_readback_buffer(const Device& device, VkDeviceSize size) {
  return create_mapped(device, size, VK_BUFFER_USAGE_TRANSFER_DST_BIT,
                       VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
}

}  // namespace mote::vulkan
