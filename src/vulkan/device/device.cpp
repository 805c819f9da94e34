#include "vulkan/device/device.h"

#include <algorithm>
#include <string>

namespace mote::vulkan {
namespace {

Result<> read_properties(const HostDevice& host, Device& device) {
  const auto read_more = MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceProperties2);
  if (read_more == nullptr) {
    return Error{"the instance is too old; create it with an apiVersion of 1.3 or later"};
  }
  VkPhysicalDeviceProperties2 properties{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2};
  read_more(host.physical_device, &properties);
  device.properties = properties.properties;
  if (device.properties.apiVersion < VK_API_VERSION_1_3) {
    return Error{std::string(device.properties.deviceName) +
                 " does not have Vulkan 1.3; update its driver, or choose another device"};
  }

  VkPhysicalDeviceVulkan13Properties of_1_3{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES};
  VkPhysicalDeviceVulkan12Properties of_1_2{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES, .pNext = &of_1_3};
  VkPhysicalDeviceVulkan11Properties of_1_1{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES, .pNext = &of_1_2};
  properties.pNext = &of_1_1;
  read_more(host.physical_device, &properties);
  device.max_allocation = std::min(of_1_1.maxMemoryAllocationSize, of_1_3.maxBufferSize);
  device.can_keep_nan = of_1_2.shaderSignedZeroInfNanPreserveFloat32 == VK_TRUE;

  MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceFeatures)(host.physical_device, &device.offered);
  const auto read_memory = MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceMemoryProperties);
  read_memory(host.physical_device, &device.memory);
  device.read_format = MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceFormatProperties);
  return {};
}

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

Result<Device> borrow_device(const HostDevice& host) {
  if (host.get_instance_proc_addr == nullptr || host.instance == VK_NULL_HANDLE ||
      host.physical_device == VK_NULL_HANDLE || host.device == VK_NULL_HANDLE) {
    return Error{"a field of the HostDevice is null; set all four"};
  }
  Device device;
  device.handle = host.device;
  device.physical = host.physical_device;
  MOTE_TRY(read_properties(host, device));
  MOTE_TRY(load_functions(host, device));
  return device;
}

}  // namespace mote::vulkan
