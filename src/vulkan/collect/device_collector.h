#pragma once

#include <array>
#include <vector>

#include "vulkan/collect/collection.h"
#include "vulkan/collect/tray_stores.h"
#include "vulkan/collect/trays.h"

namespace mote::vulkan {

// Does for a view's device batches what World::collect does for the CPU's particles: it culls them,
// makes their records and sorts them. What it records does not depend on how many there are.
class DeviceCollector {
 public:
  DeviceCollector(const Device& device, std::uint32_t frames_in_flight)
      : device_(device), stores_(device), watches_(frames_in_flight) {}

  // Otherwise the first view with a device batch builds them.
  Result<> build_pipelines();

  void begin_frame();

  // The records that found no room in the frame that has last come round.
  std::uint64_t undrawn() const { return undrawn_; }
  // The same for the present frame, which the device must have finished.
  std::uint64_t count_undrawn() const;

  // These two record nothing. `records` holds those of `data`, which has been checked.
  Result<Collection> begin(FrameArena& arena, const DrawData& data, const BufferRange& records);
  Result<> add_trays(FrameArena& arena, const ViewGeometry& geometry, std::span<const Tray> trays,
                     bool wants_velocities, Collection& collection);

  // Outside a pass, and in this order. The trays can then be drawn.
  static void look(const Commands& commands, const Collection& collection);
  void sort(const Commands& commands, const Collection& collection) const;

 private:
  // The tallies of a frame's trays, on their way to the host.
  struct Watch {
    MappedBuffer tallies;
    std::vector<std::uint32_t> capacities;
  };

  Result<> watch(const BufferRange& tally, std::uint32_t capacity, Collection& collection);
  void dispatch(const Commands& commands, const Pipeline& kernel, const Collection::Sort& sort,
                std::uint32_t groups, std::uint32_t pass = 0) const;

  const Device& device_;
  Layout sort_layout_;
  Pipeline count_digits_;
  Pipeline scatter_digits_;
  Pipeline gather_records_;
  Pipeline write_draws_;
  TrayStores stores_;
  std::vector<Watch> watches_;
  std::size_t frame_ = 0;  // index into the watches
  std::uint64_t undrawn_ = 0;
};

}  // namespace mote::vulkan
