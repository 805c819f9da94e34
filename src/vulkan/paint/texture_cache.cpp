#include "vulkan/paint/texture_cache.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

namespace mote::vulkan {
namespace {

// Far more than can be in flight, so the device has finished with what is dropped.
constexpr std::uint64_t kFramesKept = 1200;

constexpr std::array kWhiteTexel{std::byte{255}, std::byte{255}, std::byte{255}, std::byte{255}};
constexpr Texture kWhite{
    .id = 0x9b1d'52c7'e03a'64f8, .width = 1, .height = 1, .texels = kWhiteTexel};

const Texture& or_white(const Texture* texture) {
  return texture != nullptr ? *texture : kWhite;
}

VkFormat format_of(TexelFormat format) {
  if (format == TexelFormat::Half) {
    return VK_FORMAT_R16G16B16A16_SFLOAT;
  }
  return format == TexelFormat::Srgb8 ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM;
}

Result<> check_texture(const Device& device, const Texture& texture) {
  const std::uint32_t most = device.properties.limits.maxImageDimension2D;
  const std::uint32_t longest = std::max(texture.width, texture.height);
  const auto refused = [&](const std::string& why) {
    return Error{"cannot use a texture of " + std::to_string(texture.width) + "x" +
                 std::to_string(texture.height) + ": " + why};
  };
  if (std::min(texture.width, texture.height) == 0 || longest > most) {
    return refused("each side must be 1 to " + std::to_string(most) + " texels on this device");
  }
  if (texture.format > TexelFormat::Half) {
    return refused("its format is unknown");
  }
  const auto most_levels = static_cast<std::uint32_t>(std::bit_width(longest));
  if (texture.levels == 0 || texture.levels > most_levels) {
    return refused("it must have 1 to " + std::to_string(most_levels) + " levels");
  }
  std::size_t bytes = 0;
  for (std::uint32_t level = 0; level < texture.levels; ++level) {
    bytes += bytes_in_level(texture, level);
  }
  if (texture.texels.size() != bytes) {
    return refused("its levels take " + std::to_string(bytes) + " bytes, and it has " +
                   std::to_string(texture.texels.size()));
  }
  return {};
}

}  // namespace

Result<TextureCache> TextureCache::create(const Device& device) {
  TextureCache cache;
  cache.device_ = &device;
  MOTE_TRY_ASSIGN(cache.sampler_, create_sampler(device, VK_SAMPLER_ADDRESS_MODE_REPEAT));
  return cache;
}

void TextureCache::begin_frame() {
  ++frame_;
  std::erase_if(entries_,
                [&](const auto& kept) { return kept.second.last_used + kFramesKept < frame_; });
}

Result<VkImageView> TextureCache::upload(FrameArena& arena, const Texture* texture,
                                         TextureCopies& copies) {
  const Texture& source = or_white(texture);
  auto found = entries_.find(source.id);
  if (found == entries_.end() || !found->second.filled) {
    MOTE_TRY(check_texture(*device_, source));
  }
  if (found == entries_.end()) {
    Entry entry{.bytes_a_texel = source.format == TexelFormat::Half ? 8U : 4U};
    MOTE_TRY_ASSIGN(entry.image, create_texture(*device_, format_of(source.format),
                                                {source.width, source.height}, source.levels));
    found = entries_.emplace(source.id, std::move(entry)).first;
  }
  Entry& entry = found->second;
  entry.last_used = frame_;
  // A view that failed after an earlier upload has recorded no copy.
  if (!entry.filled && std::ranges::find(copies, source.id, &TextureCopy::id) == copies.end()) {
    MOTE_TRY(stage(arena, source, copies));
  }
  return entry.image.view.get();
}

// In a buffer of its own, since an arena would stay that large for good.
Result<> TextureCache::stage(FrameArena& arena, const Texture& texture,
                             TextureCopies& copies) const {
  MappedBuffer buffer;
  MOTE_TRY_ASSIGN(buffer, create_upload_buffer(*device_, texture.texels.size()));
  std::ranges::copy(texture.texels, buffer.bytes);
  copies.push_back({texture.id, {buffer.buffer.get(), 0, texture.texels.size()}});
  arena.retire(std::move(buffer));
  return {};
}

void TextureCache::record(const Commands& commands, const TextureCopies& copies) {
  for (const TextureCopy& copy : copies) {
    Entry& entry = entries_.find(copy.id)->second;
    if (!entry.filled) {
      commands.fill_texture(entry.image, copy.texels, entry.bytes_a_texel);
      entry.filled = true;
    }
  }
}

VkImageView TextureCache::view_of(const Texture* texture) const {
  return entries_.find(or_white(texture).id)->second.image.view.get();
}

}  // namespace mote::vulkan
