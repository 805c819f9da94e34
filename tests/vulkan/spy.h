// Stands between Mote and the driver. It notes what is asked, and can make the device seem poorer.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "mote/vulkan/renderer.h"

namespace mote::vulkan::spy {

struct Seen {
  int pipelines = 0;
  int draws = 0;
  int allocations = 0;
  std::vector<std::vector<std::uint32_t>> shaders;
  // For each image, the passes that followed another on it with no barrier for all attachments.
  std::map<VkImageView, int> unordered_passes;
};

extern Seen seen;

using Pretence = std::function<void(VkPhysicalDeviceProperties&)>;

// It forgets what it has seen.
HostDevice watching(HostDevice host, Pretence pretence = {});

}  // namespace mote::vulkan::spy
