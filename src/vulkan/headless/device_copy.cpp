#include "mote/internal/device_copy.h"

#include "vulkan/device/stopwatch.h"
#include "vulkan/headless/own_device.h"

namespace mote::vulkan {

Result<std::vector<double>> time_device_copies(std::uint64_t bytes, int count) {
  if (bytes == 0) {
    return Error{"a copy needs at least one byte"};
  }
  std::unique_ptr<OwnDevice> own;
  MOTE_TRY_ASSIGN(own, OwnDevice::create(false));
  const Device& device = own->device();
  Stopwatch stopwatch;
  DeviceBuffer from;
  DeviceBuffer to;
  MOTE_TRY_ASSIGN(stopwatch, Stopwatch::create(device));
  MOTE_TRY_ASSIGN(from, create_device_buffer(device, bytes, VK_BUFFER_USAGE_TRANSFER_SRC_BIT));
  MOTE_TRY_ASSIGN(to, create_device_buffer(device, bytes, VK_BUFFER_USAGE_TRANSFER_SRC_BIT));

  std::vector<double> seconds;
  for (int copy = 0; copy < count; ++copy) {
    VkCommandBuffer buffer = VK_NULL_HANDLE;
    MOTE_TRY_ASSIGN(buffer, own->begin_commands());
    const Commands commands(device, buffer);
    // Memory is slower when it is first written.
    commands.barrier(kCopiedTo, kCopiedTo);
    for (const DeviceBuffer* each : {&from, &to}) {
      device.vkCmdFillBuffer(buffer, each->buffer.get(), 0, VK_WHOLE_SIZE, 1);
    }
    commands.barrier(kCopiedTo, {kCopiedTo.stages, kCopiedFrom.access | kCopiedTo.access});
    stopwatch.begin(commands);
    commands.copy({{from.buffer.get(), 0, bytes}, to.buffer.get()});
    stopwatch.mark(commands, "copy");
    MOTE_TRY(own->run_commands());
    const std::span<const PassTime> times = stopwatch.read();
    seconds.push_back(times.empty() ? 0 : times[0].seconds);
  }
  return seconds;
}

}  // namespace mote::vulkan
