#include "vulkan/headless/meter.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {

Result<> Meter::time_passes(const Device& device) {
  MOTE_TRY_ASSIGN(stopwatch_, Stopwatch::create(device));
  return {};
}

void Meter::stop_recording() {
  cost_.cpu_seconds +=
      std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

void Meter::begin(const Commands& commands) {
  if (stopwatch_) {
    stopwatch_->begin(commands);
  }
}

void Meter::mark(const Commands& commands, std::string_view name) {
  if (stopwatch_) {
    stopwatch_->mark(commands, name);
  }
}

void Meter::read() {
  if (stopwatch_) {
    add({.times = stopwatch_->read()});
  }
}

void Meter::add(const SimulationCost& cost) {
  cost_.bytes_uploaded += cost.bytes_uploaded;
  cost_.commands += cost.commands;
  for (const PassTime& time : cost.times) {
    const auto found = std::ranges::find(cost_.times, time.name, &PassTime::name);
    PassTime& sum =
        found != cost_.times.end() ? *found : cost_.times.emplace_back(PassTime{time.name});
    sum.seconds += time.seconds;
  }
}

HeadlessCost Meter::take() {
  return std::exchange(cost_, {});
}

Result<> Meter::time_copy(OwnDevice& own, std::uint64_t bytes) {
  if (bytes == 0) {
    return Error{"a copy needs at least one byte"};
  }
  const Device& device = own.device();
  DeviceBuffer from;
  DeviceBuffer to;
  VkCommandBuffer buffer = VK_NULL_HANDLE;
  MOTE_TRY_ASSIGN(from, create_device_buffer(device, bytes, VK_BUFFER_USAGE_TRANSFER_SRC_BIT));
  MOTE_TRY_ASSIGN(to, create_device_buffer(device, bytes, VK_BUFFER_USAGE_TRANSFER_SRC_BIT));
  MOTE_TRY_ASSIGN(buffer, own.begin_commands());
  const Commands commands(device, buffer);

  // Memory is slower when it is first written.
  for (const DeviceBuffer* each : {&from, &to}) {
    device.vkCmdFillBuffer(buffer, each->buffer.get(), 0, VK_WHOLE_SIZE, 1);
  }
  commands.barrier(kCopiedTo, {kCopiedTo.stages, kCopiedFrom.access | kCopiedTo.access});
  begin(commands);
  commands.copy({from.buffer.get()}, to, bytes);
  mark(commands, "copy");
  MOTE_TRY(own.run_commands());
  read();
  return {};
}

}  // namespace mote::vulkan
