#include "diff/difference.h"

#include <array>

#include "images/lightness.h"

namespace mote::cli {
namespace {

using Channels = std::array<float, 4>;

// By 1 2 1 each way, in linear light. The edge repeats.
Channels blurred_at(const LoadedImage& image, std::size_t x, std::size_t y) {
  const auto clamped = [](std::size_t at_plus_one, std::size_t size) {
    return std::min(at_plus_one == 0 ? 0 : at_plus_one - 1, size - 1);
  };
  const std::size_t columns[] = {clamped(x, image.width), x, clamped(x + 2, image.width)};
  const std::size_t rows[] = {clamped(y, image.height), y, clamped(y + 2, image.height)};
  constexpr float kWeights[] = {0.25f, 0.5f, 0.25f};
  Channels sum{};
  for (std::size_t tap = 0; tap < 9; ++tap) {
    const float* pixel = &image.pixels[4 * (rows[tap / 3] * image.width + columns[tap % 3])];
    for (std::size_t channel = 0; channel < sum.size(); ++channel) {
      sum[channel] += kWeights[tap / 3] * kWeights[tap % 3] * pixel[channel];
    }
  }
  return sum;
}

float distance_over(const Channels& a, const Channels& b, Rgb background) {
  return length(to_lab(laid_over(a, 0, background)) - to_lab(laid_over(b, 0, background)));
}

float distance_between(const Channels& a, const Channels& b) {
  if (a == b) {
    return 0;
  }
  const float on_black = distance_over(a, b, kBlackLight);
  return a[3] == 1 && b[3] == 1 ? on_black : std::max(on_black, distance_over(a, b, kWhiteLight));
}

// sRGB. Each is for twice the difference of the one before.
Vec3 heat_of(float difference) {
  constexpr Vec3 kHeats[] = {
      {110, 40, 170}, {190, 50, 140}, {240, 95, 80}, {255, 170, 40}, {255, 250, 150}};
  const float step = std::min(std::log2(difference / kJustNoticeable), 4.0f);
  const int below = std::min(static_cast<int>(step), 3);
  return kHeats[below] + (kHeats[below + 1] - kHeats[below]) * (step - static_cast<float>(below));
}

}  // namespace

Difference compare(const LoadedImage& a, const LoadedImage& b) {
  Difference difference;
  difference.pixels.reserve(a.pixels.size() / 4);
  for (std::size_t y = 0; y < a.height; ++y) {
    for (std::size_t x = 0; x < a.width; ++x) {
      const float own = distance_between(blurred_at(a, x, y), blurred_at(b, x, y));
      difference.pixels.push_back(own);
      difference.noticeable += own > kJustNoticeable ? 1 : 0;
      difference.mean += own;
      difference.most = std::max<double>(difference.most, own);
    }
  }
  difference.noticeable /= static_cast<double>(difference.pixels.size());
  difference.mean /= static_cast<double>(difference.pixels.size());
  return difference;
}

vulkan::Image paint_difference(const LoadedImage& a, const Difference& difference) {
  vulkan::Image image{a.width, a.height};
  image.pixels.reserve(a.pixels.size());
  for (std::size_t index = 0; index < difference.pixels.size(); ++index) {
    const float grey = 0.9f * lightness(displayed(laid_over(a.pixels, index, kBlackLight)));
    const float own = difference.pixels[index];
    const Vec3 color = own > kJustNoticeable ? heat_of(own) : Vec3{grey, grey, grey};
    for (const float channel : {color.x, color.y, color.z, 255.0f}) {
      image.pixels.push_back(static_cast<std::uint8_t>(std::lround(channel)));
    }
  }
  return image;
}

}  // namespace mote::cli
