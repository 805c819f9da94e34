#include "vulkan/device/stopwatch.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {
namespace {

// Every queue with timestamps counts at least 36 bits before it wraps round.
constexpr std::uint64_t kSureBits = (std::uint64_t{1} << 36) - 1;

}  // namespace

Result<Stopwatch> Stopwatch::create(const Device& device) {
  Stopwatch made;
  made.device_ = &device;
  if (device.properties.limits.timestampComputeAndGraphics == VK_TRUE) {
    const VkQueryPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                     .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                     .queryCount = kMostMarks + 1};
    MOTE_TRY_ASSIGN(made.pool_, device.create(device.vkCreateQueryPool, device.vkDestroyQueryPool,
                                              info, "create a query pool"));
  }
  return made;
}

void Stopwatch::begin(const Commands& commands) {
  marks_.clear();
  if (pool_.get() != VK_NULL_HANDLE) {
    device_->vkCmdResetQueryPool(commands.handle(), pool_.get(), 0, kMostMarks + 1);
  }
  stamp(commands);
}

void Stopwatch::mark(const Commands& commands, std::string_view name) {
  marks_.push_back(name);
  stamp(commands);
}

void Stopwatch::stamp(const Commands& commands) const {
  if (pool_.get() != VK_NULL_HANDLE && marks_.size() <= kMostMarks) {
    device_->vkCmdWriteTimestamp2(commands.handle(), VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                  pool_.get(), static_cast<std::uint32_t>(marks_.size()));
  }
}

std::span<const PassTime> Stopwatch::read() {
  times_.clear();
  const std::vector<std::string_view> marks = std::exchange(marks_, {});
  std::vector<std::uint64_t> stamps(marks.size() + 1);
  if (pool_.get() == VK_NULL_HANDLE || marks.empty() || marks.size() > kMostMarks ||
      device_->vkGetQueryPoolResults(device_->handle, pool_.get(), 0,
                                     static_cast<std::uint32_t>(stamps.size()),
                                     std::span(stamps).size_bytes(), stamps.data(),
                                     sizeof(stamps[0]), VK_QUERY_RESULT_64_BIT) != VK_SUCCESS) {
    return {};
  }
  const double period = device_->properties.limits.timestampPeriod * 1e-9;
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const auto found = std::ranges::find(times_, marks[index], &PassTime::name);
    PassTime& time = found != times_.end() ? *found : times_.emplace_back(PassTime{marks[index]});
    time.seconds += static_cast<double>((stamps[index + 1] - stamps[index]) & kSureBits) * period;
  }
  return times_;
}

}  // namespace mote::vulkan
