#include "import/effekseer/atlas.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "foreign/allowance.h"
#include "import/color.h"

namespace mote::importer::effekseer {
namespace {

constexpr std::uint32_t kLongestSide = 1024;

// From 0 to 255.
double channel_at(const assets::Image& image, std::size_t index) {
  if (const auto* bytes = std::get_if<std::vector<std::uint8_t>>(&image.samples)) {
    return (*bytes)[index];
  }
  if (const auto* words = std::get_if<std::vector<std::uint16_t>>(&image.samples)) {
    return (*words)[index] / 257.0;
  }
  const double light = std::clamp(std::get<std::vector<float>>(image.samples)[index], 0.0f, 1.0f);
  return 255 * (index % 4 == 3 ? light : srgb_from_linear(light));
}

// Between its four nearest pixels. `u` and `v` are from 0 to 1.
std::array<double, 4> pixel_at(const assets::Image& image, double u, double v) {
  const double x = std::clamp(u * image.width - 0.5, 0.0, image.width - 1.0);
  const double y = std::clamp(v * image.height - 0.5, 0.0, image.height - 1.0);
  const auto first = [&](double column, double row) {
    return 4 * static_cast<std::size_t>(row * image.width + column);
  };
  std::array<double, 4> pixel{};
  for (std::size_t channel = 0; channel < pixel.size(); ++channel) {
    const auto along = [&](double row) {
      return std::lerp(channel_at(image, first(std::floor(x), row) + channel),
                       channel_at(image, first(std::ceil(x), row) + channel), x - std::floor(x));
    };
    pixel[channel] = std::lerp(along(std::floor(y)), along(std::ceil(y)), y - std::floor(y));
  }
  return pixel;
}

}  // namespace

assets::Image side_by_side(std::span<const AtlasPart> parts) {
  std::uint32_t width = 1;
  std::uint32_t height = 1;
  for (const AtlasPart& part : parts) {
    width = std::clamp(part.image->width, width, kLongestSide);
    height = std::clamp(part.image->height, height, kLongestSide);
  }
  foreign::spend_pixels(parts.size() * width * height);
  std::vector<std::uint8_t> bytes;
  for (std::uint32_t y = 0; y < height; ++y) {
    for (const AtlasPart& part : parts) {
      for (std::uint32_t x = 0; x < width; ++x) {
        std::array<double, 4> pixel = pixel_at(*part.image, (x + 0.5) / width, (y + 0.5) / height);
        if (part.is_mask) {
          pixel = {255, 255, 255, Color::from_srgb(pixel[0] / 255, 0, 0).r * pixel[3]};
        }
        for (const double channel : pixel) {
          bytes.push_back(static_cast<std::uint8_t>(std::lround(channel)));
        }
      }
    }
  }
  return {width * static_cast<std::uint32_t>(parts.size()), height, std::move(bytes)};
}

}  // namespace mote::importer::effekseer
