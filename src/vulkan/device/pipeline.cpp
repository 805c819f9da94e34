#include "vulkan/device/pipeline.h"

#include "embedded/spirv.h"
#include "vulkan/device/image.h"
#include "vulkan/device/spirv.h"

namespace mote::vulkan {
namespace {

constexpr const char* kBuildAction = "build a pipeline";

constexpr VkVertexInputBindingDescription kRecordBinding{0, sizeof(ParticleRecord),
                                                         VK_VERTEX_INPUT_RATE_INSTANCE};
constexpr VkVertexInputAttributeDescription kRecordHalves[] = {
    {0, 0, VK_FORMAT_R32G32B32A32_UINT, 0}, {1, 0, VK_FORMAT_R32G32B32A32_UINT, 16}};

constexpr VkPipelineViewportStateCreateInfo kOneViewport{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
    .viewportCount = 1,
    .scissorCount = 1};
constexpr VkPipelineRasterizationStateCreateInfo kBothSides{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};

// The last is only for pipelines that cull.
constexpr VkDynamicState kDynamicStates[] = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR,
                                             VK_DYNAMIC_STATE_CULL_MODE};

VkBlendFactor target_factor(Blending blending) {
  switch (blending) {
    case Blending::Add:
      return VK_BLEND_FACTOR_ONE;
    case Blending::Screen:
      return VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
    case Blending::Multiply:
      return VK_BLEND_FACTOR_SRC_COLOR;
    default:
      return VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
  }
}

VkPipelineColorBlendAttachmentState blend_state(Blending blending) {
  return {.blendEnable = blending == Blending::Replace ? VK_FALSE : VK_TRUE,
          .srcColorBlendFactor =
              blending == Blending::Multiply ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE,
          .dstColorBlendFactor = target_factor(blending),
          .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
          .dstAlphaBlendFactor =
              blending == Blending::Add ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
          .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                            VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
}

template <class Items>
std::uint32_t count_of(const Items& items) {
  return static_cast<std::uint32_t>(items.size());
}

std::span<const std::uint32_t> code_of(std::string_view name,
                                       std::span<const std::uint32_t> given = {}) {
  if (!given.empty()) {
    return given;
  }
  const std::string_view bytes = embedded::find(embedded::spirv(), name);
  return {reinterpret_cast<const std::uint32_t*>(bytes.data()),
          bytes.size() / sizeof(std::uint32_t)};
}

Result<Owned<VkShaderModule>> load_shader(const Device& device,
                                          std::span<const std::uint32_t> code) {
  const std::vector<std::uint32_t> careful = keeping_nan(code);
  code = device.can_keep_nan ? std::span(careful) : code;
  const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = code.size_bytes(),
                                      .pCode = code.data()};
  return device.create(device.vkCreateShaderModule, device.vkDestroyShaderModule, info,
                       kBuildAction);
}

VkPipelineShaderStageCreateInfo stage_of(VkShaderStageFlagBits stage,
                                         const Owned<VkShaderModule>& shader,
                                         const VkSpecializationInfo* constants = nullptr) {
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = stage,
          .module = shader.get(),
          .pName = "main",
          .pSpecializationInfo = constants};
}

Result<Owned<VkPipelineLayout>> create_pipeline_layout(
    const Device& device, std::span<const VkDescriptorSetLayout> sets) {
  const VkPushConstantRange constants{kPushConstantStages, 0, kPushConstantBytes};
  const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                        .setLayoutCount = count_of(sets),
                                        .pSetLayouts = sets.data(),
                                        .pushConstantRangeCount = 1,
                                        .pPushConstantRanges = &constants};
  return device.create(device.vkCreatePipelineLayout, device.vkDestroyPipelineLayout, info,
                       kBuildAction);
}

// The parts of a graphics pipeline that are not its shaders. It points into itself and its options.
class FixedState {
 public:
  explicit FixedState(const GraphicsOptions& options)
      : blends_(options.formats.size(), blend_state(options.blending)) {
    input_.vertexBindingDescriptionCount = count_of(options.input.bindings);
    input_.pVertexBindingDescriptions = options.input.bindings.data();
    input_.vertexAttributeDescriptionCount = count_of(options.input.attributes);
    input_.pVertexAttributeDescriptions = options.input.attributes.data();
    assembly_.topology = options.input.topology;
    samples_.rasterizationSamples = options.samples;
    depth_.depthTestEnable = options.depth.attached;
    depth_.depthWriteEnable = options.depth.attached && options.depth.writes;
    depth_.depthCompareOp = options.depth.passes;
    blending_.attachmentCount = count_of(blends_);
    blending_.pAttachments = blends_.data();
    dynamic_.dynamicStateCount = options.culls ? 3 : 2;
    dynamic_.pDynamicStates = kDynamicStates;
    rendering_.colorAttachmentCount = count_of(options.formats);
    rendering_.pColorAttachmentFormats = options.formats.data();
    rendering_.depthAttachmentFormat = options.depth.attached ? kDepthFormat : VK_FORMAT_UNDEFINED;
  }

