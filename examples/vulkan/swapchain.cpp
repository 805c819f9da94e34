#include "swapchain.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace {

VkSemaphore make_semaphore(VkDevice device) {
  const VkSemaphoreCreateInfo info{VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
  VkSemaphore semaphore = VK_NULL_HANDLE;
  check(vkCreateSemaphore(device, &info, nullptr, &semaphore));
  return semaphore;
}

Image with_view(VkDevice device, Image image, VkFormat format) {
  const VkImageAspectFlags aspect =
      format == kDepthFormat ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  const VkImageViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                   .image = image.image,
                                   .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                   .format = format,
                                   .subresourceRange = {aspect, 0, 1, 0, 1}};
  check(vkCreateImageView(device, &info, nullptr, &image.view));
  return image;
}

// On a graphics card the first type may be the CPU's memory.
std::uint32_t device_memory_among(const Gpu& gpu, std::uint32_t types) {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(gpu.physical, &memory);
  std::uint32_t type = 0;
  while ((types >> type & 1) == 0 ||
         (memory.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT) == 0) {
    ++type;  // every image has one
  }
  return type;
}

// Mote samples the depth, and its post stack the colour.
Image make_image(const Gpu& gpu, VkFormat format, VkExtent2D size, VkImageUsageFlags usage) {
  VkDevice device = gpu.device;
  const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = format,
                               .extent = {size.width, size.height, 1},
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = usage | VK_IMAGE_USAGE_SAMPLED_BIT};
  Image image;
  check(vkCreateImage(device, &info, nullptr, &image.image));
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device, image.image, &needs);
  const VkMemoryAllocateInfo allocation{
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
      .allocationSize = needs.size,
      .memoryTypeIndex = device_memory_among(gpu, needs.memoryTypeBits)};
  check(vkAllocateMemory(device, &allocation, nullptr, &image.memory));
  check(vkBindImageMemory(device, image.image, image.memory, 0));
  return with_view(device, image, format);
}

// Mote's post stack writes sRGB to either kind, UNORM or SRGB.
VkSurfaceFormatKHR choose_format(const Gpu& gpu) {
  std::uint32_t count = 0;
  check(vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.physical, gpu.surface, &count, nullptr));
  std::vector<VkSurfaceFormatKHR> formats(count);
  check(vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.physical, gpu.surface, &count, formats.data()));
  const auto found =
      std::ranges::find(formats, VK_FORMAT_B8G8R8A8_SRGB, &VkSurfaceFormatKHR::format);
  return found != formats.end() ? *found : formats.at(0);
}

}  // namespace

Swapchain::Swapchain(const Gpu& gpu) : gpu_(gpu), format_(choose_format(gpu)) {
  const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                     .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                     .queueFamilyIndex = gpu.family};
  check(vkCreateCommandPool(gpu.device, &pool, nullptr, &pool_));
  for (InFlight& one : in_flight_) {
    const VkCommandBufferAllocateInfo buffer{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = pool_,
        .commandBufferCount = 1};
    const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO,
                                  .flags = VK_FENCE_CREATE_SIGNALED_BIT};
    check(vkAllocateCommandBuffers(gpu.device, &buffer, &one.commands));
    check(vkCreateFence(gpu.device, &fence, nullptr, &one.finished));
    one.acquired = make_semaphore(gpu.device);
  }
}

Swapchain::~Swapchain() {
  destroy_images();
  for (const InFlight& one : in_flight_) {
    vkDestroyFence(gpu_.device, one.finished, nullptr);
    vkDestroySemaphore(gpu_.device, one.acquired, nullptr);
  }
  vkDestroyCommandPool(gpu_.device, pool_, nullptr);
}

void Swapchain::destroy_images() {
  vkDeviceWaitIdle(gpu_.device);
  for (const Image& image : {frame_.hdr, frame_.depth}) {
    vkDestroyImageView(gpu_.device, image.view, nullptr);
    vkDestroyImage(gpu_.device, image.image, nullptr);
    vkFreeMemory(gpu_.device, image.memory, nullptr);
  }
  for (std::size_t index = 0; index < screens_.size(); ++index) {
    vkDestroyImageView(gpu_.device, screens_[index].view, nullptr);
    vkDestroySemaphore(gpu_.device, drawn_[index], nullptr);
  }
  vkDestroySwapchainKHR(gpu_.device, swapchain_, nullptr);
  swapchain_ = VK_NULL_HANDLE;
  frame_ = {};
  screens_.clear();
  drawn_.clear();
}

