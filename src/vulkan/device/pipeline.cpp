#include "vulkan/device/pipeline.h"

#include "embedded/spirv.h"

namespace mote::vulkan {
namespace {

constexpr const char* kAction = "build a pipeline";

constexpr VkVertexInputBindingDescription kRecordBinding{0, sizeof(ParticleRecord),
                                                         VK_VERTEX_INPUT_RATE_INSTANCE};
constexpr VkVertexInputAttributeDescription kRecordHalves[] = {
    {0, 0, VK_FORMAT_R32G32B32A32_UINT, 0}, {1, 0, VK_FORMAT_R32G32B32A32_UINT, 16}};
constexpr VkPipelineVertexInputStateCreateInfo kRecordInput{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
    .vertexBindingDescriptionCount = 1,
    .pVertexBindingDescriptions = &kRecordBinding,
    .vertexAttributeDescriptionCount = 2,
    .pVertexAttributeDescriptions = kRecordHalves};
constexpr VkPipelineVertexInputStateCreateInfo kNoInput{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};

constexpr VkPipelineInputAssemblyStateCreateInfo kStrips{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
    .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP};
constexpr VkPipelineViewportStateCreateInfo kOneViewport{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
    .viewportCount = 1,
    .scissorCount = 1};
constexpr VkPipelineRasterizationStateCreateInfo kBothSides{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
constexpr VkPipelineMultisampleStateCreateInfo kOneSample{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
    .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};

constexpr VkDynamicState kSizeStates[] = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
constexpr VkPipelineDynamicStateCreateInfo kAnySize{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
    .dynamicStateCount = 2,
    .pDynamicStates = kSizeStates};

VkPipelineColorBlendAttachmentState blend_state(bool blends) {
  return {.blendEnable = blends ? VK_TRUE : VK_FALSE,
          .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
          .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
          .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
          .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
          .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                            VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
}

Result<Owned<VkShaderModule>> load_shader(const Device& device, std::string_view name) {
  const std::string_view code = embedded::find(embedded::spirv(), name);
  const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = code.size(),
                                      .pCode = reinterpret_cast<const std::uint32_t*>(code.data())};
  return device.create(device.vkCreateShaderModule, device.vkDestroyShaderModule, info, kAction);
}

VkPipelineShaderStageCreateInfo stage_of(VkShaderStageFlagBits stage,
                                         const Owned<VkShaderModule>& shader) {
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = stage,
          .module = shader.get(),
          .pName = "main"};
}

}  // namespace

Result<Layout> create_layout(const Device& device, std::vector<Slot> slots) {
  Layout made{.slots = std::move(slots)};
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  bindings.reserve(made.slots.size());
  for (const Slot& slot : made.slots) {
    bindings.push_back({static_cast<std::uint32_t>(bindings.size()), slot.type, 1, slot.stages});
  }
  const VkDescriptorSetLayoutCreateInfo set_info{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
      .bindingCount = static_cast<std::uint32_t>(bindings.size()),
      .pBindings = bindings.data()};
  MOTE_TRY_ASSIGN(made.set, device.create(device.vkCreateDescriptorSetLayout,
                                          device.vkDestroyDescriptorSetLayout, set_info, kAction));

  VkDescriptorSetLayout set = made.set.get();
  const VkPushConstantRange constants{VK_SHADER_STAGE_FRAGMENT_BIT, 0, kPushConstantBytes};
  const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                        .setLayoutCount = 1,
                                        .pSetLayouts = &set,
                                        .pushConstantRangeCount = 1,
                                        .pPushConstantRanges = &constants};
  MOTE_TRY_ASSIGN(made.pipeline, device.create(device.vkCreatePipelineLayout,
                                               device.vkDestroyPipelineLayout, info, kAction));
  return made;
}

Result<Pipeline> create_graphics_pipeline(const Device& device, const Layout& layout,
                                          const GraphicsOptions& options) {
  Owned<VkShaderModule> vertex;
  Owned<VkShaderModule> fragment;
  MOTE_TRY_ASSIGN(vertex, load_shader(device, options.vertex_shader));
  MOTE_TRY_ASSIGN(fragment, load_shader(device, options.fragment_shader));
  const VkPipelineShaderStageCreateInfo stages[] = {
      stage_of(VK_SHADER_STAGE_VERTEX_BIT, vertex),
      stage_of(VK_SHADER_STAGE_FRAGMENT_BIT, fragment)};

  const auto attachment_count = static_cast<std::uint32_t>(options.formats.size());
  const std::vector blends(attachment_count, blend_state(options.blends));
  const VkPipelineColorBlendStateCreateInfo blending{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = attachment_count,
      .pAttachments = blends.data()};
  const VkPipelineRenderingCreateInfo rendering{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = attachment_count,
      .pColorAttachmentFormats = options.formats.data()};

  const VkGraphicsPipelineCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
      .pNext = &rendering,
      .stageCount = 2,
      .pStages = stages,
      .pVertexInputState = options.reads_records ? &kRecordInput : &kNoInput,
      .pInputAssemblyState = &kStrips,
      .pViewportState = &kOneViewport,
      .pRasterizationState = &kBothSides,
      .pMultisampleState = &kOneSample,
      .pColorBlendState = &blending,
      .pDynamicState = &kAnySize,
      .layout = layout.pipeline.get()};
  VkPipeline made = VK_NULL_HANDLE;
  MOTE_TRY(check(
      device.vkCreateGraphicsPipelines(device.handle, VK_NULL_HANDLE, 1, &info, nullptr, &made),
      kAction));
  return Pipeline(device.handle, made, device.vkDestroyPipeline);
}

Result<Pipeline> create_compute_pipeline(const Device& device, const Layout& layout,
                                         std::string_view shader) {
  Owned<VkShaderModule> code;
  MOTE_TRY_ASSIGN(code, load_shader(device, shader));
  const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = stage_of(VK_SHADER_STAGE_COMPUTE_BIT, code),
                                         .layout = layout.pipeline.get()};
  VkPipeline made = VK_NULL_HANDLE;
  MOTE_TRY(check(
      device.vkCreateComputePipelines(device.handle, VK_NULL_HANDLE, 1, &info, nullptr, &made),
      kAction));
  return Pipeline(device.handle, made, device.vkDestroyPipeline);
}

}  // namespace mote::vulkan
