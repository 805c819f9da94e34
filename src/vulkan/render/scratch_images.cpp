#include "vulkan/render/scratch_images.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {

VkFormat format_of(Scratch image, VkSampleCountFlagBits samples) {
  switch (image) {
    case Scratch::Depths:
      return samples == VK_SAMPLE_COUNT_1_BIT ? VK_FORMAT_R32_SFLOAT : VK_FORMAT_R32G32_SFLOAT;
    case Scratch::SolidDepth:
      return kDepthFormat;
    case Scratch::HalfDepths:
    case Scratch::OpticalDepth:
      return VK_FORMAT_R32_SFLOAT;
    case Scratch::Moments:
      return VK_FORMAT_R32G32B32A32_SFLOAT;
    case Scratch::Motion:
      return kMotionFormat;
    case Scratch::Marks:
      return kMarksFormat;
    case Scratch::HalfCounts:
    case Scratch::Counts:
      return kOverdrawFormat;
    default:
      return kLayerFormat;
  }
}

Result<> ScratchImages::fit(FrameArena& arena, Scratch image, VkRect2D view) {
  const bool halved = image >= Scratch::HalfDepths && image <= Scratch::HalfCounts;
  const VkExtent2D needed =
      halved ? half_of(view.extent)
             : VkExtent2D{view.offset.x + view.extent.width, view.offset.y + view.extent.height};
  DeviceImage& held = images_[static_cast<std::size_t>(image)];
  if (needed.width <= held.size.width && needed.height <= held.size.height) {
    return {};
  }
  VkExtent2D size{std::max(needed.width, held.size.width),
                  std::max(needed.height, held.size.height)};
  const auto area = [](VkExtent2D extent) { return std::uint64_t{extent.width} * extent.height; };
  if (area(size) > 2 * std::max(area(needed), area(held.size))) {
    size = needed;  // a tall view after a wide one must not ask for a vast square
  }
  const auto samples = image == Scratch::SolidDepth ? samples_ : VK_SAMPLE_COUNT_1_BIT;
  DeviceImage made;
  MOTE_TRY_ASSIGN(made, create_attachment(*device_, format_of(image, samples_), size, samples));
  arena.retire(std::exchange(held, std::move(made)));
  return {};
}

}  // namespace mote::vulkan
