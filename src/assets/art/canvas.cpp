#include "assets/art/canvas.h"

#include <algorithm>

namespace mote::assets::art {
namespace {

// Octaves of Perlin's gradient noise, worked out once on a grid that repeats.
template <int Side>
class NoiseTile {
 public:
  NoiseTile(int octaves, std::uint32_t seed) {
    Dice dice(seed);
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave, weight *= 0.55f) {
      add_octave(4 << octave, weight, dice);
    }
    double sum = 0;
    for (const float value : values_) {
      sum += value * value;
    }
    const auto scale = static_cast<float>(1 / std::sqrt(sum / (Side * Side)));
    std::ranges::for_each(values_, [scale](float& value) { value *= scale; });
  }

  float read(float x, float y) const {
    const int column = whole(x * Side);
    const int row = whole(y * Side);
    const float across = x * Side - static_cast<float>(column);
    return mix(mix(at(column, row), at(column + 1, row), across),
               mix(at(column, row + 1), at(column + 1, row + 1), across),
               y * Side - static_cast<float>(row));
  }

 private:
  float at(int x, int y) const { return values_[(y & (Side - 1)) * Side + (x & (Side - 1))]; }

  // Each point of the lattice adds a sloping bump. Octaves are shifted, so their zeros do not meet.
  void add_octave(int period, float weight, Dice& dice) {
    const int step = Side / period;
    const int shift = whole(dice.roll(0, Side));
    std::vector<float> offsets;
    std::vector<float> fades;
    for (int i = -step + 1; i < step; ++i) {
      offsets.push_back(static_cast<float>(i) / static_cast<float>(step));
      fades.push_back(smooth(1, 0, std::abs(offsets.back())));
    }
    for (int point = 0; point < period * period; ++point) {
      const Vec2 slope = heading(dice.roll()) * weight;
      const int left = point % period * step + shift;
      const int top = point / period * step + shift;
      for (int y = 0; y < 2 * step - 1; ++y) {
        float* row = &values_[((top + y) & (Side - 1)) * Side];
        for (int x = 0; x < 2 * step - 1; ++x) {
          row[(left + x) & (Side - 1)] +=
              inner(slope, {offsets[x], offsets[y]}) * fades[x] * fades[y];
        }
      }
    }
  }

  std::vector<float> values_ = std::vector<float>(Side * Side);
};

}  // namespace

float cloud(float x, float y) {
  static const NoiseTile<256> tile(5, 1);
  return tile.read(x, y);
}

float swell(float x, float y) {
  static const NoiseTile<128> tile(2, 2);
  return tile.read(x, y);
}

Cells::Cells(int period, std::uint32_t seed) : period_(period) {
  for (int y = -1; y <= period; ++y) {
    for (int x = -1; x <= period; ++x) {
      Dice dice(hash(seed, (y + period) % period * period + (x + period) % period));
      points_.push_back({static_cast<float>(x) + dice.roll(0.1f, 0.9f),
                         static_cast<float>(y) + dice.roll(0.1f, 0.9f)});
    }
  }
}

Vec2 Cells::nearest(Vec2 at) const {
  const auto period = static_cast<float>(period_);
  at = {fraction(at.x / period) * period, fraction(at.y / period) * period};
  const int first =
      std::min(whole(at.y), period_ - 1) * (period_ + 2) + std::min(whole(at.x), period_ - 1);
  Vec2 least{9, 9};
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      const Vec2 way = points_[first + y * (period_ + 2) + x] - at;
      const float distance = inner(way, way);
      least = {std::min(least.x, distance), std::min(least.y, std::max(least.x, distance))};
    }
  }
  return {std::sqrt(least.x), std::sqrt(least.y)};
}

void Canvas::line(Vec2 from, Vec2 to, const Pen& pen, float end_radius) {
  // In texels, with radii measured along the height.
  const Vec2 half{static_cast<float>(width_) / 2, static_cast<float>(height_) / 2};
  const auto in_texels = [half](Vec2 at) {
    return Vec2{(1 + at.x) * half.x - 0.5f, (1 - at.y) * half.y - 0.5f};
  };
  const Vec2 start = in_texels(from);
  const Vec2 end = in_texels(to);
  const Vec2 way = end - start;
  const float glow = pen.glow * half.y;
  const float reach = std::max(pen.radius, end_radius) * half.y + glow + 1.5f;
  const float per_length = 1 / std::max(inner(way, way), 1e-6f);
  const int left = std::max(whole(std::min(start.x, end.x) - reach) + 1, 0);
  const int right = std::min(whole(std::max(start.x, end.x) + reach), width_ - 1);
  const int bottom = std::min(whole(std::max(start.y, end.y) + reach), height_ - 1);
  for (int y = std::max(whole(std::min(start.y, end.y) - reach) + 1, 0); y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      const Vec2 offset = Vec2{static_cast<float>(x), static_cast<float>(y)} - start;
      const float along = saturate(inner(offset, way) * per_length);
      const float radius = mix(pen.radius, end_radius, along) * half.y;
      const float outside = norm(offset - way * along) - std::max(radius, 0.6f);
      float cover = saturate(0.5f - outside * 0.8f);
      if (glow > 0) {
        const float near = saturate(1 - outside / glow);
        cover = mix(cover, 1, 0.3f * near * squared(near));
      }
      Paint& texel = texels_[y * width_ + x];
      texel = std::max(texel.alpha, cover * pen.strength * std::min(radius / 0.6f, 1.0f));
    }
  }
}

}  // namespace mote::assets::art
