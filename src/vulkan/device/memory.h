// A device may allow as few as 4,096 allocations, which Mote shares with its host. So small buffers
// and images are pieces of larger blocks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "vulkan/device/device.h"

namespace mote::vulkan {

// No block serves two of these, so `bufferImageGranularity` never matters.
enum class MemoryUse : std::uint8_t { Buffer, Image, Upload, Readback };

// A block is freed with the last of its pieces.
class Memory {
 public:
  Memory(std::shared_ptr<MemoryBlock> block, VkDeviceSize offset, VkDeviceSize size);
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory();

  VkDeviceMemory handle() const;
  VkDeviceSize offset() const { return offset_; }
  // For an upload or a readback. They are coherent, so they need no flush.
  std::byte* bytes() const;

 private:
  std::shared_ptr<MemoryBlock> block_;
  VkDeviceSize offset_;
};

// One thread at a time may take and free the memory of a Device.
Result<std::unique_ptr<Memory>> take_memory(const Device& device, const VkMemoryRequirements& needs,
                                            MemoryUse use);

}  // namespace mote::vulkan
