#pragma once

#include <string_view>
#include <vector>

#include "vulkan/device/device.h"

namespace mote::vulkan {

// The least that every device offers.
constexpr std::uint32_t kPushConstantBytes = 128;

struct Slot {
  VkDescriptorType type;
  VkShaderStageFlags stages;
};

// One descriptor set, whose bindings are its slots in order, and push constants for fragments.
struct Layout {
  std::vector<Slot> slots;
  Owned<VkDescriptorSetLayout> set;
  Owned<VkPipelineLayout> pipeline;
};

Result<Layout> create_layout(const Device& device, std::vector<Slot> slots);

// Triangle strips with no culling and no depth attachment. Shaders go by their files' names.
struct GraphicsOptions {
  std::string_view vertex_shader = "fullscreen.vert";
  std::string_view fragment_shader;
  std::vector<VkFormat> formats;  // of the colour attachments
  bool blends = false;            // with premultiplied alpha
  bool reads_records = false;     // each instance gets a ParticleRecord, as two uvec4
};

using Pipeline = Owned<VkPipeline>;

Result<Pipeline> create_graphics_pipeline(const Device& device, const Layout& layout,
                                          const GraphicsOptions& options);

Result<Pipeline> create_compute_pipeline(const Device& device, const Layout& layout,
                                         std::string_view shader);

}  // namespace mote::vulkan
