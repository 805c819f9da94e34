#pragma once

#include "vulkan/collect/collection.h"
#include "vulkan/collect/tray_stores.h"
#include "vulkan/collect/trays.h"

namespace mote::vulkan {

// As sorting.glsl and its kernels bind them.
inline constexpr std::size_t kSortBuffers = 9;

// The workgroups that share a sort.
std::uint32_t tiles_for(std::uint32_t capacity);

// The most records that one tray can hold.
std::uint32_t most_tray_records(const Device& device);

struct TrayWorkshop {
  const Device& device;
  FrameArena& arena;
  TrayStores& stores;
  const Layout& sort_layout;
  const ViewGeometry& geometry;
  bool wants_velocities = false;
};

// Makes room for the samples of the batches. `records` holds those of `data`.
Result<Collection> begin_collection(TrayStores& stores, const DrawData& data,
                                    const BufferRange& records);

// Lays the tray out, and adds all its work. It returns where its TrayTally will be.
Result<BufferRange> add_tray(const TrayWorkshop& shop, const Tray& tray, Collection& collection);

}  // namespace mote::vulkan
