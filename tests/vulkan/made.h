// Textures and a mesh made by formulas.
#pragma once

#include <functional>
#include <numbers>

#include "vulkan/scene.h"

namespace mote::vulkan {

// A square texture of half floats, with every level. Its side is a power of two.
class MadeTexture {
 public:
  // From a texel's centre, 0 to 1 from the top left, to its channels as they are stored.
  using Formula = std::function<Rgba(float u, float v)>;

  MadeTexture(std::uint32_t side, const Formula& formula) {
    static std::uint64_t next_id = 1;
    texture_ = {.id = next_id++, .width = side, .height = side, .levels = 0};
    for (std::uint32_t block = 1; block <= side; block *= 2, ++texture_.levels) {
      for (std::uint32_t top = 0; top < side; top += block) {
        for (std::uint32_t left = 0; left < side; left += block) {
          add_mean(formula, left, top, block);
        }
      }
    }
    texture_.format = TexelFormat::Half;
    texture_.texels = std::as_bytes(std::span(halves_));
  }
  explicit MadeTexture(Rgba all_over) : MadeTexture(1, [=](float, float) { return all_over; }) {}
  MadeTexture(const MadeTexture&) = delete;
  MadeTexture& operator=(const MadeTexture&) = delete;

  const Texture* get() const { return &texture_; }

 private:
  void add_mean(const Formula& formula, std::uint32_t left, std::uint32_t top,
                std::uint32_t block) {
    const auto centre = [&](std::uint32_t texel) {
      return (static_cast<float>(texel) + 0.5f) / static_cast<float>(texture_.width);
    };
    Rgba sum;
    for (std::uint32_t index = 0; index < block * block; ++index) {
      const Rgba texel = formula(centre(left + index % block), centre(top + index / block));
      sum = {sum.r + texel.r, sum.g + texel.g, sum.b + texel.b, sum.a + texel.a};
    }
    for (const float channel : {sum.r, sum.g, sum.b, sum.a}) {
      halves_.push_back(to_half(channel / static_cast<float>(block * block)));
    }
  }

  std::vector<Half> halves_;
  Texture texture_;
};

// A ball of radius 1 in one part. The seam of its texture faces +Z.
struct Ball {
  static constexpr std::uint32_t kRings = 24;
  static constexpr std::uint32_t kRow = 2 * kRings + 1;

  Ball() {
    for (std::uint32_t index = 0; index < kRow * (kRings + 1); ++index) {
      const std::uint32_t ring = index / kRow;
      const Vec2 uv{static_cast<float>(index % kRow) / (kRow - 1),
                    static_cast<float>(ring) / kRings};
      const float round = 2 * std::numbers::pi_v<float> * uv.x;
      const float down = std::numbers::pi_v<float> * uv.y;
      const Vec3 out{std::sin(down) * std::sin(round), std::cos(down),
                     std::sin(down) * std::cos(round)};
      vertices.push_back({out, out, uv});
      if (ring < kRings && index % kRow < kRow - 1) {
        const std::uint32_t below = index + kRow;
        indices.insert(indices.end(), {index, below, below + 1, index, below + 1, index + 1});
      }
    }
    part.index_count = static_cast<std::uint32_t>(indices.size());
    mesh = {.id = 0xba11, .vertices = vertices, .indices = indices, .parts = {&part, 1}};
  }
  Ball(const Ball&) = delete;
  Ball& operator=(const Ball&) = delete;

  Material material(Blend blend) const {
    return {.geometry = Geometry::Mesh,
            .shape = Shape::None,
            .facing = Facing::Fixed,
            .blend = blend,
            .mesh = &mesh};
  }

  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices;
  MeshPart part;
  Mesh mesh;
};

// At some pixels right of the picture's middle and above it.
inline float off_middle(const LinearImage& image, int right, int up, Channel channel = Red) {
  return at(image, kMiddle + right, kMiddle - up, channel);
}

}  // namespace mote::vulkan
