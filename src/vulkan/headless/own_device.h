#pragma once

#include <memory>

#include "vulkan/headless/instance.h"

namespace mote::vulkan {

// The best device of the machine, with one queue: what a game would lend to the renderer.
class OwnDevice {
 public:
  static Result<std::unique_ptr<OwnDevice>> create(bool validate);

  OwnDevice(const OwnDevice&) = delete;
  OwnDevice& operator=(const OwnDevice&) = delete;
  ~OwnDevice();

  Instance& instance() { return *instance_; }
  const HostDevice& host() const { return host_; }
  const Device& device() const { return device_; }
  std::uint32_t queue_family() const { return queue_family_; }

  // Starts the one command buffer afresh, dropping whatever was not run.
  Result<VkCommandBuffer> begin_commands();

  // Submits it and waits.
  Result<> run_commands();

 private:
  OwnDevice() = default;

  Result<> create_device();
  Result<> create_commands();

  std::unique_ptr<Instance> instance_;
  HostDevice host_;
  std::uint32_t queue_family_ = 0;
  Device device_;
  VkQueue queue_ = VK_NULL_HANDLE;
  Owned<VkCommandPool> pool_;
  VkCommandBuffer commands_ = VK_NULL_HANDLE;
};

}  // namespace mote::vulkan
