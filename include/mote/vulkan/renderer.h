// Draws particles inside a host's own Vulkan frame:
//
//   renderer->begin_frame();
//   renderer->draw(commands, draw_list.data(), {.color = hdr, .depth = depth, .size = size});
#pragma once

#include <vulkan/vulkan_core.h>

#include <cstdint>
#include <memory>

#include "mote/draw_list.h"
#include "mote/result.h"
#include "mote/vulkan/draw_options.h"
#include "mote/vulkan/lighting.h"

namespace mote::vulkan {

// A Vulkan 1.3 device with `dynamicRendering` and `synchronization2` turned on. It must outlive
// whatever borrows it.
struct HostDevice {
  PFN_vkGetInstanceProcAddr get_instance_proc_addr = nullptr;
  VkInstance instance = VK_NULL_HANDLE;
  VkPhysicalDevice physical_device = VK_NULL_HANDLE;
  VkDevice device = VK_NULL_HANDLE;
};

struct RendererOptions {
  VkFormat color_format = VK_FORMAT_R16G16B16A16_SFLOAT;  // of every target
  std::uint32_t frames_in_flight = 2;                     // 1 to 16
};

// The host's images for one view. Both have one sample a pixel, and the top of the picture in row
// 0. The host orders its own reads and writes of them against `Renderer::draw`.
struct Target {
  // Linear HDR, in COLOR_ATTACHMENT_OPTIMAL. Particles are blended over what it holds.
  VkImageView color = VK_NULL_HANDLE;

  // The scene's depth, which hides particles and softens their edges, or null for none. Fragment
  // shaders sample it, in `depth_layout`.
  VkImageView depth = VK_NULL_HANDLE;

  VkExtent2D size{};  // pixels that the view fills, from the images' top left corner
  VkImageLayout depth_layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
  DepthRange depth_range = DepthRange::ZeroToOne;
};

// It only records commands: it never submits or waits. Use it from one thread at a time, and
// destroy it once the device has finished all that it recorded.
class Renderer {
 public:
  // Builds every pipeline, so that none is built during play.
  static Result<Renderer> create(const HostDevice& host, const RendererOptions& options = {});

  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  // Call it once a frame, before drawing. It reuses the memory of the frame `frames_in_flight`
  // before this one, which the device must have finished.
  void begin_frame();

  // Records one view, outside any render pass, and copies what it needs of `data`. A frame may have
  // any number of views. Submit every command buffer, in the order of these calls, to one queue
  // that has graphics and compute. After an error nothing has been recorded.
  Result<> draw(VkCommandBuffer commands, const DrawData& data, const Target& target,
                const Lighting& lighting = {});

 private:
  struct State;

  explicit Renderer(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace mote::vulkan
