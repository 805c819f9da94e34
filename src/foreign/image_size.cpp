#include "foreign/image_size.h"

#include <optional>
#include <string>

#include "foreign/allowance.h"
#include "foreign/byte_reader.h"
#include "foreign/files.h"

namespace mote::foreign {
namespace {

ImageSize png_size(ByteReader& in) {
  in.big_endian = true;
  in.seek(16);
  const ImageSize size{in.u32(), in.u32()};
  // Walking to the last chunk shows a file that was cut short.
  in.seek(8);
  std::string type;
  while (!in.spent() && type != "IEND") {
    spend(2000);
    const std::uint64_t length = in.u32();
    type = in.bytes(4);
    if (type[0] < 'A') {
      return {};
    }
    in.skip(length + 4);
  }
  return size;
}

ImageSize psd_size(ByteReader& in) {
  in.big_endian = true;
  in.seek(14);
  const std::uint32_t height = in.u32();
  return {in.u32(), height};
}

ImageSize tiff_size(ByteReader& in, bool big_endian) {
  constexpr std::uint32_t kWidthTag = 256;
  constexpr std::uint32_t kHeightTag = 257;
  constexpr std::uint32_t kShortType = 3;
  in.big_endian = big_endian;
  in.seek(4);
  in.seek(in.u32());
  ImageSize size;
  for (std::uint32_t left = in.u16(); left > 0 && !in.spent(); --left) {
    const std::uint32_t tag = in.u16();
    const bool is_short = in.u16() == kShortType;
    in.u32();  // how many values
    const std::uint32_t value = is_short ? in.u16() : in.u32();
    in.bytes(is_short ? 2 : 0);
    if (tag == kWidthTag || tag == kHeightTag) {
      (tag == kWidthTag ? size.width : size.height) = value;
    }
  }
  return size;
}

// A TGA has no signature, so its fields must make sense.
std::optional<ImageSize> tga_size(ByteReader& in) {
  constexpr std::uint32_t kRunLength = 8;
  in.seek(1);
  const std::uint32_t has_palette = in.u8();
  const std::uint32_t type = in.u8();
  in.seek(12);
  const ImageSize size{in.u16(), in.u16()};
  const std::uint32_t bits = in.u8();
  const std::uint32_t colors = type & ~kRunLength;
  if (has_palette > 1 || colors < 1 || colors > 3 || bits < 8 || bits > 32) {
    return std::nullopt;
  }
  const std::uint64_t bytes = std::uint64_t{size.width} * size.height * (bits / 8);
  return type < kRunLength && bytes > in.size() ? ImageSize{} : size;
}

}  // namespace

Read<ImageSize> read_image_size(std::istream& stream) {
  ByteReader in(stream);
  const std::string start = in.bytes(4);
  std::optional<ImageSize> size;
  if (start == "\x89PNG") {
    size = png_size(in);
  } else if (start == "8BPS") {
    size = psd_size(in);
  } else if (start == std::string("II*\0", 4) || start == std::string("MM\0*", 4)) {
    size = tiff_size(in, start[0] == 'M');
  } else {
    size = tga_size(in);
  }
  if (!size) {
    return Fault{"it is not a PNG, TGA, PSD or TIFF image",
                 "Export it again, or give it the extension of what it is."};
  }
  if (in.spent() || size->width == 0 || size->height == 0) {
    return Fault{"the image is damaged or cut short"};
  }
  return *size;
}

Read<ImageSize> read_image_size(const std::filesystem::path& file,
                                const assets::FileAccess& access) {
  Read<std::ifstream> stream = open_file(file, access);
  return stream ? read_image_size(*stream) : stream.error();
}

}  // namespace mote::foreign
