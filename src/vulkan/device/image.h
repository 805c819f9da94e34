#pragma once

#include <memory>

#include "vulkan/device/memory.h"

namespace mote::vulkan {

constexpr VkFormat kDepthFormat = VK_FORMAT_D32_SFLOAT;

// An image, with its memory and a view of all its levels.
struct DeviceImage {
  std::unique_ptr<Memory> memory;
  Owned<VkImage> image;
  Owned<VkImageView> view;
  VkExtent2D size{};
  std::uint32_t levels = 1;
  VkImageAspectFlags aspect = VK_IMAGE_ASPECT_COLOR_BIT;
};

// To draw into, then sample or copy from. With kDepthFormat it is a depth attachment.
Result<DeviceImage> create_attachment(const Device& device, VkFormat format, VkExtent2D size,
                                      VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT);

// To copy into, then sample.
Result<DeviceImage> create_texture(const Device& device, VkFormat format, VkExtent2D size,
                                   std::uint32_t levels = 1);

// A cube of texels to copy into, then sample.
Result<DeviceImage> create_volume(const Device& device, VkFormat format, std::uint32_t side);

// It reads every level, and a linear filter also blends between them.
Result<Owned<VkSampler>> create_sampler(const Device& device, VkSamplerAddressMode outside,
                                        VkFilter filter = VK_FILTER_LINEAR);

}  // namespace mote::vulkan
