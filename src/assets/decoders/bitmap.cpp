// TGA, BMP and PSD.
#include <stb_image.h>

#include <algorithm>
#include <cstdlib>

#include "assets/decoders/decoders.h"

namespace mote::assets {
namespace {

// stb_image makes up the pixels of a file that ends early, so this notes a read past the end.
struct Source {
  std::string_view bytes;
  std::size_t at = 0;
  const char* lookahead = nullptr;  // the buffer of its first read, which it need not get full
  bool overrun = false;
};

int take(void* user, char* out, int wanted) {
  Source& source = *static_cast<Source*>(user);
  if (source.lookahead == nullptr) {
    source.lookahead = out;
  }
  const auto size = static_cast<std::size_t>(wanted);
  const std::size_t given = source.bytes.copy(out, size, source.at);
  std::fill(out + given, out + size, '\0');
  source.at += given;
  source.overrun |= out == source.lookahead ? given == 0 : given < size;
  return static_cast<int>(given);
}

void skip(void* user, int count) {
  Source& source = *static_cast<Source*>(user);
  source.at = std::min(source.at + static_cast<std::size_t>(count), source.bytes.size());
}

int is_at_end(void* user) {
  const Source& source = *static_cast<Source*>(user);
  return source.at == source.bytes.size() ? 1 : 0;
}

Result<> check_size(std::string_view bytes, std::string_view format, const SizeCheck& check) {
  if (format == "TGA") {
    return check(number_at(bytes, 12, 2), number_at(bytes, 14, 2));
  }
  if (format == "PSD") {
    const auto big_endian = [bytes](std::size_t at) {
      return number_at(bytes, at, 1) << 24U | number_at(bytes, at + 1, 1) << 16U |
             number_at(bytes, at + 2, 1) << 8U | number_at(bytes, at + 3, 1);
    };
    return check(big_endian(18), big_endian(14));
  }
  constexpr std::uint32_t kOldestHeader = 12;
  if (number_at(bytes, 14) == kOldestHeader) {
    return check(number_at(bytes, 18, 2), number_at(bytes, 20, 2));
  }
  if (const std::uint32_t packing = number_at(bytes, 30); packing == 1 || packing == 2) {
    return Error{"it is a run-length encoded BMP; save it without compression, or as PNG"};
  }
  // A negative height says that the rows run from the top.
  const std::int64_t height = static_cast<std::int32_t>(number_at(bytes, 22));
  return check(number_at(bytes, 18), std::abs(height));
}

// Some programs fill a TGA's fourth byte with zeros, and its header then counts no bits of alpha.
void mend_tga(std::string_view bytes, std::uint32_t width, std::vector<std::uint8_t>& pixels) {
  const std::uint32_t descriptor = number_at(bytes, 17, 1);
  bool has_alpha = (descriptor & 0xFU) != 0;
  for (std::size_t i = 3; !has_alpha && i < pixels.size(); i += 4) {
    has_alpha = pixels[i] != 0;
  }
  for (std::size_t i = 3; !has_alpha && i < pixels.size(); i += 4) {
    pixels[i] = 255;
  }
  const bool runs_leftward = (descriptor & 0x10U) != 0;
  for (std::size_t row = 0; runs_leftward && row < pixels.size(); row += 4 * width) {
    for (std::size_t x = 0; x < width / 2; ++x) {
      std::uint8_t* left = &pixels[row + 4 * x];
      std::swap_ranges(left, left + 4, &pixels[row + 4 * (width - 1 - x)]);
    }
  }
}

}  // namespace

Result<Image> decode_bitmap(std::string_view bytes, std::string_view format,
                            const SizeCheck& check) {
  if (const Result<> fits = check_size(bytes, format, check); !fits) {
    return fits.error();
  }
  const stbi_io_callbacks callbacks{take, skip, is_at_end};
  Source source{bytes};
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_callbacks(&callbacks, &source, &width, &height, nullptr, 4), stbi_image_free);
  if (!decoded || source.overrun) {
    return damaged_image(format, source.overrun ? kCutShort : "corrupt, or not 8-bit RGB or grey");
  }
  std::vector<std::uint8_t> pixels(decoded.get(), decoded.get() + std::size_t{4} * width * height);
  if (format == "TGA") {
    mend_tga(bytes, width, pixels);
  }
  return Image{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height),
               std::move(pixels)};
}

}  // namespace mote::assets
