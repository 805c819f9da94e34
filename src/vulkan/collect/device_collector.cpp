#include "vulkan/collect/device_collector.h"

#include <algorithm>
#include <new>

#include "vulkan/collect/tray_builder.h"

namespace mote::vulkan {
namespace {

// As in sorting.glsl.
constexpr std::uint32_t kThreads = 128;
// The least that every device offers.
constexpr std::uint32_t kMostGroups = 65535;

// The trays of a frame whose losses are counted.
constexpr std::size_t kMostWatched = 4096;

constexpr VkAccessFlags2 kAnyAccess = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT;
constexpr Use kComputed{VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, kAnyAccess};
constexpr Use kCollected{kComputed.stages | VK_PIPELINE_STAGE_2_TRANSFER_BIT, kAnyAccess};
// The survey and the simulation are among the readers, and both are compute.
constexpr Use kRead{kCollected.stages | VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT |
                        VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT |
                        VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT,
                    kAnyAccess};

void copy_all(const Commands& commands, std::span<const Copy> copies) {
  for (const Copy& copy : copies) {
    commands.copy(copy);
  }
}

std::uint32_t groups_for(std::uint32_t threads) {
  return std::min(threads / kThreads + 1, kMostGroups);
}

}  // namespace

// A device that binds too few buffers for these cannot simulate either.
Result<> DeviceCollector::build_pipelines() {
  if (write_draws_.get() != VK_NULL_HANDLE ||
      device_.properties.limits.maxPerStageDescriptorStorageBuffers < kSortBuffers) {
    return {};
  }
  const Slot storage{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_SHADER_STAGE_COMPUTE_BIT};
  MOTE_TRY_ASSIGN(sort_layout_, create_layout(device_, std::vector(kSortBuffers, storage)));
  for (const auto& [kernel, shader] : {std::pair{&count_digits_, "count_digits.comp"},
                                       {&scatter_digits_, "scatter_digits.comp"},
                                       {&gather_records_, "gather_records.comp"},
                                       {&write_draws_, "write_draws.comp"}}) {
    MOTE_TRY_ASSIGN(*kernel, create_compute_pipeline(device_, sort_layout_, shader));
  }
  return {};
}

void DeviceCollector::begin_frame() {
  stores_.begin_frame();
  frame_ = (frame_ + 1) % watches_.size();
  undrawn_ = count_undrawn();
  watches_[frame_].capacities.clear();
}

std::uint64_t DeviceCollector::count_undrawn() const {
  const Watch& watch = watches_[frame_];
  const auto* tally = reinterpret_cast<const TrayTally*>(watch.tallies.bytes);
  std::uint64_t count = 0;
  for (const std::uint32_t capacity : watch.capacities) {
    count += std::uint64_t{tally->lost} + std::max(tally->records, capacity) - capacity;
    ++tally;
  }
  return count;
}

Result<Collection> DeviceCollector::begin(FrameArena& arena, const DrawData& data,
                                          const BufferRange& records) {
  stores_.begin_view(arena);
  return begin_collection(stores_, data, records);
}

Result<> DeviceCollector::add_trays(FrameArena& arena, const ViewGeometry& geometry,
                                    std::span<const Tray> trays, bool wants_velocities,
                                    Collection& collection) {
  const TrayWorkshop shop{device_, arena, stores_, sort_layout_, geometry, wants_velocities};
  for (const Tray& tray : trays) {
    MOTE_TRY(build_pipelines());
    BufferRange tally{};
    MOTE_TRY_ASSIGN(tally, add_tray(shop, tray, collection));
    MOTE_TRY(watch(tally, tray.capacity, collection));
  }
  return {};
}

Result<> DeviceCollector::watch(const BufferRange& tally, std::uint32_t capacity,
                                Collection& collection) {
  Watch& watch = watches_[frame_];
  if (watch.tallies.size == 0) {
    MOTE_TRY_ASSIGN(watch.tallies,
                    create_readback_buffer(device_, kMostWatched * sizeof(TrayTally)));
  }
  if (watch.capacities.size() < kMostWatched) {
    const VkDeviceSize offset = watch.capacities.size() * sizeof(TrayTally);
    // It stays empty if the view is never recorded.
    new (watch.tallies.bytes + offset) TrayTally;
    watch.capacities.push_back(capacity);
    collection.tallies.push_back(
        {{tally.buffer, tally.offset, sizeof(TrayTally)}, watch.tallies.buffer.get(), offset});
  }
  return {};
}

void DeviceCollector::look(const Commands& commands, const Collection& collection) {
  if (collection.samples.empty()) {
    return;
  }
  commands.barrier(kRead, kCollected);
  commands.device().vkCmdFillBuffer(commands.handle(), collection.lit_records.buffer, 0,
                                    collection.sampled * sizeof(ParticleRecord), 0);
  copy_all(commands, collection.preloads);
  commands.barrier(kCollected, kCollected);
  for (const std::vector<Dispatch>& turn : collection.turns) {
    for (const Dispatch& look : turn) {
      record(commands, look);
    }
    commands.barrier(kCollected, kCollected);
  }
  copy_all(commands, collection.tallies);
}

// The trays share their barriers.
void DeviceCollector::sort(const Commands& commands, const Collection& collection) const {
  if (collection.samples.empty()) {
    return;
  }
  std::uint32_t passes = 0;
  for (const Collection::Sort& sort : collection.sorts) {
    passes = std::max(passes, sort.most_passes);
  }
  for (std::uint32_t pass = 0; pass < passes; ++pass) {
    for (const Pipeline* kernel : {&count_digits_, &scatter_digits_}) {
      for (const Collection::Sort& sort : collection.sorts) {
        if (pass < sort.most_passes) {
          dispatch(commands, *kernel, sort, tiles_for(sort.constants.capacity), pass);
        }
      }
      commands.barrier(kComputed, kComputed);
    }
  }
  for (const Collection::Sort& sort : collection.sorts) {
    if (sort.most_passes > 0) {
      dispatch(commands, gather_records_, sort, groups_for(sort.constants.capacity));
    }
    dispatch(commands, write_draws_, sort, groups_for(sort.constants.draws));
  }
  commands.barrier(kCollected, {kRead.stages | VK_PIPELINE_STAGE_2_HOST_BIT, kAnyAccess});
}

void DeviceCollector::dispatch(const Commands& commands, const Pipeline& kernel,
                               const Collection::Sort& sort, std::uint32_t groups,
                               std::uint32_t pass) const {
  Sorting constants = sort.constants;
  constants.pass = pass;
  commands.bind(kernel, sort_layout_, sort.set, VK_PIPELINE_BIND_POINT_COMPUTE);
  commands.push(sort_layout_, constants);
  commands.dispatch(groups);
}

}  // namespace mote::vulkan
