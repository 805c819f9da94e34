#pragma once

#include <vulkan/vulkan_core.h>

namespace mote::vulkan {

#if defined(_WIN32)
inline constexpr const char* kLoader = "vulkan-1.dll";
#elif defined(__APPLE__)
inline constexpr const char* kLoader = "libvulkan.1.dylib";
#elif defined(__ANDROID__)
inline constexpr const char* kLoader = "libvulkan.so";
#else
inline constexpr const char* kLoader = "libvulkan.so.1";
#endif

// Null if the system has none. It stays open for the life of the process, as it would if the
// program were linked to it.
PFN_vkGetInstanceProcAddr open_loader();

}  // namespace mote::vulkan
