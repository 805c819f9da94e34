#pragma once

#include "vulkan/post/post_stack.h"

namespace mote::vulkan {

constexpr VkFormat kLightFormat = VK_FORMAT_R16G16B16A16_SFLOAT;
constexpr VkFormat kStageDepthFormat = VK_FORMAT_R32_SFLOAT;

// All that depends on a picture's size and encoding.
struct Canvas {
  Encoding encoding = Encoding::Srgb;
  DeviceImage stage;
  DeviceImage stage_depth;  // 1 at the near plane, 0 at the far one
  DeviceImage particles;
  BloomChain bloom;
  DeviceImage output;
  MappedBuffer pixels;

  bool suits(VkExtent2D size, Encoding wanted) const {
    return output.size.width == size.width && output.size.height == size.height &&
           encoding == wanted;
  }
};

Result<Canvas> create_canvas(const Device& device, VkExtent2D size, Encoding encoding);

}  // namespace mote::vulkan
