// Turns a view's batches into the draws of each of its passes.
#pragma once

#include <vector>

#include "vulkan/paint/painter.h"
#include "vulkan/render/pipelines.h"

namespace mote::vulkan {

// As in particle_fragment.glsl.
struct DrawConstants {
  VkBool32 solid = VK_FALSE;
  VkBool32 masked = VK_FALSE;
};

struct Draw {
  Batch batch;  // it may be several of the view's, or a part of one
  const Pipeline* pipeline = nullptr;
  VkDescriptorSet textures = VK_NULL_HANDLE;
  DrawConstants constants{};
  bool is_mesh = false;
  std::uint32_t part = 0;
  VkCullModeFlags culled = VK_CULL_MODE_NONE;
};

using Draws = std::vector<Draw>;

struct DrawPlan {
  Draws decals;
  Draws solids;
  Draws half;      // at half resolution
  Draws direct;    // translucent, straight onto the target
  Draws moments;   // translucent, in no order
  Draws weighted;  // the same again
  Draws offsets;
  Draws marks;
  Draws counts;
  Draws half_counts;
};

// What the draws get their pipelines and their textures from.
struct DrawSources {
  Pipelines& pipelines;
  Painter& painter;
  const PaintedView& painted;
  FrameArena& arena;
};

// `data` must have been checked.
Result<DrawPlan> plan_draws(const DrawSources& sources, const DrawData& data, const Target& target,
                            const DrawOptions& options);

}  // namespace mote::vulkan
