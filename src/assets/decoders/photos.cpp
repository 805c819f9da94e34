// JPEG and WebP.
#include <turbojpeg.h>
#include <webp/decode.h>

#include "assets/decoders/decoders.h"

namespace mote::assets {
namespace {

// `decode` fills four bytes a pixel, and gives the outcome.
template <class Decode>
Result<Image> image_of(int width, int height, const SizeCheck& check, Decode decode) {
  if (const Result<> fits = check(width, height); !fits) {
    return fits.error();
  }
  std::vector<std::uint8_t> pixels(std::size_t{4} * width * height);
  if (const Result<> decoded = decode(pixels); !decoded) {
    return decoded.error();
  }
  return Image{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height),
               std::move(pixels)};
}

}  // namespace

Result<Image> decode_jpeg(std::string_view bytes, const SizeCheck& check) {
  const std::unique_ptr<void, int (*)(void*)> jpeg(tjInitDecompress(), tjDestroy);
  const auto size = static_cast<unsigned long>(bytes.size());
  int width = 0;
  int height = 0;
  int sampling = 0;
  int colors = 0;
  if (tjDecompressHeader3(jpeg.get(), unsigned_data(bytes), size, &width, &height, &sampling,
                          &colors) != 0) {
    return damaged_image("JPEG", tjGetErrorStr2(jpeg.get()));
  }
  if (colors == TJCS_CMYK || colors == TJCS_YCCK) {
    return Error{"it is a CMYK image, for print; save it as RGB"};
  }
  return image_of(width, height, check, [&](std::vector<std::uint8_t>& pixels) -> Result<> {
    if (tjDecompress2(jpeg.get(), unsigned_data(bytes), size, pixels.data(), width, 0, height,
                      TJPF_RGBA,
                      TJFLAG_ACCURATEDCT | TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0) {
      return damaged_image("JPEG", tjGetErrorStr2(jpeg.get()));
    }
    return {};
  });
}

Result<Image> decode_webp(std::string_view bytes, const SizeCheck& check) {
  const Error damaged = damaged_image("WebP", "it is cut short or corrupt");
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(unsigned_data(bytes), bytes.size(), &features) != VP8_STATUS_OK ||
      bytes.size() - 8 < number_at(bytes, 4)) {
    return damaged;
  }
  if (features.has_animation != 0) {
    return Error{"it is an animation; lay its frames out in a grid, and use 'flipbook'"};
  }
  return image_of(features.width, features.height, check, [&](std::vector<std::uint8_t>& pixels) {
    const bool is_read = WebPDecodeRGBAInto(unsigned_data(bytes), bytes.size(), pixels.data(),
                                            pixels.size(), 4 * features.width) != nullptr;
    return is_read ? Result<>() : damaged;
  });
}

}  // namespace mote::assets
