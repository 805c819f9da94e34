#pragma once

#include <initializer_list>

#include "mote/resources.h"
#include "vulkan/device/frame_arena.h"
#include "vulkan/device/image.h"

namespace mote::vulkan {

// One side of a barrier.
struct Use {
  VkPipelineStageFlags2 stages;
  VkAccessFlags2 access;
  VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
};

// Any earlier use of an image whose contents are no longer wanted.
constexpr Use kDiscarded{VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, VK_ACCESS_2_MEMORY_WRITE_BIT};
constexpr Use kDrawnTo{
    VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
    VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
    VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
constexpr Use kDepthTested{
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
    VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
constexpr Use kSampled{VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT, VK_ACCESS_2_SHADER_READ_BIT,
                       VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
constexpr Use kCopiedFrom{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT,
                          VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
constexpr Use kCopiedTo{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT,
                        VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};

// In the layout of kDepthTested.
struct DepthAttachment {
  VkImageView view = VK_NULL_HANDLE;  // null for none
  VkAttachmentLoadOp load = VK_ATTACHMENT_LOAD_OP_CLEAR;
  float cleared = 0;
};

struct Copy {
  BufferRange from;
  VkBuffer to = VK_NULL_HANDLE;
  VkDeviceSize to_offset = 0;
};

// A command buffer that is being recorded.
class Commands {
 public:
  Commands(const Device& device, VkCommandBuffer buffer) : device_(device), buffer_(buffer) {}

  const Device& device() const { return device_; }
  VkCommandBuffer handle() const { return buffer_; }

  void barrier(Use before, Use after) const;
  void transition(const DeviceImage& texture, Use before, Use after) const;

  // Up to four attachments. Clearing is to transparent black.
  void begin_pass(std::initializer_list<VkImageView> attachments, VkExtent2D size,
                  VkAttachmentLoadOp load, const DepthAttachment& depth = {},
                  VkOffset2D offset = {}) const;
  void end_pass() const;

  // Clears an attachment in a pass of its own.
  void clear(VkImageView attachment, VkExtent2D size, VkClearColorValue color = {},
             VkOffset2D offset = {}) const;

  // A front face is anticlockwise as it is seen.
  void cull(VkCullModeFlags faces) const;

  void bind(const Pipeline& pipeline, const Layout& layout, VkDescriptorSet set,
            VkPipelineBindPoint point = VK_PIPELINE_BIND_POINT_GRAPHICS) const;
  void bind(const Pipeline& pipeline) const;
  void bind_set(const Layout& layout, std::uint32_t number, VkDescriptorSet set,
                VkPipelineBindPoint point = VK_PIPELINE_BIND_POINT_GRAPHICS) const;
  void bind_records(const BufferRange& records) const;

  template <class Constants>
  void push(const Layout& layout, const Constants& constants) const {
    static_assert(sizeof(Constants) <= kPushConstantBytes);
    device_.vkCmdPushConstants(buffer_, layout.pipeline.get(), kPushConstantStages, 0,
                               sizeof(Constants), &constants);
  }

  void draw_quads(std::uint32_t first, std::uint32_t count) const;
  void draw_fullscreen() const;
  void dispatch(std::uint32_t groups) const;

  // Discards what `volume` holds, and leaves it ready to be sampled.
  void fill_volume(const DeviceImage& volume, const BufferRange& texels) const;

  // The same for a texture. `texels` is laid out as a Texture's of this format.
  void fill_texture(const DeviceImage& texture, const BufferRange& texels,
                    TexelFormat format) const;

  // The barrier after it is the caller's.
  void copy(const Copy& copy) const;

  // From an image that was drawn to. The CPU can read `pixels` once the queue has finished.
  void read_back(const DeviceImage& texture, const MappedBuffer& pixels) const;

 private:
  const Device& device_;
  VkCommandBuffer buffer_;
};

}  // namespace mote::vulkan