  VkGraphicsPipelineCreateInfo info() const {
    return {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
            .pNext = &rendering_,
            .pVertexInputState = &input_,
            .pInputAssemblyState = &assembly_,
            .pViewportState = &kOneViewport,
            .pRasterizationState = &kBothSides,
            .pMultisampleState = &samples_,
            .pDepthStencilState = &depth_,
            .pColorBlendState = &blending_,
            .pDynamicState = &dynamic_};
  }

 private:
  std::vector<VkPipelineColorBlendAttachmentState> blends_;
  VkPipelineVertexInputStateCreateInfo input_{
      VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
  VkPipelineInputAssemblyStateCreateInfo assembly_{
      VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO};
  VkPipelineMultisampleStateCreateInfo samples_{
      VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO};
  VkPipelineDepthStencilStateCreateInfo depth_{
      VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO};
  VkPipelineColorBlendStateCreateInfo blending_{
      VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO};
  VkPipelineDynamicStateCreateInfo dynamic_{VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO};
  VkPipelineRenderingCreateInfo rendering_{VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO};
};

}  // namespace

Result<Layout> create_layout(const Device& device, std::vector<Slot> slots,
                             std::initializer_list<VkDescriptorSetLayout> earlier) {
  Layout made{.slots = std::move(slots)};
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  bindings.reserve(made.slots.size());
  for (const Slot& slot : made.slots) {
    bindings.push_back({count_of(bindings), slot.type, 1, slot.stages});
  }
  const VkDescriptorSetLayoutCreateInfo set_info{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
      .bindingCount = count_of(bindings),
      .pBindings = bindings.data()};
  MOTE_TRY_ASSIGN(made.set,
                  device.create(device.vkCreateDescriptorSetLayout,
                                device.vkDestroyDescriptorSetLayout, set_info, kBuildAction));

  std::vector<VkDescriptorSetLayout> sets(earlier);
  sets.push_back(made.set.get());
  MOTE_TRY_ASSIGN(made.pipeline, create_pipeline_layout(device, sets));
  return made;
}

Result<Layout> combine_layouts(const Device& device,
                               std::initializer_list<VkDescriptorSetLayout> sets) {
  Layout made;
  MOTE_TRY_ASSIGN(made.pipeline, create_pipeline_layout(device, {sets.begin(), sets.size()}));
  return made;
}

VertexInput record_input() {
  return {{&kRecordBinding, 1}, kRecordHalves};
}

Result<Pipeline> create_graphics_pipeline(const Device& device, const Layout& layout,
                                          const GraphicsOptions& options) {
  constexpr std::uint32_t kWord = sizeof(std::uint32_t);
  std::vector<VkSpecializationMapEntry> entries(options.constants.size());
  for (std::uint32_t id = 0; id < entries.size(); ++id) {
    entries[id] = {id, id * kWord, kWord};
  }
  const VkSpecializationInfo constants{count_of(entries), entries.data(), entries.size() * kWord,
                                       options.constants.data()};
  const VkSpecializationInfo* specialized = entries.empty() ? nullptr : &constants;

  Owned<VkShaderModule> vertex;
  Owned<VkShaderModule> fragment;
  MOTE_TRY_ASSIGN(vertex, load_shader(device, code_of(options.vertex_shader, options.vertex_code)));
  std::vector stages{stage_of(VK_SHADER_STAGE_VERTEX_BIT, vertex, specialized)};
  if (!options.fragment_shader.empty()) {
    MOTE_TRY_ASSIGN(fragment,
                    load_shader(device, code_of(options.fragment_shader, options.fragment_code)));
    stages.push_back(stage_of(VK_SHADER_STAGE_FRAGMENT_BIT, fragment, specialized));
  }

  const FixedState state(options);
  VkGraphicsPipelineCreateInfo info = state.info();
  info.stageCount = count_of(stages);
  info.pStages = stages.data();
  info.layout = layout.pipeline.get();
  VkPipeline made = VK_NULL_HANDLE;
  MOTE_TRY(check(device.vkCreateGraphicsPipelines(device.handle, device.pipeline_cache, 1, &info,
                                                  nullptr, &made),
                 kBuildAction));
  return Pipeline(device.handle, made, device.vkDestroyPipeline);
}

Result<Pipeline> create_compute_pipeline(const Device& device, const Layout& layout,
                                         std::string_view shader) {
  return create_compute_pipeline(device, layout, code_of(shader));
}

Result<Pipeline> create_compute_pipeline(const Device& device, const Layout& layout,
                                         std::span<const std::uint32_t> code) {
  Owned<VkShaderModule> shader;
  MOTE_TRY_ASSIGN(shader, load_shader(device, code));
  const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = stage_of(VK_SHADER_STAGE_COMPUTE_BIT, shader),
                                         .layout = layout.pipeline.get()};
  VkPipeline made = VK_NULL_HANDLE;
  MOTE_TRY(check(device.vkCreateComputePipelines(device.handle, device.pipeline_cache, 1, &info,
                                                 nullptr, &made),
                 kBuildAction));
  return Pipeline(device.handle, made, device.vkDestroyPipeline);
}

}  // namespace mote::vulkan
