#include "vulkan/headless/canvas.h"

#include <algorithm>
#include <string>

namespace mote::vulkan {
namespace {

constexpr VkDeviceSize kLightPixelBytes = 8;

// 8192 x 8192, whose images take 2 to 4 GB together. A software driver grants more memory than
// the machine has, and is killed when it comes to use it.
constexpr VkDeviceSize kMostPixels = VkDeviceSize{1} << 26;

}  // namespace

Result<Canvas> create_canvas(const Device& device, VkExtent2D size, Encoding encoding) {
  const VkDeviceSize pixels = VkDeviceSize{size.width} * size.height;
  const VkDeviceSize output_bytes = encoding == Encoding::Srgb ? 4 : 4 * sizeof(float);
  const VkDeviceSize most =
      std::min(kMostPixels, device.max_allocation / std::max(output_bytes, kLightPixelBytes));
  if (pixels > most) {
    return Error{"cannot draw an image of " + std::to_string(size.width) + "x" +
                 std::to_string(size.height) + ": it may have at most " + std::to_string(most) +
                 " pixels"};
  }

  Canvas canvas{.encoding = encoding};
  MOTE_TRY_ASSIGN(canvas.stage, create_attachment(device, kLightFormat, size));
  MOTE_TRY_ASSIGN(canvas.stage_depth, create_attachment(device, kStageDepthFormat, size));
  MOTE_TRY_ASSIGN(canvas.particles, create_attachment(device, kLightFormat, size));
  MOTE_TRY_ASSIGN(canvas.bloom, create_bloom_chain(device, size));
  MOTE_TRY_ASSIGN(canvas.output, create_attachment(device, format_of(encoding), size));
  MOTE_TRY_ASSIGN(canvas.pixels, create_readback_buffer(device, pixels * output_bytes));
  return canvas;
}

}  // namespace mote::vulkan
