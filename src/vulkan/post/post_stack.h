#pragma once

#include "vulkan/post/bloom.h"

namespace mote::vulkan {

enum class Encoding : std::uint8_t {
  Srgb,    // 8 bits a channel, straight alpha
  Linear,  // floats, premultiplied, with no tone mapping
};

constexpr VkFormat format_of(Encoding encoding) {
  return encoding == Encoding::Srgb ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R32G32B32A32_SFLOAT;
}

// The particles and what is behind them stay apart until the last pass, so that a background
// neither blooms nor changes its colour.
struct PostImages {
  const DeviceImage& particles;  // ready to be sampled
  const DeviceImage& behind;     // the same
  const BloomChain& bloom;
  const DeviceImage& output;  // in the encoding's format; it is left as drawn to
};

// Turns linear light into the finished picture.
class PostStack {
 public:
  static Result<PostStack> create(const Device& device);

  // Without `effects` there is no bloom, tone mapping or dithering.
  Result<> record(const Commands& commands, FrameArena& arena, const PostImages& images,
                  Encoding encoding, bool effects) const;

 private:
  Bloom bloom_;
  Layout layout_;
  Owned<VkSampler> sampler_;
  Pipeline srgb_;
  Pipeline linear_;
};

}  // namespace mote::vulkan
