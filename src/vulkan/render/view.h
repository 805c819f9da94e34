#pragma once

#include "vulkan/collect/collection.h"
#include "vulkan/geometry/geometry_drawer.h"
#include "vulkan/render/draw_plan.h"
#include "vulkan/render/scratch_images.h"

namespace mote::vulkan {

// A pass over the whole view. One with no pipeline is not needed.
struct ScreenDraw {
  const Pipeline* pipeline = nullptr;
  VkDescriptorSet set = VK_NULL_HANDLE;

  explicit operator bool() const { return pipeline != nullptr; }
};

struct ScreenDraws {
  ScreenDraw gather_scene;
  ScreenDraw gather_solids;
  ScreenDraw export_depth;
  ScreenDraw halve_depth;
  ScreenDraw upsample;
  ScreenDraw resolve_weighted;
  ScreenDraw spread_count;
  ScreenDraw heat_map;
};

// A view that is ready to be recorded. It lasts as long as its DrawData, and until the next upload.
struct View {
  Target target;
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
  VkDescriptorSet set = VK_NULL_HANDLE;       // set 0, as view.glsl lays it out
  VkDescriptorSet half_set = VK_NULL_HANDLE;  // the same, at half resolution
  PaintedView painted{};                      // with set 1
  ViewGeometry geometry{};                    // with set 2
  Collection collection{};
  DrawPlan draws{};
  ScreenDraws screens{};
};

// What a view is recorded with, beside its own sets.
struct ViewTools {
  const Layout& particle_layout;
  const Layout& screen_layout;
  const ScratchImages& scratch;
};

// Every pass that writes one of the view's images.
void record_view(const Commands& commands, const View& view, const ViewTools& tools);

}  // namespace mote::vulkan
