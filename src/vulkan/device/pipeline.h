#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "vulkan/device/device.h"

namespace mote::vulkan {

constexpr VkShaderStageFlags kVertex = VK_SHADER_STAGE_VERTEX_BIT;
constexpr VkShaderStageFlags kFragment = VK_SHADER_STAGE_FRAGMENT_BIT;
constexpr VkShaderStageFlags kCompute = VK_SHADER_STAGE_COMPUTE_BIT;

// The least that every device offers.
constexpr std::uint32_t kPushConstantBytes = 128;
constexpr VkShaderStageFlags kPushConstantStages = kVertex | kFragment | kCompute;

struct Slot {
  VkDescriptorType type;
  VkShaderStageFlags stages;
};

// One descriptor set, whose bindings are its slots in order, and the layout of a pipeline whose
// last set it is.
struct Layout {
  std::vector<Slot> slots;
  Owned<VkDescriptorSetLayout> set;
  Owned<VkPipelineLayout> pipeline;
};

// The new set's number is the count of the `earlier` ones.
Result<Layout> create_layout(const Device& device, std::vector<Slot> slots,
                             std::initializer_list<VkDescriptorSetLayout> earlier = {});

// For a pipeline with just these sets. It has no slots and no set of its own.
Result<Layout> combine_layouts(const Device& device,
                               std::initializer_list<VkDescriptorSetLayout> sets);

struct VertexInput {
  std::span<const VkVertexInputBindingDescription> bindings{};
  std::span<const VkVertexInputAttributeDescription> attributes{};
  VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
};

// Triangle strips, each instance of which gets a ParticleRecord from binding 0, as two uvec4.
VertexInput record_input();

// What becomes of a target's colour. In the last three, its alpha is blended as in Over.
enum class Blending : std::uint8_t {
  Replace,
  Add,       // source + target, in all four channels
  Over,      // source + target * (1 - source alpha)
  Screen,    // source + target * (1 - source)
  Multiply,  // source * target
};

// The attachment is of kDepthFormat.
struct DepthTest {
  bool attached = false;
  bool writes = true;
  VkCompareOp passes = VK_COMPARE_OP_GREATER_OR_EQUAL;
};

// Shaders go by their files' names.
struct GraphicsOptions {
  std::string_view vertex_shader = "fullscreen.vert";
  std::string_view fragment_shader{};  // none, to write depth alone
  std::vector<VkFormat> formats{};     // of the colour attachments
  Blending blending = Blending::Replace;
  VertexInput input{};
  std::vector<std::uint32_t> constants{};  // by their constant_id, for both stages
  DepthTest depth{};
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
  bool culls = false;  // by Commands::cull, which must then be called. Otherwise both sides show
  // In place of the library's own build of each shader.
  std::span<const std::uint32_t> vertex_code{};
  std::span<const std::uint32_t> fragment_code{};
};

using Pipeline = Owned<VkPipeline>;

Result<Pipeline> create_graphics_pipeline(const Device& device, const Layout& layout,
                                          const GraphicsOptions& options);

Result<Pipeline> create_compute_pipeline(const Device& device, const Layout& layout,
                                         std::string_view shader);
Result<Pipeline> create_compute_pipeline(const Device& device, const Layout& layout,
                                         std::span<const std::uint32_t> code);

}  // namespace mote::vulkan
