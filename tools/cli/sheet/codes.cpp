#include "sheet/codes.h"

#include <algorithm>
#include <cmath>

#include "images/exr.h"
#include "images/png.h"
#include "images/srgb.h"

namespace mote::cli::sheet {
namespace {

std::uint8_t byte_of(float share) {
  return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0f, 1.0f)));
}

}  // namespace

Picture to_picture(const vulkan::LinearImage& image) {
  return painted({image.width, image.height}, [&](int x, int y) {
    const float* pixel = &image.pixels[4 * (std::size_t{image.width} * y + x)];
    return Texel{pixel[0], pixel[1], pixel[2], pixel[3]};
  });
}

Result<std::string> to_png(const Picture& picture, Coding coding) {
  vulkan::Image image{picture.size().width, picture.size().height};
  image.pixels.reserve(4 * picture.texels.size());
  for (const Texel& texel : picture.texels) {
    for (const float value : {texel.r, texel.g, texel.b}) {
      image.pixels.push_back(byte_of(coding == Coding::Srgb ? srgb_from_linear(value) : value));
    }
    image.pixels.push_back(byte_of(texel.a));
  }
  return coding == Coding::Srgb ? encode_png(image) : encode_data_png(image);
}

Result<std::string> to_exr(const Picture& picture) {
  vulkan::LinearImage image{picture.size().width, picture.size().height};
  image.pixels.reserve(4 * picture.texels.size());
  for (const Texel& texel : picture.texels) {
    image.pixels.insert(image.pixels.end(), {texel.r, texel.g, texel.b, texel.a});
  }
  return encode_exr(image);
}

}  // namespace mote::cli::sheet
