#include "images/dither.h"

#include <cmath>
#include <utility>

namespace mote::cli {
namespace {

constexpr int kCacheBits = 19;
constexpr int kLevels = 64;

// Bayer's 8 by 8 matrix: 0 to 63.
int threshold(std::uint32_t x, std::uint32_t y) {
  std::uint32_t level = 0;
  for (int bit = 0; bit < 3; ++bit) {
    level = level << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
  }
  return static_cast<int>(level);
}

Vec3 as_point(const std::uint8_t* color) {
  return {static_cast<float>(color[0]), static_cast<float>(color[1]), static_cast<float>(color[2])};
}

std::uint8_t nearest(const Palette& palette, Vec3 color) {
  std::size_t best = 0;
  float least = INFINITY;
  for (std::size_t index = 0; index < palette.size(); ++index) {
    const Vec3 miss = as_point(palette[index].data()) - color;
    if (const float error = dot(miss, miss); error < least) {
      least = error;
      best = index;
    }
  }
  return static_cast<std::uint8_t>(best);
}

}  // namespace

Ditherer::Ditherer(Palette palette) : palette_(std::move(palette)), cache_(1U << kCacheBits) {}

std::vector<std::uint8_t> Ditherer::indices(const vulkan::Image& image) {
  std::vector<std::uint8_t> indices;
  indices.reserve(image.pixels.size() / 4);
  const std::uint8_t* pixel = image.pixels.data();
  for (std::uint32_t y = 0; y < image.height; ++y) {
    for (std::uint32_t x = 0; x < image.width; ++x, pixel += 4) {
      const int level = threshold(x, y);
      // An index is clear or solid, so alpha is dithered too.
      if ((pixel[3] + 1) * kLevels / 256 <= level) {
        indices.push_back(0);
      } else {
        const Mix& mix = mix_for(pixel);
        indices.push_back(1 + (level < mix.far_share ? mix.far : mix.near));
      }
    }
  }
  return indices;
}

const Ditherer::Mix& Ditherer::mix_for(const std::uint8_t* pixel) {
  const std::uint32_t key = pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  Mix& mix = cache_[key * 0x9e3779b1U >> (32 - kCacheBits)];
  if (mix.color == key) {
    return mix;
  }
  const Vec3 color = as_point(pixel);
  mix = {key, nearest(palette_, color)};
  const Vec3 near = as_point(palette_[mix.near].data());
  const Vec3 miss = color - near;

  // The partner is the entry whose mix comes closest, with a charge for the grain that it adds.
  constexpr float kGrainCharge = 0.15f;
  float least = dot(miss, miss);
  for (std::size_t index = 0; index < palette_.size(); ++index) {
    const Vec3 span = as_point(palette_[index].data()) - near;
    if (dot(miss, span) <= 0) {
      continue;
    }
    const float share = dot(miss, span) / dot(span, span);
    const Vec3 left = miss - span * share;
    const float error = dot(left, left) + kGrainCharge * share * (1 - share) * dot(span, span);
    if (error < least) {
      least = error;
      mix.far = static_cast<std::uint8_t>(index);
      mix.far_share = static_cast<std::uint8_t>(std::lround(share * kLevels));
    }
  }
  return mix;
}

}  // namespace mote::cli
