#include "vulkan/headless/own_device.h"

#include <optional>

namespace mote::vulkan {
namespace {

struct Candidate {
  VkPhysicalDevice device;
  std::uint32_t queue_family;
  int rank;  // the highest is chosen
};

int rank_of(VkPhysicalDeviceType type) {
  switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
      return 3;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
      return 2;
    case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:
      return 1;
    default:
      return 0;
  }
}

std::optional<Candidate> consider(const HostDevice& host, VkPhysicalDevice device) {
  VkPhysicalDeviceProperties properties;
  MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceProperties)(device, &properties);
  if (properties.apiVersion < VK_API_VERSION_1_3) {
    return std::nullopt;
  }

  const auto list = MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceQueueFamilyProperties);
  std::uint32_t count = 0;
  list(device, &count, nullptr);
  std::vector<VkQueueFamilyProperties> families(count);
  list(device, &count, families.data());

  const VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  for (std::uint32_t family = 0; family < count; ++family) {
    if ((families[family].queueFlags & needed) == needed) {
      return Candidate{device, family, rank_of(properties.deviceType)};
    }
  }
  return std::nullopt;
}

std::optional<Candidate> choose_device(const HostDevice& host) {
  const auto list = MOTE_INSTANCE_FUNCTION(host, vkEnumeratePhysicalDevices);
  std::uint32_t count = 0;
  if (list(host.instance, &count, nullptr) < VK_SUCCESS) {
    return std::nullopt;
  }
  std::vector<VkPhysicalDevice> devices(count);
  if (list(host.instance, &count, devices.data()) < VK_SUCCESS) {
    return std::nullopt;
  }
  devices.resize(count);

  std::optional<Candidate> best;
  for (VkPhysicalDevice device : devices) {
    const std::optional<Candidate> candidate = consider(host, device);
    if (candidate && (!best || candidate->rank > best->rank)) {
      best = candidate;
    }
  }
  return best;
}

}  // namespace

Result<std::unique_ptr<OwnDevice>> OwnDevice::create(bool validate) {
  std::unique_ptr<OwnDevice> own(new OwnDevice);
  MOTE_TRY_ASSIGN(own->instance_, Instance::create(validate));
  MOTE_TRY(own->create_device());
  MOTE_TRY(own->create_commands());
  return own;
}

OwnDevice::~OwnDevice() {
  pool_ = {};
  if (host_.device != VK_NULL_HANDLE) {
    MOTE_INSTANCE_FUNCTION(host_, vkDestroyDevice)(host_.device, nullptr);
  }
}

Result<> OwnDevice::create_device() {
  host_ = instance_->host();
  const std::optional<Candidate> chosen = choose_device(host_);
  if (!chosen) {
    return missing_vulkan("no driver that has it");
  }
  host_.physical_device = chosen->device;
  queue_family_ = chosen->queue_family;

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = queue_family_,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkPhysicalDeviceVulkan13Features features{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
      .synchronization2 = VK_TRUE,
      .dynamicRendering = VK_TRUE};
  VkPhysicalDeviceFeatures offered{};
  MOTE_INSTANCE_FUNCTION(host_, vkGetPhysicalDeviceFeatures)(chosen->device, &offered);
  const VkPhysicalDeviceFeatures wanted{.drawIndirectFirstInstance =
                                            offered.drawIndirectFirstInstance};
  // A device that has this must be opened with it.
  const char* const subset = "VK_KHR_portability_subset";
  const auto list = MOTE_INSTANCE_FUNCTION(host_, vkEnumerateDeviceExtensionProperties);
  const bool is_subset =
      has_extension(subset, [&](auto... out) { return list(chosen->device, nullptr, out...); });
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = is_subset ? 1U : 0U,
                                .ppEnabledExtensionNames = &subset,
                                .pEnabledFeatures = &wanted};
  const auto make = MOTE_INSTANCE_FUNCTION(host_, vkCreateDevice);
  VkDevice made = VK_NULL_HANDLE;
  MOTE_TRY(check(make(chosen->device, &info, nullptr, &made), "open its device"));
  host_.device = made;

  MOTE_TRY_ASSIGN(device_, borrow_device(host_));
  device_.vkGetDeviceQueue(made, queue_family_, 0, &queue_);
  return {};
}

Result<> OwnDevice::create_commands() {
  const char* const action = "create a command buffer";
  const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                     .queueFamilyIndex = queue_family_};
  MOTE_TRY_ASSIGN(pool_, device_.create(device_.vkCreateCommandPool, device_.vkDestroyCommandPool,
                                        pool, action));
  const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                         .commandPool = pool_.get(),
                                         .commandBufferCount = 1};
  return check(device_.vkAllocateCommandBuffers(device_.handle, &info, &commands_), action);
}

Result<VkCommandBuffer> OwnDevice::begin_commands() {
  const char* const action = "record commands";
  const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                      .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
  MOTE_TRY(check(device_.vkResetCommandPool(device_.handle, pool_.get(), 0), action));
  MOTE_TRY(check(device_.vkBeginCommandBuffer(commands_, &info), action));
  return commands_;
}

Result<> OwnDevice::run_commands() {
  const char* const action = "draw";
  const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                          .commandBufferCount = 1,
                          .pCommandBuffers = &commands_};
  MOTE_TRY(check(device_.vkEndCommandBuffer(commands_), action));
  MOTE_TRY(check(device_.vkQueueSubmit(queue_, 1, &info, VK_NULL_HANDLE), action));
  return check(device_.vkQueueWaitIdle(queue_), action);
}

}  // namespace mote::vulkan
