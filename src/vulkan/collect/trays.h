// Shares a view's device batches out among trays, and weaves those in with the CPU's runs.
#pragma once

#include <optional>
#include <vector>

#include "mote/world.h"
#include "vulkan/collect/tray_layout.h"
#include "vulkan/render/draw_plan.h"

namespace mote::vulkan {

// The most that a device batch can give.
struct Yield {
  std::uint64_t records = 0;
  std::uint64_t points = 0;
  std::uint32_t most_pieces = 1;  // to each step of a trail
};

Yield yield_of(const DeviceBatch& batch);

// Around its whole layer, as the device last reported it, measured from the camera.
std::optional<cpu::Box> reported_box(const DeviceBatch& batch, const Camera& camera);

struct Tray {
  DrawRun run;  // what it is drawn with
  TrayOrder order = TrayOrder::Any;
  std::uint32_t capacity = 0;
  std::vector<std::uint32_t> sources{};  // indices of device batches

  // The CPU's records that are sorted in with them, by their indices.
  std::vector<std::uint32_t> guests{};
  std::vector<SortKey> guest_keys{};

  // It is drawn in slices, between which something else is. Each of these ends one.
  std::vector<SortKey> cuts{};
};

// `runs` has one for each of the CPU's batches. It loses those that have gone into a tray, and
// gains one for each slice. No tray has room for more than `most_records`.
std::vector<Tray> plan_trays(const Painter& painter, const PaintedView& view,
                             const DrawOptions& options, std::uint32_t most_records,
                             std::vector<DrawRun>& runs);

}  // namespace mote::vulkan
