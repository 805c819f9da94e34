#include "vulkan/device/image.h"

namespace mote::vulkan {
namespace {

Result<DeviceImage> create_image(const Device& device, VkFormat format, VkExtent3D extent,
                                 VkImageUsageFlags usage, std::uint32_t levels = 1,
                                 VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT) {
  const char* const action = "create an image";
  const bool is_volume = extent.depth > 1;
  DeviceImage made{.size = {extent.width, extent.height}, .levels = levels};
  if (format == kDepthFormat) {
    made.aspect = VK_IMAGE_ASPECT_DEPTH_BIT;
  }
  const VkImageCreateInfo image{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                .imageType = is_volume ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                                .format = format,
                                .extent = extent,
                                .mipLevels = levels,
                                .arrayLayers = 1,
                                .samples = samples,
                                .usage = usage | VK_IMAGE_USAGE_SAMPLED_BIT};
  MOTE_TRY_ASSIGN(made.image,
                  device.create(device.vkCreateImage, device.vkDestroyImage, image, action));

  VkMemoryRequirements needs;
  device.vkGetImageMemoryRequirements(device.handle, made.image.get(), &needs);
  MOTE_TRY_ASSIGN(made.memory, take_memory(device, needs, MemoryUse::Image));
  MOTE_TRY(check(device.vkBindImageMemory(device.handle, made.image.get(), made.memory->handle(),
                                          made.memory->offset()),
                 action));

  const VkImageViewCreateInfo view{
      .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
      .image = made.image.get(),
      .viewType = is_volume ? VK_IMAGE_VIEW_TYPE_3D : VK_IMAGE_VIEW_TYPE_2D,
      .format = format,
      .subresourceRange = {made.aspect, 0, levels, 0, 1}};
  MOTE_TRY_ASSIGN(made.view,
                  device.create(device.vkCreateImageView, device.vkDestroyImageView, view, action));
  return made;
}

}  // namespace

Result<DeviceImage> create_attachment(const Device& device, VkFormat format, VkExtent2D size,
                                      VkSampleCountFlagBits samples) {
  const VkImageUsageFlags drawn = format == kDepthFormat
                                      ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                      : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
  return create_image(device, format, {size.width, size.height, 1},
                      drawn | VK_IMAGE_USAGE_TRANSFER_SRC_BIT, 1, samples);
}

Result<DeviceImage> create_texture(const Device& device, VkFormat format, VkExtent2D size,
                                   std::uint32_t levels) {
  return create_image(device, format, {size.width, size.height, 1}, VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                      levels);
}

Result<DeviceImage> create_volume(const Device& device, VkFormat format, std::uint32_t side) {
  return create_image(device, format, {side, side, side}, VK_IMAGE_USAGE_TRANSFER_DST_BIT);
}

Result<Owned<VkSampler>> create_sampler(const Device& device, VkSamplerAddressMode outside,
                                        VkFilter filter) {
  const VkSamplerCreateInfo info{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                 .magFilter = filter,
                                 .minFilter = filter,
                                 .mipmapMode = filter == VK_FILTER_LINEAR
                                                   ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                   : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                 .addressModeU = outside,
                                 .addressModeV = outside,
                                 .addressModeW = outside,
                                 .maxLod = VK_LOD_CLAMP_NONE};
  return device.create(device.vkCreateSampler, device.vkDestroySampler, info, "create a sampler");
}

}  // namespace mote::vulkan
