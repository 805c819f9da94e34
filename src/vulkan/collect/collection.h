// The work that turns a view's device batches into records, and what it leaves to be drawn.
#pragma once

#include <vector>

#include "vulkan/collect/tray_layout.h"
#include "vulkan/geometry/geometry_drawer.h"
#include "vulkan/simulate/script.h"

namespace mote::vulkan {

// Set 0, as view.glsl lays it out.
struct ViewSets {
  VkDescriptorSet full = VK_NULL_HANDLE;
  VkDescriptorSet half = VK_NULL_HANDLE;  // at half resolution
};

// A tray, as its draws read it.
struct FilledTray {
  Batch batch;  // its pass, and one of its materials
  IndirectRecords indirect{};
  BufferRange extras{};
  BufferRange points{};
  std::uint32_t extra_count = 0;
  std::uint32_t point_count = 0;
  ViewSets sets{};  // with those extras and points
};

struct Collection {
  // Where a device batch leaves one record in `stride`.
  struct Sample {
    BufferRange range{};
    std::uint32_t stride = 1;
  };

  struct Sort {
    VkDescriptorSet set = VK_NULL_HANDLE;
    Sorting constants;
    std::uint32_t most_passes = 0;
  };

  // For the smoke's shadow and the fire's glow: room for `sampled` records, and then the CPU's.
  BufferRange lit_records{};
  std::uint32_t sampled = 0;
  std::vector<Sample> samples{};  // one for each device batch

  std::vector<Copy> preloads{};
  std::vector<std::vector<Dispatch>> turns{};  // no two looks of a turn fill the same tray
  std::vector<Copy> tallies{};                 // for the host
  std::vector<Sort> sorts{};                   // these two have one for each tray
  std::vector<FilledTray> trays{};
};

}  // namespace mote::vulkan
