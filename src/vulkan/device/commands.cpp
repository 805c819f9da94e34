#include "vulkan/device/commands.h"

#include <algorithm>
#include <array>
#include <vector>

namespace mote::vulkan {
namespace {

constexpr VkImageSubresourceLayers kWholeImage{VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};

VkRenderingAttachmentInfo attachment_of(VkImageView view, Use use, VkAttachmentLoadOp load) {
  return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
          .imageView = view,
          .imageLayout = use.layout,
          .loadOp = load,
          .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
}

VkRenderingInfo pass_of(std::span<const VkRenderingAttachmentInfo> colors, VkRect2D area) {
  return {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
          .renderArea = area,
          .layerCount = 1,
          .colorAttachmentCount = static_cast<std::uint32_t>(colors.size()),
          .pColorAttachments = colors.data()};
}

}  // namespace

void Commands::barrier(Use before, Use after) const {
  const VkMemoryBarrier2 memory{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                .srcStageMask = before.stages,
                                .srcAccessMask = before.access,
                                .dstStageMask = after.stages,
                                .dstAccessMask = after.access};
  const VkDependencyInfo info{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                              .memoryBarrierCount = 1,
                              .pMemoryBarriers = &memory};
  device_.vkCmdPipelineBarrier2(buffer_, &info);
}

void Commands::transition(const DeviceImage& texture, Use before, Use after) const {
  const VkImageMemoryBarrier2 image{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                                    .srcStageMask = before.stages,
                                    .srcAccessMask = before.access,
                                    .dstStageMask = after.stages,
                                    .dstAccessMask = after.access,
                                    .oldLayout = before.layout,
                                    .newLayout = after.layout,
                                    .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                    .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                    .image = texture.image.get(),
                                    .subresourceRange = {texture.aspect, 0, texture.levels, 0, 1}};
  const VkDependencyInfo info{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                              .imageMemoryBarrierCount = 1,
                              .pImageMemoryBarriers = &image};
  device_.vkCmdPipelineBarrier2(buffer_, &info);
}

void Commands::begin_pass(std::initializer_list<VkImageView> attachments, VkExtent2D size,
                          VkAttachmentLoadOp load, const DepthAttachment& depth,
                          VkOffset2D offset) const {
  std::array<VkRenderingAttachmentInfo, 4> colors{};
  std::uint32_t count = 0;
  for (VkImageView view : attachments) {
    colors[count++] = attachment_of(view, kDrawnTo, load);
  }
  VkRenderingAttachmentInfo tested = attachment_of(depth.view, kDepthTested, depth.load);
  tested.clearValue.depthStencil = {depth.cleared, 0};
  VkRenderingInfo info = pass_of({colors.data(), count}, {offset, size});
  info.pDepthAttachment = depth.view != VK_NULL_HANDLE ? &tested : nullptr;
  device_.vkCmdBeginRendering(buffer_, &info);
  const VkViewport viewport{.x = static_cast<float>(offset.x),
                            .y = static_cast<float>(offset.y),
                            .width = static_cast<float>(size.width),
                            .height = static_cast<float>(size.height),
                            .maxDepth = 1};
  device_.vkCmdSetViewport(buffer_, 0, 1, &viewport);
  device_.vkCmdSetScissor(buffer_, 0, 1, &info.renderArea);
}

void Commands::clear(VkImageView attachment, VkExtent2D size, VkClearColorValue color,
                     VkOffset2D offset) const {
  VkRenderingAttachmentInfo cleared =
      attachment_of(attachment, kDrawnTo, VK_ATTACHMENT_LOAD_OP_CLEAR);
  cleared.clearValue.color = color;
  const VkRenderingInfo info = pass_of({&cleared, 1}, {offset, size});
  device_.vkCmdBeginRendering(buffer_, &info);
  end_pass();
}

void Commands::cull(VkCullModeFlags faces) const {
  device_.vkCmdSetCullMode(buffer_, faces);
}

void Commands::end_pass() const {
  device_.vkCmdEndRendering(buffer_);
}

void Commands::bind(const Pipeline& pipeline, const Layout& layout, VkDescriptorSet set,
                    VkPipelineBindPoint point) const {
  device_.vkCmdBindPipeline(buffer_, point, pipeline.get());
  bind_set(layout, 0, set, point);
}

void Commands::bind(const Pipeline& pipeline) const {
  device_.vkCmdBindPipeline(buffer_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline.get());
}

void Commands::bind_set(const Layout& layout, std::uint32_t number, VkDescriptorSet set,
                        VkPipelineBindPoint point) const {
  device_.vkCmdBindDescriptorSets(buffer_, point, layout.pipeline.get(), number, 1, &set, 0,
                                  nullptr);
}

void Commands::bind_records(const BufferRange& records) const {
  device_.vkCmdBindVertexBuffers(buffer_, 0, 1, &records.buffer, &records.offset);
}

void Commands::draw_quads(std::uint32_t first, std::uint32_t count) const {
  device_.vkCmdDraw(buffer_, 4, count, 0, first);
}

void Commands::draw_fullscreen() const {
  device_.vkCmdDraw(buffer_, 3, 1, 0, 0);
}

void Commands::dispatch(std::uint32_t groups) const {
  device_.vkCmdDispatch(buffer_, groups, 1, 1);
}

void Commands::fill_volume(const DeviceImage& volume, const BufferRange& texels) const {
  const std::uint32_t side = volume.size.width;
  const VkBufferImageCopy copy{.bufferOffset = texels.offset,
                               .imageSubresource = kWholeImage,
                               .imageExtent = {side, side, side}};
  transition(volume, kDiscarded, kCopiedTo);
  device_.vkCmdCopyBufferToImage(buffer_, texels.buffer, volume.image.get(), kCopiedTo.layout, 1,
                                 &copy);
  transition(volume, kCopiedTo, kSampled);
}

void Commands::fill_texture(const DeviceImage& texture, const BufferRange& texels,
                            TexelFormat format) const {
  std::vector<VkBufferImageCopy> copies(texture.levels);
  VkDeviceSize offset = texels.offset;
  for (std::uint32_t level = 0; level < texture.levels; ++level) {
    const std::uint32_t width = std::max(texture.size.width >> level, 1U);
    const std::uint32_t height = std::max(texture.size.height >> level, 1U);
    copies[level] = {.bufferOffset = offset,
                     .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1},
                     .imageExtent = {width, height, 1}};
    offset += bytes_in_level({.width = width, .height = height, .format = format}, 0);
  }
  transition(texture, kDiscarded, kCopiedTo);
  device_.vkCmdCopyBufferToImage(buffer_, texels.buffer, texture.image.get(), kCopiedTo.layout,
                                 texture.levels, copies.data());
  transition(
      texture, kCopiedTo,
      {kSampled.stages | VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT, kSampled.access, kSampled.layout});
}

void Commands::copy(const Copy& copy) const {
  const VkBufferCopy region{copy.from.offset, copy.to_offset, copy.from.range};
  device_.vkCmdCopyBuffer(buffer_, copy.from.buffer, copy.to, 1, &region);
}

void Commands::read_back(const DeviceImage& texture, const MappedBuffer& pixels) const {
  const VkBufferImageCopy copy{.imageSubresource = kWholeImage,
                               .imageExtent = {texture.size.width, texture.size.height, 1}};
  transition(texture, kDrawnTo, kCopiedFrom);
  barrier(kCopiedTo, kCopiedTo);
  device_.vkCmdCopyImageToBuffer(buffer_, texture.image.get(), kCopiedFrom.layout,
                                 pixels.buffer.get(), 1, &copy);
  barrier(kCopiedTo, {VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT});
}

}  // namespace mote::vulkan
