#include "vulkan/simulate/script.h"

#include <algorithm>
#include <tuple>

#include "vulkan/simulate/ledger.h"

namespace mote::vulkan {
namespace {

constexpr Use kSimulated{VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_2_TRANSFER_BIT |
                             VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT,
                         VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT};
constexpr Use kReadAfterward{kSimulated.stages | VK_PIPELINE_STAGE_2_HOST_BIT, kSimulated.access};

auto order_of(const Moment& moment) {
  const Phase shared = moment.phase == Phase::Step ? Phase::Birth : moment.phase;
  return std::tuple(moment.round, shared, moment.member, moment.phase);
}

std::string_view pass_of(Phase phase) {
  switch (phase) {
    case Phase::Birth:
      return "births";
    case Phase::CatchUp:
    case Phase::Step:
      return "steps";
    case Phase::Compact:
      return "compaction";
    default:
      return "upkeep";
  }
}

void play(const Commands& commands, const Fill& fill) {
  commands.device().vkCmdFillBuffer(commands.handle(), fill.range.buffer, fill.range.offset,
                                    fill.range.range, 0);
}

void play(const Commands& commands, const Copy& copy) {
  commands.copy(copy);
}

void play(const Commands& commands, const Dispatch& dispatch) {
  record(commands, dispatch);
}

}  // namespace

void record(const Commands& commands, const Dispatch& dispatch) {
  commands.bind(*dispatch.pipeline, *dispatch.layout, dispatch.set, VK_PIPELINE_BIND_POINT_COMPUTE);
  if (dispatch.second_set != VK_NULL_HANDLE) {
    commands.bind_set(*dispatch.layout, 1, dispatch.second_set, VK_PIPELINE_BIND_POINT_COMPUTE);
  }
  const Device& device = commands.device();
  if (dispatch.groups.buffer != VK_NULL_HANDLE) {
    device.vkCmdDispatchIndirect(commands.handle(), dispatch.groups.buffer, dispatch.groups.offset);
    return;
  }
  const std::uint32_t groups = (dispatch.threads + kGroupSize - 1) / kGroupSize;
  device.vkCmdDispatch(commands.handle(), std::min(groups, kGroupsInARow),
                       (groups + kGroupsInARow - 1) / kGroupsInARow, 1);
}

void Script::record(const Commands& commands, Stopwatch* stopwatch) {
  if (lines_.empty()) {
    return;
  }
  std::ranges::stable_sort(lines_, {}, [](const Line& line) { return order_of(line.moment); });
  if (stopwatch != nullptr) {
    stopwatch->begin(commands);
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    if (index == 0 || order_of(lines_[index].moment) != order_of(lines_[index - 1].moment)) {
      commands.barrier(kSimulated, kSimulated);
    }
    std::visit([&](const auto& command) { play(commands, command); }, lines_[index].command);
    const std::string_view pass = pass_of(lines_[index].moment.phase);
    if (stopwatch != nullptr &&
        (index + 1 == lines_.size() || pass_of(lines_[index + 1].moment.phase) != pass)) {
      stopwatch->mark(commands, pass);
    }
  }
  commands.barrier(kSimulated, kReadAfterward);
  lines_.clear();
}

}  // namespace mote::vulkan
