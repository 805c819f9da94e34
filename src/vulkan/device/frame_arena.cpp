#include "vulkan/device/frame_arena.h"

#include <algorithm>
#include <string>

namespace mote::vulkan {
namespace {

constexpr VkDeviceSize kFirstBufferBytes = VkDeviceSize{1} << 18;

constexpr std::uint32_t kSetsPerPool = 32;
constexpr std::uint32_t kMostOfATypePerSet = 16;

Result<Owned<VkDescriptorPool>> create_pool(const Device& device) {
  const std::uint32_t count = kSetsPerPool * kMostOfATypePerSet;
  const VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, count},
                                        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, count},
                                        {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, count}};
  const VkDescriptorPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                        .maxSets = kSetsPerPool,
                                        .poolSizeCount = std::size(sizes),
                                        .pPoolSizes = sizes};
  return device.create(device.vkCreateDescriptorPool, device.vkDestroyDescriptorPool, info,
                       "create a descriptor pool");
}

}  // namespace

Result<> check_frames_in_flight(std::uint32_t count) {
  if (count < 1 || count > kMostFramesInFlight) {
    return Error{"frames_in_flight must be 1 to " + std::to_string(kMostFramesInFlight)};
  }
  return {};
}

void FrameArena::reset() {
  for (Heap* heap : {&read_only_, &writable_}) {
    if (heap->buffers.size() > 1) {
      heap->buffers.erase(heap->buffers.begin(), heap->buffers.end() - 1);
    }
    heap->bytes_used = 0;
  }
  for (const Owned<VkDescriptorPool>& pool : pools_) {
    device_->vkResetDescriptorPool(device_->handle, pool.get(), 0);
  }
  sets_used_ = 0;
  retired_.clear();
}

Result<BufferRange> FrameArena::upload(std::span<const std::byte> bytes,
                                       std::span<const std::byte> more) {
  return upload_to(read_only_, bytes, more);
}

Result<BufferRange> FrameArena::upload_writable(std::span<const std::byte> bytes) {
  return upload_to(writable_, bytes, {});
}

Result<BufferRange> FrameArena::upload_to(Heap& heap, std::span<const std::byte> bytes,
                                          std::span<const std::byte> more) {
  const VkDeviceSize size =
      ((bytes.size() + more.size()) / kOffsetAlignment + 1) * kOffsetAlignment;
  if (heap.buffers.empty() || heap.bytes_used + size > heap.buffers.back().size) {
    const VkDeviceSize grown =
        heap.buffers.empty() ? kFirstBufferBytes
                             : std::min(2 * heap.buffers.back().size, device_->max_allocation);
    MappedBuffer buffer;
    MOTE_TRY_ASSIGN(buffer,
                    create_upload_buffer(*device_, std::max(grown, size + kFirstBufferBytes)));
    heap.buffers.push_back(std::move(buffer));
    heap.bytes_used = 0;
  }
  const BufferRange range{heap.buffers.back().buffer.get(), heap.bytes_used, size};
  std::ranges::copy(more,
                    std::ranges::copy(bytes, heap.buffers.back().bytes + heap.bytes_used).out);
  heap.bytes_used += size;
  bytes_uploaded_ += bytes.size() + more.size();
  return range;
}

Result<VkDescriptorSet> FrameArena::describe(const Layout& layout,
                                             std::span<const Descriptor> descriptors) {
  VkDescriptorSet set = VK_NULL_HANDLE;
  MOTE_TRY_ASSIGN(set, allocate_set(layout));
  const VkDeviceSize most = device_->properties.limits.maxStorageBufferRange;
  std::uint32_t binding = 0;
  for (const Descriptor& descriptor : descriptors) {
    const BufferRange* const buffer = std::get_if<BufferRange>(&descriptor);
    if (buffer != nullptr && buffer->range != VK_WHOLE_SIZE && buffer->range > most) {
      return Error{"a shader would have to see " + std::to_string(buffer->range) +
                       " bytes of one buffer, and this device allows " + std::to_string(most) +
                       "; use fewer materials, frames or instances",
                   Error::Cause::OutOfDeviceMemory};
    }
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set,
                                     .dstBinding = binding,
                                     .descriptorCount = 1,
                                     .descriptorType = layout.slots[binding].type,
                                     .pImageInfo = std::get_if<VkDescriptorImageInfo>(&descriptor),
                                     .pBufferInfo = buffer};
    device_->vkUpdateDescriptorSets(device_->handle, 1, &write, 0, nullptr);
    ++binding;
  }
  return set;
}

Result<VkDescriptorSet> FrameArena::allocate_set(const Layout& layout) {
  const std::size_t index = sets_used_ / kSetsPerPool;
  if (index == pools_.size()) {
    Owned<VkDescriptorPool> pool;
    MOTE_TRY_ASSIGN(pool, create_pool(*device_));
    pools_.push_back(std::move(pool));
  }
  VkDescriptorSetLayout set_layout = layout.set.get();
  const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                         .descriptorPool = pools_[index].get(),
                                         .descriptorSetCount = 1,
                                         .pSetLayouts = &set_layout};
  VkDescriptorSet set = VK_NULL_HANDLE;
  MOTE_TRY(check(device_->vkAllocateDescriptorSets(device_->handle, &info, &set),
                 "allocate a descriptor set"));
  ++sets_used_;
  return set;
}

}  // namespace mote::vulkan
