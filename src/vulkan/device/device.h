#pragma once

#include <memory>
#include <vector>

#include "mote/vulkan/renderer.h"
#include "vulkan/device/errors.h"
#include "vulkan/device/functions.h"
#include "vulkan/device/owned.h"

namespace mote::vulkan {

struct MemoryBlock;

// A borrowed device, its functions and its limits. It owns nothing.
struct Device : DeviceFunctions {
  VkDevice handle = VK_NULL_HANDLE;
  VkPhysicalDeviceProperties properties{};
  VkPhysicalDeviceMemoryProperties memory{};
  VkPhysicalDeviceFeatures offered{};  // only the host knows which are turned on
  VkDeviceSize max_allocation = 0;     // bytes, of memory or of a buffer
  bool can_keep_nan = false;           // and infinity, in a shader that asks it to
  mutable std::vector<std::weak_ptr<MemoryBlock>> shared_blocks;  // of memory.h
  VkPipelineCache pipeline_cache = VK_NULL_HANDLE;
  VkPhysicalDevice physical = VK_NULL_HANDLE;
  PFN_vkGetPhysicalDeviceFormatProperties read_format = nullptr;

  // Whether images of this format have all these features.
  bool supports(VkFormat format, VkFormatFeatureFlags features) const;

  // Calls a vkCreate function and takes ownership of what it makes.
  template <class Handle, class Info>
  Result<Owned<Handle>> create(VkResult(VKAPI_PTR* make)(VkDevice, const Info*,
                                                         const VkAllocationCallbacks*, Handle*),
                               typename Owned<Handle>::Destroy destroy, const Info& info,
                               const char* action) const {
    Handle made = VK_NULL_HANDLE;
    MOTE_TRY(check(make(handle, &info, nullptr, &made), action));
    return Owned<Handle>(handle, made, destroy);
  }
};

Result<Device> borrow_device(const HostDevice& host);

}  // namespace mote::vulkan
