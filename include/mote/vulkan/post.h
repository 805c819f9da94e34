// Turns linear light into the finished picture, inside a host's own Vulkan frame:
//
//   post->begin_frame();
//   post->record(commands, camera, {.color = hdr, .output = screen, .size = size});
#pragma once

#include "mote/quality.h"
#include "mote/vulkan/post_options.h"
#include "mote/vulkan/renderer.h"

namespace mote::vulkan {

struct PostStackOptions {
  // Of every output. RGBA or BGRA of 8 bits (UNORM or SRGB) or of 10 gets sRGB for a display. RGBA
  // of 16- or 32-bit floats gets linear light, with no tone map or dither.
  VkFormat output_format = VK_FORMAT_R8G8B8A8_UNORM;
  std::uint32_t frames_in_flight = 2;  // 1 to 16
};

// The host's images for one view, with one sample a pixel. The host orders its own reads and writes
// of them against `PostStack::record`.
struct PostImages {
  // What `Renderer::draw` left in the Target's. Fragment shaders sample it, in
  // SHADER_READ_ONLY_OPTIMAL, and the device must be able to filter its format linearly.
  VkImageView color = VK_NULL_HANDLE;
  VkImageView output = VK_NULL_HANDLE;  // in COLOR_ATTACHMENT_OPTIMAL

  // The pixels that the view fills in each image, as in its Target. The rest are left alone.
  VkExtent2D size{};
  VkOffset2D offset{};

  // The Target's images of the same names, in the layout of `color`. Each may be null.
  VkImageView distortion = VK_NULL_HANDLE;
  VkImageView solid_depth = VK_NULL_HANDLE;  // for motion blur and depth of field
  VkImageView motion = VK_NULL_HANDLE;       // the same
  VkImageView marks = VK_NULL_HANDLE;        // for motion blur and grading

  // Keeps the alpha of `color`: straight for a display, and premultiplied in linear light.
  bool transparent = false;
  // A colour, linear and 0 to 1, that lies behind everything and shows where `color` has an alpha
  // below 1. It does not bloom, and neither exposure nor the tone map changes it.
  Rgb backdrop{};
};

// It only records commands: it never submits or waits. Use it from one thread at a time, and
// destroy it once the device has finished all that it recorded.
class PostStack {
 public:
  static Result<PostStack> create(const HostDevice& host, const PostStackOptions& options = {});

  PostStack(PostStack&& other) noexcept;
  PostStack& operator=(PostStack&& other) noexcept;
  ~PostStack();

  // Call it once a frame, before recording. It reuses the memory of the frame `frames_in_flight`
  // before this one, which the device must have finished.
  void begin_frame();

  // Records one view, outside any render pass. Submit every command buffer, in the order of these
  // calls, to one queue. After an error nothing has been recorded.
  Result<> record(VkCommandBuffer commands, const Camera& camera, const PostImages& images,
                  const PostOptions& options = {}, Quality quality = Quality::High);

 private:
  class State;

  explicit PostStack(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace mote::vulkan
