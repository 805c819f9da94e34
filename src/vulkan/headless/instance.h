#pragma once

#include <memory>
#include <mutex>
#include <string>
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

  Result<> open_loader();
  Result<> create_instance(bool validate);

  static VKAPI_ATTR VkBool32 VKAPI_CALL
  on_message(VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT types,
             const VkDebugUtilsMessengerCallbackDataEXT* message, void* instance);

  HostDevice host_;
  VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
  std::mutex messages_mutex_;  // the layer may report from a thread of its own
  std::vector<std::string> messages_;
};

// Says that `what` is missing, and what to install.
Error missing_vulkan(const std::string& what);

}  // namespace mote::vulkan
