#include "vulkan/device/device.h"

#include <string>

namespace mote::vulkan {
namespace {

Result<> load_functions(const HostDevice& host, DeviceFunctions& functions) {
  const auto find = MOTE_INSTANCE_FUNCTION(host, vkGetDeviceProcAddr);
  const char* missing = nullptr;
  const auto load = [&](const char* name) {
    const PFN_vkVoidFunction function = find(host.device, name);
    if (function == nullptr) {
      missing = name;
    }
    return function;
  };
#define MOTE_LOAD(name) functions.name = reinterpret_cast<PFN_##name>(load(#name));
  MOTE_DEVICE_FUNCTIONS(MOTE_LOAD)
#undef MOTE_LOAD

  if (missing != nullptr) {
    return Error{std::string("the device has no ") + missing + "; create it for Vulkan 1.3"};
  }
  return {};
}

}  // namespace

bool Device::supports(VkFormat format, VkFormatFeatureFlags features) const {
  VkFormatProperties found;
  read_format(physical, format, &found);
  return (found.optimalTilingFeatures & features) == features;
}

Result<Owned<VkDeviceMemory>> Device::allocate(const VkMemoryRequirements& needs,
                                               VkMemoryPropertyFlags required,
                                               VkMemoryPropertyFlags preferred) const {
  const char* const action = "allocate memory";
  if (needs.size > max_allocation) {
    return check(VK_ERROR_OUT_OF_DEVICE_MEMORY, action).error();
  }
  for (const VkMemoryPropertyFlags wanted : {required | preferred, required}) {
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
      const bool allowed = (needs.memoryTypeBits >> type & 1) != 0;
      if (allowed && (memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
        const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                        .allocationSize = needs.size,
                                        .memoryTypeIndex = type};
        return create(vkAllocateMemory, vkFreeMemory, info, action);
      }
    }
  }
  return Error{"the Vulkan device has no suitable type of memory"};
}

Result<Device> borrow_device(const HostDevice& host) {
  if (host.get_instance_proc_addr == nullptr || host.instance == VK_NULL_HANDLE ||
      host.physical_device == VK_NULL_HANDLE || host.device == VK_NULL_HANDLE) {
    return Error{"a field of the HostDevice is null; set all four"};
  }
  Device device;
  device.handle = host.device;
  device.physical = host.physical_device;
  device.read_format = MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceFormatProperties);
  MOTE_TRY(load_functions(host, device));

  VkPhysicalDeviceMaintenance3Properties allocation{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_3_PROPERTIES};
  VkPhysicalDeviceProperties2 properties{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                         .pNext = &allocation};
  MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceProperties2)(host.physical_device, &properties);
  device.properties = properties.properties;
  device.max_allocation = allocation.maxMemoryAllocationSize;

  const auto read_memory = MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceMemoryProperties);
  read_memory(host.physical_device, &device.memory);
  return device;
}

}  // namespace mote::vulkan
