#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "vulkan/device/frame_arena.h"

namespace mote::vulkan {

// The buffers that trays are laid out in. A view has each to itself, and the next may use it again.
class TrayStores {
 public:
  explicit TrayStores(const Device& device) : device_(device) {}

  void begin_frame() { ++frame_; }

  // It lets go of those that have long gone unused.
  void begin_view(FrameArena& arena) {
    for (Entry& entry : entries_) {
      entry.is_taken = false;
      if (frame_ - entry.last_used > kIdleFrames) {
        arena.retire(std::exchange(entry, {}));
      }
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.bytes == 0; });
  }

  // A new one has room to grow.
  Result<VkBuffer> take(VkDeviceSize bytes) {
    auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
      return !entry.is_taken && entry.bytes >= bytes && entry.bytes <= bytes * kTooLarge + kSmall;
    });
    if (found == entries_.end()) {
      Entry entry{.bytes = std::max(bytes, std::min(bytes * 3 / 2, device_.max_allocation))};
      MOTE_TRY_ASSIGN(entry.store, create_device_buffer(device_, entry.bytes, kUsage));
      found = entries_.insert(std::ranges::upper_bound(entries_, entry.bytes, {}, &Entry::bytes),
                              std::move(entry));
    }
    found->is_taken = true;
    found->last_used = frame_;
    return found->store.buffer.get();
  }

 private:
  static constexpr std::uint64_t kIdleFrames = 16;
  static constexpr VkDeviceSize kTooLarge = 8;
  static constexpr VkDeviceSize kSmall = 1U << 20;
  static constexpr VkBufferUsageFlags kUsage =
      VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
      VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;

  struct Entry {
    DeviceBuffer store{};
    VkDeviceSize bytes = 0;
    std::uint64_t last_used = 0;
    bool is_taken = false;
  };

  const Device& device_;
  std::vector<Entry> entries_;  // the smallest first
  std::uint64_t frame_ = 0;
};

}  // namespace mote::vulkan
