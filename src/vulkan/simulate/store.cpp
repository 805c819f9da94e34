#include "vulkan/simulate/store.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {

VkDeviceSize largest_binding(const Device& device) {
  return std::min<VkDeviceSize>(device.properties.limits.maxStorageBufferRange,
                                device.max_allocation / 2);
}

Result<Store> Store::create(const Device& device, VkDeviceSize bytes) {
  DeviceBuffer made;
  MOTE_TRY_ASSIGN(made, create_device_buffer(device, bytes,
                                             VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                                 VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT |
                                                 VK_BUFFER_USAGE_TRANSFER_SRC_BIT));
  return Store{std::move(made), bytes};
}

}  // namespace mote::vulkan
