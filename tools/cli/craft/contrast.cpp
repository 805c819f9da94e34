#include "craft/contrast.h"

#include <algorithm>

#include "images/lightness.h"

namespace mote::cli {
namespace {

Rgb own_hue(const vulkan::LinearImage& image, std::span<const std::size_t> painted) {
  constexpr float kMiddleGrey = 0.184f;
  Rgb sum{1e-3f, 1e-3f, 1e-3f};  // so that black has a hue: grey
  for (const std::size_t index : painted) {
    const Rgb light = displayed(laid_over(image.pixels, index, kBlackLight));
    sum = {sum.r + light.r, sum.g + light.g, sum.b + light.b};
  }
  const float scale = kMiddleGrey / luminance(sum);
  return displayed({sum.r * scale, sum.g * scale, sum.b * scale});
}

std::vector<float> departures(const vulkan::LinearImage& image,
                              std::span<const std::size_t> painted, Rgb background) {
  const float own = lightness(background);
  std::vector<float> all;
  all.reserve(painted.size());
  for (const std::size_t index : painted) {
    all.push_back(std::abs(lightness(displayed(laid_over(image.pixels, index, background))) - own));
  }
  return all;
}

// A wide faint haze must not outnumber what it surrounds.
std::vector<std::size_t> painted_pixels(const vulkan::LinearImage& image) {
  const auto strength = [&image](std::size_t index) {
    const float* pixel = &image.pixels[4 * index];
    return std::min(1.0f, std::max({pixel[0], pixel[1], pixel[2], pixel[3]}));
  };
  std::vector<std::size_t> painted;
  float strongest = 0;
  for (std::size_t index = 0; index < image.pixels.size() / 4; ++index) {
    if (const float own = strength(index); own > 0) {
      painted.push_back(index);
      strongest = std::max(strongest, own);
    }
  }
  std::erase_if(painted, [&](std::size_t index) { return strength(index) < 0.1f * strongest; });
  return painted;
}

}  // namespace

Contrasts contrasts_of(const vulkan::LinearImage& image) {
  const std::vector<std::size_t> painted = painted_pixels(image);
  const std::array backgrounds{kWhiteLight, kBlackLight, own_hue(image, painted)};
  Contrasts contrasts{};
  for (std::size_t index = 0; index < contrasts.size() && !painted.empty(); ++index) {
    std::vector<float> all = departures(image, painted, backgrounds[index]);
    const auto high = all.begin() + static_cast<std::ptrdiff_t>(all.size() * 19 / 20);
    std::ranges::nth_element(all, high);
    contrasts[index] = *high;
  }
  return contrasts;
}

}  // namespace mote::cli
