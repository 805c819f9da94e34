#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "vulkan/device/device.h"

namespace mote::vulkan {

// Opens the system's Vulkan loader and owns an instance of it.
class Instance {
 public:
  static Result<std::unique_ptr<Instance>> create(bool validate);

  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  ~Instance();

  // With no device in it yet.
  const HostDevice& host() const { return host_; }

  std::vector<std::string> take_validation_messages();

 private:
  Instance() = default;

  Result<> create_instance(bool validate);

  static VKAPI_ATTR VkBool32 VKAPI_CALL
  on_message(VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT types,
             const VkDebugUtilsMessengerCallbackDataEXT* message, void* instance);

  HostDevice host_;
  VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
  std::mutex messages_mutex_;  // the layer may report from a thread of its own
  std::vector<std::string> messages_;
};

// `list(count, properties)` calls one of Vulkan's functions that enumerate extensions.
template <class List>
bool has_extension(std::string_view name, List list) {
  std::uint32_t count = 0;
  if (list(&count, nullptr) < VK_SUCCESS) {
    return false;
  }
  std::vector<VkExtensionProperties> offered(count);
  return list(&count, offered.data()) >= VK_SUCCESS &&
         std::ranges::any_of(offered, [&](const auto& each) { return name == each.extensionName; });
}

// Says that `what` is missing, and what to install.
Error missing_vulkan(const std::string& what);

}  // namespace mote::vulkan
