// The yardstick of the benchmarks on a GPU. Link `mote::vulkan`.
#pragma once

#include <cstdint>
#include <vector>

#include "mote/result.h"

namespace mote::vulkan {

// Copies so many bytes, `count` times, within the memory of the device that `Headless` would take.
// It gives the seconds of each copy, which are 0 on a device with no timestamps.
Result<std::vector<double>> time_device_copies(std::uint64_t bytes, int count);

}  // namespace mote::vulkan
