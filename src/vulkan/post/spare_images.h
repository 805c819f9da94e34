#pragma once

#include <list>

#include "vulkan/device/frame_arena.h"
#include "vulkan/device/image.h"

namespace mote::vulkan {

constexpr VkFormat kSpareFormat = VK_FORMAT_R16G16B16A16_SFLOAT;

// The images between passes. Views and frames share them, as barriers order all on one queue.
class SpareImages {
 public:
  explicit SpareImages(const Device& device) : device_(&device) {}

  // Drops those that recent frames have not used.
  void begin_frame(FrameArena& arena) {
    for (Entry& entry : entries_) {
      if (++entry.idle_frames > kKeptFrames) {
        arena.retire(std::move(entry.image));
      }
    }
    entries_.remove_if([](const Entry& entry) { return entry.idle_frames > kKeptFrames; });
  }

  void begin_view() {
    for (Entry& entry : entries_) {
      entry.taken = false;
    }
  }

  // It is the caller's until the next view, or until it is given back.
  Result<const DeviceImage*> take(VkExtent2D size) {
    for (Entry& entry : entries_) {
      const VkExtent2D has = entry.image.size;
      if (!entry.taken && has.width == size.width && has.height == size.height) {
        entry.taken = true;
        entry.idle_frames = 0;
        return &entry.image;
      }
    }
    DeviceImage made;
    MOTE_TRY_ASSIGN(made, create_attachment(*device_, kSpareFormat, size));
    return &entries_.emplace_back(Entry{std::move(made)}).image;
  }

  // Does nothing for a view of any other image.
  void give_back(VkImageView view) {
    for (Entry& entry : entries_) {
      entry.taken = entry.taken && entry.image.view.get() != view;
    }
  }

 private:
  // Enough that a stage which rests for a moment does not allocate again.
  static constexpr int kKeptFrames = 8;

  struct Entry {
    DeviceImage image;
    bool taken = true;
    int idle_frames = 0;
  };

  const Device* device_;
  std::list<Entry> entries_;
};

}  // namespace mote::vulkan
