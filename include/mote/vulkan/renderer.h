// Draws particles inside a host's own Vulkan frame:
//
//   renderer->begin_frame();
//   renderer->draw(commands, draw_list.data(), {.color = hdr, .depth = depth, .size = size});
#pragma once

#include <vulkan/vulkan_core.h>

#include <cstdint>
#include <filesystem>
#include <memory>

#include "mote/draw_list.h"
#include "mote/effect.h"
#include "mote/result.h"
#include "mote/vulkan/draw_options.h"
#include "mote/vulkan/lighting.h"

namespace mote::vulkan {

// A Vulkan 1.3 device with `dynamicRendering` and `synchronization2` turned on, and to draw layers
// that it simulates, `drawIndirectFirstInstance`. Its instance must have asked for 1.3 or later. It
// must outlive whatever borrows it. docs/rendering.md lists the limits and formats that it needs.
struct HostDevice {
  PFN_vkGetInstanceProcAddr get_instance_proc_addr = nullptr;
  VkInstance instance = VK_NULL_HANDLE;
  VkPhysicalDevice physical_device = VK_NULL_HANDLE;
  VkDevice device = VK_NULL_HANDLE;
};

struct RendererOptions {
  VkFormat color_format = VK_FORMAT_R16G16B16A16_SFLOAT;  // of every target
  std::uint32_t frames_in_flight = 2;                     // 1 to 16
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;  // of every color and depth; 8 at most

  VkPipelineCache pipeline_cache = VK_NULL_HANDLE;  // it must outlive the renderer

  // For tools. `create` is quick, and `draw` stalls to build each pipeline that it first needs,
  // with no more in its shaders than the materials use.
  bool builds_on_demand = false;

  // Where the shaders of `shade` and `displace` are kept from one run to the next, and without a
  // `pipeline_cache` their pipelines too. Empty for nowhere.
  std::filesystem::path cache_folder{};
};

// The formats of a Target's optional images.
inline constexpr VkFormat kSolidDepthFormat = VK_FORMAT_R32_SFLOAT;
inline constexpr VkFormat kDistortionFormat = VK_FORMAT_R16G16_SFLOAT;
inline constexpr VkFormat kMotionFormat = VK_FORMAT_R16G16B16A16_SFLOAT;
inline constexpr VkFormat kMarksFormat = VK_FORMAT_R8G8B8A8_UNORM;
inline constexpr VkFormat kOverdrawFormat = VK_FORMAT_R32_SFLOAT;

// The host's images for one view, with the top of the picture in row 0. The host orders its own
// reads and writes of them against `Renderer::draw`, which orders only its own. Each is a 2D view
// of one level, at least as large as `offset` and `size` together.
struct Target {
  // Linear HDR, in COLOR_ATTACHMENT_OPTIMAL. Particles are blended over what it holds, and its
  // alpha rises toward 1 as they hide that.
  VkImageView color = VK_NULL_HANDLE;

  // The scene's depth, which hides particles, softens their edges and takes decals, or null for
  // none. Fragment shaders sample it, in `depth_layout`, so the view must have no stencil aspect.
  VkImageView depth = VK_NULL_HANDLE;

  // The pixels that the view fills in each image, as one half of a split screen or one frame of an
  // atlas does. The rest are left alone.
  VkExtent2D size{};
  VkOffset2D offset{};  // from their top left corner

  VkImageLayout depth_layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
  DepthRange depth_range = DepthRange::ZeroToOne;

  // The sun's shadow map, which `Lighting::sun_shadow` describes, or null. Its red is sampled.
  VkImageView sun_shadow = VK_NULL_HANDLE;
  VkImageLayout sun_shadow_layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;

  // The rest are for the host's later passes. One that is null costs nothing, and any other is
  // overwritten. Each has one sample a pixel, and is in COLOR_ATTACHMENT_OPTIMAL.

  // Metres along the line of sight to the scene, or to an opaque or masked particle if nearer.
  VkImageView solid_depth = VK_NULL_HANDLE;

  // What to add to the place at which the picture is read, in shares of its width and height.
  VkImageView distortion = VK_NULL_HANDLE;

  // In these two, alpha is how much of a pixel particles make up, by what they hide or by their
  // light, and the other channels are multiplied by it.
  // Red and green: shares of the picture that they move in a second, to the right and down, for a
  // camera at rest. Blue: their depth in metres.
  VkImageView motion = VK_NULL_HANDLE;
  // Red: 1 for a material that is not `graded`. Green: 1 for one with no `motion_blur`.
  VkImageView marks = VK_NULL_HANDLE;

  // The fragments that were rasterized to paint or to distort each pixel, hidden or not. One at
  // half resolution is shared among its four. The device must be able to blend 32-bit floats.
  VkImageView overdraw = VK_NULL_HANDLE;
};

// It only records commands: it never submits or waits. Use it from one thread at a time, and
// destroy it once the device has finished all that it recorded.
class Renderer {
 public:
  // Builds every common pipeline, so that none is built during play, unless `builds_on_demand`.
  static Result<Renderer> create(const HostDevice& host, const RendererOptions& options = {});

  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  // Builds the pipelines of the layers that have `shade` or `displace`, in an effect and in all
  // that it plays. Until then they are drawn without those keys. It takes a while, and may be
  // called from any thread while another draws. Call it again after a reload.
  Result<> prepare(const Effect& effect);

  // Call it once a frame, before drawing. It reuses the memory of the frame `frames_in_flight`
  // before this one, which the device must have finished.
  void begin_frame();

  // Records one view, outside any render pass, and copies what it needs of `data`. A frame may have
  // any number of views. Submit every command buffer, in the order of these calls, to one queue
  // that has graphics and compute. After an error nothing has been recorded.
  Result<> draw(VkCommandBuffer commands, const DrawData& data, const Target& target,
                const Lighting& lighting = {}, const DrawOptions& options = {});

  // The particles and pieces of trails of device batches that were in view, in the frame
  // `frames_in_flight` before this one, and were left out because one draw could not hold them.
  std::uint64_t undrawn() const;

 private:
  struct State;

  explicit Renderer(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace mote::vulkan
