// One function for each format of image. Each is given a whole file.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "assets/image.h"
#include "mote/result.h"

namespace mote::assets {

// To be asked before any memory is taken for the pixels.
Result<> check_image_size(std::int64_t width, std::int64_t height);

// A decoder asks it once, of the picture that it would give, and stops at an error.
using SizeCheck = std::function<Result<>(std::int64_t width, std::int64_t height)>;

Result<Image> decode_png(std::string_view bytes, const SizeCheck& check);
Result<Image> decode_jpeg(std::string_view bytes, const SizeCheck& check);
Result<Image> decode_webp(std::string_view bytes, const SizeCheck& check);
Result<Image> decode_exr(std::string_view bytes, const SizeCheck& check);
Result<Image> decode_dds(std::string_view bytes, const SizeCheck& check);
// `format` is TGA, BMP or PSD.
Result<Image> decode_bitmap(std::string_view bytes, std::string_view format,
                            const SizeCheck& check);

Error damaged_image(std::string_view format, std::string_view reason);
inline constexpr std::string_view kCutShort = "it is cut short";

// An unsigned little-endian number. Bytes past the end read as 0.
inline std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size = 4) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < size && at + i < bytes.size(); ++i) {
    number |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << 8 * i;
  }
  return number;
}

inline const unsigned char* unsigned_data(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace mote::assets
