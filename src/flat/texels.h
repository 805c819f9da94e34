// To and from the texels of a Texture, one at a time.
#pragma once

#include <array>
#include <cstring>

#include "base/half.h"
#include "base/srgb.h"
#include "flat/maths.h"
#include "mote/resources.h"

namespace mote::flat {

// Its tables save a power for each channel.
class TexelCodec {
 public:
  TexelCodec() {
    for (std::size_t code = 0; code < light_.size(); ++code) {
      light_[code] = static_cast<float>(linear_from_srgb(static_cast<double>(code) / 255));
    }
    for (std::size_t step = 0; step < codes_.size(); ++step) {
      const float light = square(static_cast<float>(step) / kSteps);
      codes_[step] = nearest(static_cast<float>(srgb_from_linear(light)));
    }
  }

  // Of a texture that is not compressed.
  Rgba read(const Texture& texture, std::size_t index) const {
    if (texture.format == TexelFormat::Half) {
      Half halves[4];
      std::memcpy(halves, &texture.texels[8 * index], sizeof halves);
      return {from_half(halves[0]), from_half(halves[1]), from_half(halves[2]),
              from_half(halves[3])};
    }
    const auto channel = [&](std::size_t which) {
      const auto code = static_cast<std::uint8_t>(texture.texels[4 * index + which]);
      const bool is_encoded = texture.format == TexelFormat::Srgb8 && which < 3;
      return is_encoded ? light_[code] : static_cast<float>(code) / 255;
    };
    return {channel(0), channel(1), channel(2), channel(3)};
  }

  // As Srgb8, with its colour divided by `scale`.
  void write(const Rgba& texel, Vec3 scale, std::byte* bytes) const {
    const auto encoded = [&](float light) {
      return codes_[static_cast<std::size_t>(std::sqrt(saturate(light)) * kSteps)];
    };
    bytes[0] = encoded(texel.r / scale.x);
    bytes[1] = encoded(texel.g / scale.y);
    bytes[2] = encoded(texel.b / scale.z);
    bytes[3] = nearest(texel.a);
  }

 private:
  static constexpr std::size_t kSteps = 2048;  // even in the square root of the light

  static std::byte nearest(float share) {
    return static_cast<std::byte>(static_cast<std::uint32_t>(saturate(share) * 510 + 1) / 2);
  }

  std::array<float, 256> light_{};
  std::array<std::byte, kSteps + 1> codes_{};
};

// Each channel's greatest, and never 0.
inline Vec3 peak_of(std::span<const Rgba> colors) {
  Vec3 peak{1e-6f, 1e-6f, 1e-6f};
  for (const Rgba& color : colors) {
    peak = {std::max(peak.x, color.r), std::max(peak.y, color.g), std::max(peak.z, color.b)};
  }
  return peak;
}

}  // namespace mote::flat
