// Mote calls Vulkan through tables of its own, so it shares no symbol with a host's loader.
#pragma once

#include <vulkan/vulkan_core.h>

// clang-format off
#define MOTE_DEVICE_FUNCTIONS(X) \
  X(vkAllocateCommandBuffers) \
  X(vkAllocateDescriptorSets) \
  X(vkAllocateMemory) \
  X(vkBeginCommandBuffer) \
  X(vkBindBufferMemory) \
  X(vkBindImageMemory) \
  X(vkCmdBeginRendering) \
  X(vkCmdBindDescriptorSets) \
  X(vkCmdBindIndexBuffer) \
  X(vkCmdBindPipeline) \
  X(vkCmdBindVertexBuffers) \
  X(vkCmdCopyBuffer) \
  X(vkCmdCopyBufferToImage) \
  X(vkCmdCopyImageToBuffer) \
  X(vkCmdDispatch) \
  X(vkCmdDispatchIndirect) \
  X(vkCmdDraw) \
  X(vkCmdDrawIndexed) \
  X(vkCmdDrawIndexedIndirect) \
  X(vkCmdDrawIndirect) \
  X(vkCmdEndRendering) \
  X(vkCmdFillBuffer) \
  X(vkCmdPipelineBarrier2) \
  X(vkCmdPushConstants) \
  X(vkCmdResetQueryPool) \
  X(vkCmdSetCullMode) \
  X(vkCmdSetScissor) \
  X(vkCmdSetViewport) \
  X(vkCmdWriteTimestamp2) \
  X(vkCreateBuffer) \
  X(vkCreateCommandPool) \
  X(vkCreateComputePipelines) \
  X(vkCreateDescriptorPool) \
  X(vkCreateDescriptorSetLayout) \
  X(vkCreateGraphicsPipelines) \
  X(vkCreateImage) \
  X(vkCreateImageView) \
  X(vkCreatePipelineCache) \
  X(vkCreatePipelineLayout) \
  X(vkCreateQueryPool) \
  X(vkCreateSampler) \
  X(vkCreateShaderModule) \
  X(vkDestroyBuffer) \
  X(vkDestroyCommandPool) \
  X(vkDestroyDescriptorPool) \
  X(vkDestroyDescriptorSetLayout) \
  X(vkDestroyImage) \
  X(vkDestroyImageView) \
  X(vkDestroyPipeline) \
  X(vkDestroyPipelineCache) \
  X(vkDestroyPipelineLayout) \
  X(vkDestroyQueryPool) \
  X(vkDestroySampler) \
  X(vkDestroyShaderModule) \
  X(vkEndCommandBuffer) \
  X(vkFreeMemory) \
  X(vkGetBufferMemoryRequirements) \
  X(vkGetDeviceQueue) \
  X(vkGetImageMemoryRequirements) \
  X(vkGetPipelineCacheData) \
  X(vkGetQueryPoolResults) \
  X(vkMapMemory) \
  X(vkQueueSubmit) \
  X(vkQueueWaitIdle) \
  X(vkResetCommandPool) \
  X(vkResetDescriptorPool) \
  X(vkUpdateDescriptorSets)
// clang-format on

namespace mote::vulkan {

struct DeviceFunctions {
#define MOTE_DECLARE(name) PFN_##name name = nullptr;
  MOTE_DEVICE_FUNCTIONS(MOTE_DECLARE)
#undef MOTE_DECLARE
};

}  // namespace mote::vulkan

// Looks up a function by its name, with its type. `host` is a HostDevice.
#define MOTE_INSTANCE_FUNCTION(host, name) \
  reinterpret_cast<PFN_##name>((host).get_instance_proc_addr((host).instance, #name))
