#include "vulkan/spy.h"

#include <set>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace mote::vulkan::spy {

Seen seen;

namespace {

Pretence present_pretence;
std::set<VkImageView> drawn_since_barrier;

// It calls `Note` with the arguments, after the driver's own function if that returns nothing.
template <class Function, const auto& Note>
struct Watched;

template <class Outcome, class... Arguments, const auto& Note>
struct Watched<Outcome(VKAPI_PTR*)(Arguments...), Note> {
  static PFN_vkVoidFunction in_place_of(PFN_vkVoidFunction found) {
    real = reinterpret_cast<decltype(real)>(found);
    return reinterpret_cast<PFN_vkVoidFunction>(call);
  }

  static VKAPI_ATTR Outcome VKAPI_CALL call(Arguments... arguments) {
    if constexpr (std::is_void_v<Outcome>) {
      real(arguments...);
      Note(arguments...);
    } else {
      Note(arguments...);
      return real(arguments...);
    }
  }

  static inline Outcome(VKAPI_PTR* real)(Arguments...) = nullptr;
};

constexpr auto kCountPipeline = [](auto...) { ++seen.pipelines; };
constexpr auto kCountDraw = [](auto...) { ++seen.draws; };
constexpr auto kCountAllocation = [](auto...) { ++seen.allocations; };

constexpr auto kKeepShader = [](VkDevice, const VkShaderModuleCreateInfo* info, auto...) {
  seen.shaders.emplace_back(info->pCode, info->pCode + info->codeSize / sizeof(std::uint32_t));
};

constexpr auto kNotePass = [](VkCommandBuffer, const VkRenderingInfo* info) {
  for (const auto& color : std::span(info->pColorAttachments, info->colorAttachmentCount)) {
    seen.unordered_passes[color.imageView] +=
        drawn_since_barrier.insert(color.imageView).second ? 0 : 1;
  }
};

constexpr auto kNoteBarrier = [](VkCommandBuffer, const VkDependencyInfo* info) {
  for (const auto& barrier : std::span(info->pMemoryBarriers, info->memoryBarrierCount)) {
    if ((barrier.srcAccessMask & barrier.dstAccessMask & VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT) !=
        0) {
      drawn_since_barrier.clear();
    }
  }
};

constexpr auto kPretend = [](VkPhysicalDevice, VkPhysicalDeviceProperties2* properties) {
  if (present_pretence) {
    present_pretence(properties->properties);
  }
};

PFN_vkGetInstanceProcAddr find_in_instance = nullptr;
PFN_vkGetDeviceProcAddr find_in_device = nullptr;

PFN_vkVoidFunction watch(std::string_view name, PFN_vkVoidFunction found) {
#define MOTE_WATCH(function, note)                            \
  if (name == #function) {                                    \
    return Watched<PFN_##function, note>::in_place_of(found); \
  }
  MOTE_WATCH(vkCreateGraphicsPipelines, kCountPipeline)
  MOTE_WATCH(vkCmdDraw, kCountDraw)
  MOTE_WATCH(vkAllocateMemory, kCountAllocation)
  MOTE_WATCH(vkCreateShaderModule, kKeepShader)
  MOTE_WATCH(vkCmdBeginRendering, kNotePass)
  MOTE_WATCH(vkCmdPipelineBarrier2, kNoteBarrier)
  MOTE_WATCH(vkGetPhysicalDeviceProperties2, kPretend)
#undef MOTE_WATCH
  return found;
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL device_function(VkDevice device, const char* name) {
  return watch(name, find_in_device(device, name));
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL instance_function(VkInstance instance, const char* name) {
  const PFN_vkVoidFunction found = find_in_instance(instance, name);
  if (name != std::string_view("vkGetDeviceProcAddr")) {
    return watch(name, found);
  }
  find_in_device = reinterpret_cast<PFN_vkGetDeviceProcAddr>(found);
  return reinterpret_cast<PFN_vkVoidFunction>(device_function);
}

}  // namespace

HostDevice watching(HostDevice host, Pretence pretence) {
  seen = {};
  drawn_since_barrier.clear();
  present_pretence = std::move(pretence);
  find_in_instance = std::exchange(host.get_instance_proc_addr, instance_function);
  return host;
}

}  // namespace mote::vulkan::spy