void Swapchain::make_images(VkExtent2D window_size) {
  VkSurfaceCapabilitiesKHR surface;
  check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu_.physical, gpu_.surface, &surface));
  const auto [least, most] = std::pair(surface.minImageExtent, surface.maxImageExtent);
  const VkExtent2D size =
      surface.currentExtent.width != UINT32_MAX
          ? surface.currentExtent
          : VkExtent2D{std::clamp(window_size.width, least.width, most.width),
                       std::clamp(window_size.height, least.height, most.height)};
  // The lowest bit is for an opaque window, which not every surface offers.
  const auto alpha = static_cast<VkCompositeAlphaFlagBitsKHR>(
      1U << std::countr_zero(surface.supportedCompositeAlpha));
  const VkSwapchainCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                      .surface = gpu_.surface,
                                      .minImageCount = surface.minImageCount,
                                      .imageFormat = format_.format,
                                      .imageColorSpace = format_.colorSpace,
                                      .imageExtent = size,
                                      .imageArrayLayers = 1,
                                      .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                      .preTransform = surface.currentTransform,
                                      .compositeAlpha = alpha,
                                      .presentMode = VK_PRESENT_MODE_FIFO_KHR};
  check(vkCreateSwapchainKHR(gpu_.device, &info, nullptr, &swapchain_));
  std::uint32_t count = 0;
  check(vkGetSwapchainImagesKHR(gpu_.device, swapchain_, &count, nullptr));
  std::vector<VkImage> images(count);
  check(vkGetSwapchainImagesKHR(gpu_.device, swapchain_, &count, images.data()));
  for (VkImage image : images) {
    screens_.push_back(with_view(gpu_.device, {image}, format_.format));
    drawn_.push_back(make_semaphore(gpu_.device));
  }
  frame_.size = size;
  frame_.hdr = make_image(gpu_, kHdrFormat, size, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
  frame_.depth = make_image(gpu_, kDepthFormat, size, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
}

const Frame* Swapchain::begin_frame() {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(gpu_.window, &width, &height);
  if (width < 2 || height < 1) {
    glfwWaitEvents();
    return nullptr;
  }
  const VkExtent2D size{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
  if (is_stale_ || size.width != frame_.size.width || size.height != frame_.size.height) {
    destroy_images();
    make_images(size);
  }

  const InFlight& now = in_flight_[turn_];
  check(vkWaitForFences(gpu_.device, 1, &now.finished, VK_TRUE, UINT64_MAX));
  const VkResult acquired = vkAcquireNextImageKHR(gpu_.device, swapchain_, UINT64_MAX, now.acquired,
                                                  VK_NULL_HANDLE, &screen_);
  is_stale_ = acquired == VK_ERROR_OUT_OF_DATE_KHR;
  if (is_stale_) {
    return nullptr;
  }
  check(acquired);
  frame_.commands = now.commands;
  frame_.screen = screens_[screen_];
  const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(now.commands, &begin));
  change_layout(now.commands, frame_.screen.image, VK_IMAGE_LAYOUT_UNDEFINED,
                VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
  return &frame_;
}

void Swapchain::present() {
  const InFlight& now = in_flight_[turn_];
  turn_ = (turn_ + 1) % in_flight_.size();
  change_layout(now.commands, frame_.screen.image, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
  check(vkEndCommandBuffer(now.commands));
  const VkPipelineStageFlags waits = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
  const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .waitSemaphoreCount = 1,
                            .pWaitSemaphores = &now.acquired,
                            .pWaitDstStageMask = &waits,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &now.commands,
                            .signalSemaphoreCount = 1,
                            .pSignalSemaphores = &drawn_[screen_]};
  check(vkResetFences(gpu_.device, 1, &now.finished));
  check(vkQueueSubmit(gpu_.queue, 1, &submit, now.finished));
  const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                              .waitSemaphoreCount = 1,
                              .pWaitSemaphores = &drawn_[screen_],
                              .swapchainCount = 1,
                              .pSwapchains = &swapchain_,
                              .pImageIndices = &screen_};
  const VkResult presented = vkQueuePresentKHR(gpu_.queue, &info);
  is_stale_ = presented == VK_ERROR_OUT_OF_DATE_KHR;
  check(is_stale_ ? VK_SUCCESS : presented);
}
