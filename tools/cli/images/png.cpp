#include "images/png.h"

#include <png.h>

namespace mote::cli {

Result<std::string> encode_png(const vulkan::Image& image) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.format = PNG_FORMAT_RGBA;
  // Dithered pictures gain little from a harder search, which takes several times as long.
  png.flags = PNG_IMAGE_FLAG_FAST;

  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (!png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr)) {
    return Error{std::string("cannot encode a PNG: ") + png.message};
  }
  bytes.resize(size);
  return bytes;
}

// libpng's simple interface always names one, in the chunk after the header.
Result<std::string> encode_data_png(const vulkan::Image& image) {
  constexpr std::size_t kHeaderEnd = 33;
  constexpr std::size_t kSrgbChunkBytes = 13;
  Result<std::string> png = encode_png(image);
  if (png && png->compare(kHeaderEnd + 4, 4, "sRGB") == 0) {
    png->erase(kHeaderEnd, kSrgbChunkBytes);
  }
  return png;
}

}  // namespace mote::cli
