#pragma once

#include "vulkan/device/device.h"

namespace mote::vulkan {

// A colour image of one level, with its memory and its view.
struct DeviceImage {
  Owned<VkDeviceMemory> memory;
  Owned<VkImage> image;
  Owned<VkImageView> view;
  VkExtent2D size{};
};

// To draw into, then sample or copy from.
Result<DeviceImage> create_attachment(const Device& device, VkFormat format, VkExtent2D size);

// A cube of texels to copy into, then sample.
Result<DeviceImage> create_volume(const Device& device, VkFormat format, std::uint32_t side);

Result<Owned<VkSampler>> create_sampler(const Device& device, VkSamplerAddressMode outside,
                                        VkFilter filter = VK_FILTER_LINEAR);

}  // namespace mote::vulkan
