// What the kernels that fill and sort a tray are told. A tray holds the records that one pipeline
// and one set of textures can draw, and only the device knows how many there are.
#pragma once

#include <vulkan/vulkan_core.h>

#include <array>
#include <cstdint>

#include "cpu/instruction_set.h"
#include "ir/appearance.h"

namespace mote::vulkan {

// Slots are in no fixed order, so wherever order shows, a tray is sorted.
enum class TrayOrder : std::uint32_t { Any, ByBirth, FarFirst };

// A depth, far first, and then two words that break ties.
using SortKey = std::array<std::uint32_t, 3>;

// As in tally.glsl. The keys follow it.
struct TrayTally {
  std::uint32_t records = 0;  // with those that found no room
  std::uint32_t lost = 0;     // pieces of strips whose points found none
  std::uint32_t points = 0;
  SortKey ones{};   // the bits that are set in some key...
  SortKey zeros{};  // ...and those that are clear in some
};

// The uniforms of sighting.glsl.
struct Sight {
  struct alignas(16) Width {
    float value;
  };

  cpu::Frustum planes{};
  Vec3 camera_high{};  // its position is the sum of these two
  std::uint32_t material = 0;
  Vec3 camera_low{};
  TrayOrder order = TrayOrder::Any;
  Vec3 right{};
  VkBool32 has_perspective = VK_FALSE;
  std::uint32_t capacity = 0;
  std::uint32_t point_capacity = 0;
  VkBool32 has_extras = VK_FALSE;    // the tray has
  VkBool32 reads_extras = VK_FALSE;  // or else these particles get plain ones
  VkBool32 is_custom = VK_FALSE;     // its CustomValues follow the extras
  VkBool32 is_mesh = VK_FALSE;
  std::uint32_t sample_stride = 1;  // one record in so many is sampled. A power of two
  std::uint32_t sample_capacity = 0;

  // For trails.
  std::uint32_t most_pieces = 1;  // to each step of a curve
  float tile = 0;
  float widest = 0;  // of the widths
  alignas(16) std::array<Rgba, ir::StripStyle::kSteps + 1> colors{};
  std::array<Width, ir::StripStyle::kSteps + 1> widths{};
};

// The push constants of sorting.glsl.
struct Sorting {
  std::uint32_t pass = 0;
  std::uint32_t capacity = 0;
  std::uint32_t draws = 0;
  VkBool32 is_sorted = VK_FALSE;
  std::uint32_t extra_blocks = 0;  // none, the extras, or those and the custom values
  VkBool32 is_indexed = VK_FALSE;
};

// An indirect draw of the records from one key up to another. A mesh's vertices are indices.
struct DrawRequest {
  SortKey from{};
  std::uint32_t vertices = 0;
  SortKey to{};
  std::uint32_t first_vertex = 0;
};

}  // namespace mote::vulkan
