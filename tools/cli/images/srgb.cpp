#include "images/srgb.h"

#include <array>
#include <cmath>

namespace mote::cli {

float linear_from_srgb(float encoded) {
  return static_cast<float>(encoded <= 0.04045f ? encoded / 12.92
                                                : std::pow((encoded + 0.055) / 1.055, 2.4));
}

float srgb_from_linear(float light) {
  return light <= 0.0031308f ? light * 12.92f : 1.055f * std::pow(light, 1 / 2.4f) - 0.055f;
}

vulkan::LinearImage to_linear(const vulkan::Image& image) {
  std::array<float, 256> lights{};
  for (std::size_t code = 0; code < lights.size(); ++code) {
    lights[code] = linear_from_srgb(static_cast<float>(code) / 255);
  }
  vulkan::LinearImage linear{image.width, image.height, std::vector<float>(image.pixels.size())};
  for (std::size_t at = 0; at < image.pixels.size(); ++at) {
    const float alpha = static_cast<float>(image.pixels[at | 3U]) / 255;
    linear.pixels[at] = at % 4 == 3 ? alpha : lights[image.pixels[at]] * alpha;
  }
  return linear;
}

}  // namespace mote::cli
