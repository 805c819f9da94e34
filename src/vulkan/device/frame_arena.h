#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "vulkan/device/buffer.h"
#include "vulkan/device/pipeline.h"

namespace mote::vulkan {

using BufferRange = VkDescriptorBufferInfo;
using Descriptor = std::variant<BufferRange, VkDescriptorImageInfo>;

inline Descriptor sampled(VkImageView view, const Owned<VkSampler>& sampler,
                          VkImageLayout layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL) {
  return VkDescriptorImageInfo{sampler.get(), view, layout};
}

inline constexpr std::uint32_t kMostFramesInFlight = 16;
Result<> check_frames_in_flight(std::uint32_t count);

// The uploads and descriptor sets of one frame in flight. It grows to fit, and keeps its memory.
class FrameArena {
 public:
  explicit FrameArena(const Device& device) : device_(&device) {}

  // Only once the device has finished with all that this gave out.
  void reset();

  // The range is aligned for any use, and is never empty. `more` follows with no gap.
  Result<BufferRange> upload(std::span<const std::byte> bytes,
                             std::span<const std::byte> more = {});

  template <class Item>
  Result<BufferRange> upload_one(const Item& item) {
    return upload(std::as_bytes(std::span(&item, 1)));
  }
  template <class Item>
  Result<BufferRange> upload_all(const std::vector<Item>& items) {
    return upload(std::as_bytes(std::span(items)));
  }
  // The same, for bytes that a shader will overwrite. They get a buffer apart from vertices, which
  // the validation layer takes an indexed draw to read to their buffer's end.
  Result<BufferRange> upload_writable(std::span<const std::byte> bytes);

  // `descriptors` has one for each of the layout's slots.
  Result<VkDescriptorSet> describe(const Layout& layout, std::span<const Descriptor> descriptors);
  Result<VkDescriptorSet> describe(const Layout& layout,
                                   std::initializer_list<Descriptor> descriptors) {
    return describe(layout, std::span(descriptors.begin(), descriptors.size()));
  }

  // Over all frames.
  std::uint64_t bytes_uploaded() const { return bytes_uploaded_; }

  // Destroys something that this frame or an earlier one may use, at the next `reset`.
  template <class Resource>
  void retire(Resource resource) {
    retired_.push_back(std::make_shared<Resource>(std::move(resource)));
  }

 private:
  struct Heap {
    std::vector<MappedBuffer> buffers;  // each at least twice the one before; the last is in use
    VkDeviceSize bytes_used = 0;        // of the last buffer
  };

  Result<BufferRange> upload_to(Heap& heap, std::span<const std::byte> bytes,
                                std::span<const std::byte> more);
  Result<VkDescriptorSet> allocate_set(const Layout& layout);

  const Device* device_;
  Heap read_only_;
  Heap writable_;
  std::vector<Owned<VkDescriptorPool>> pools_;
  std::size_t sets_used_ = 0;  // over all pools
  std::vector<std::shared_ptr<void>> retired_;
  std::uint64_t bytes_uploaded_ = 0;
};

}  // namespace mote::vulkan
