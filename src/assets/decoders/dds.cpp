// Only the largest level is read: a file's own mipmaps were filtered without premultiplying.
#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "assets/decoders/decoders.h"
#include "assets/file_bytes.h"
#include "assets/texels.h"
#include "base/blocks/blocks.h"

namespace mote::assets {
namespace {

using namespace std::string_view_literals;

// Where the header's fields are.
constexpr std::size_t kHeight = 12;
constexpr std::size_t kWidth = 16;
constexpr std::size_t kFlags = 80;
constexpr std::size_t kCode = 84;
constexpr std::size_t kBits = 88;
constexpr std::size_t kMasks = 92;
constexpr std::size_t kShape = 112;
constexpr std::size_t kHeaderEnd = 128;
constexpr std::size_t kDxgiFormat = 128;
constexpr std::size_t kDimension = 132;
constexpr std::size_t kArraySize = 140;
constexpr std::size_t kLongHeaderEnd = 148;

constexpr std::uint32_t kHasAlpha = 0x3;
constexpr std::uint32_t kHasCode = 0x4;
constexpr std::uint32_t kIsGrey = 0x20000;
constexpr std::uint32_t kCubeOrVolume = 0x200200;
constexpr std::uint32_t kVolumeDimension = 4;

using Masks = std::array<std::uint32_t, 4>;

// Blocks if it can decode them, or else pixels: integers under masks, or four floats.
struct Layout {
  std::size_t bytes = 0;  // in a block or a pixel
  blocks::Block (*decode)(std::string_view) = nullptr;
  Masks masks{};
};

struct Format {
  std::uint32_t first;  // its range of DXGI_FORMAT
  std::uint32_t last;
  Layout layout;
  std::array<std::string_view, 2> codes{};  // in the older header
};

constexpr Format kFormats[] = {
    {70, 72, {8, blocks::decode_bc1}, {"DXT1"}},
    {73, 75, {16, blocks::decode_bc2}, {"DXT3", "DXT2"}},
    {76, 78, {16, blocks::decode_bc3}, {"DXT5", "DXT4"}},
    {79, 80, {8, blocks::decode_bc4}, {"ATI1", "BC4U"}},
    {82, 83, {16, blocks::decode_bc5}, {"ATI2", "BC5U"}},
    {97, 99, {16, blocks::decode_bc7}},
    {2, 2, {16}, {"t\0\0\0"sv}},
    {10, 10, {8}, {"q\0\0\0"sv}},
    {27, 29, {4, nullptr, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}}},
    {87, 87, {4, nullptr, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
    {90, 91, {4, nullptr, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
    {88, 88, {4, nullptr, {0xFF0000, 0xFF00, 0xFF, 0}}},
    {92, 93, {4, nullptr, {0xFF0000, 0xFF00, 0xFF, 0}}},
    {61, 61, {1, nullptr, {0xFF, 0xFF, 0xFF, 0}}},
    {65, 65, {1, nullptr, {0, 0, 0, 0xFF}}},
};

Result<Layout> masked_layout(std::string_view bytes) {
  const std::uint32_t flags = number_at(bytes, kFlags);
  const std::uint32_t bits = number_at(bytes, kBits);
  Layout layout{bits / 8};
  for (std::size_t channel = 0; channel < 3; ++channel) {
    layout.masks[channel] = number_at(bytes, kMasks + ((flags & kIsGrey) != 0 ? 0 : 4 * channel));
  }
  layout.masks[3] = (flags & kHasAlpha) != 0 ? number_at(bytes, kMasks + 12) : 0;
  if (bits == 0 || bits > 32 || bits % 8 != 0 || layout.masks == Masks{}) {
    return damaged_image("DDS", "its pixels have no known layout");
  }
  return layout;
}

Result<Layout> coded_layout(std::string_view code, std::uint32_t dxgi) {
  for (const Format& format : kFormats) {
    if ((dxgi >= format.first && dxgi <= format.last) || code == format.codes[0] ||
        code == format.codes[1]) {
      return format.layout;
    }
  }
  return Error{
      fmt::format("Mote does not read its pixel format, {}; save it as RGBA, as unsigned "
                  "BC1 to BC5, or as BC7",
                  dxgi != 0 ? fmt::format("DXGI {}", dxgi) : printable(code))};
}

Samples read_blocks(std::string_view data, const Layout& layout, const Image& image) {
  std::vector<std::uint8_t> pixels(std::size_t{4} * image.width * image.height);
  for (std::size_t top = 0; top < image.height; top += 4) {
    for (std::size_t left = 0; left < image.width; left += 4) {
      const blocks::Block block = layout.decode(data);
      data.remove_prefix(layout.bytes);
      for (std::size_t i = 0; i < block.size(); ++i) {
        const std::size_t x = left + i % 4;
        const std::size_t y = top + i / 4;
        if (x < image.width && y < image.height) {
          std::ranges::copy(block[i], &pixels[4 * (y * image.width + x)]);
        }
      }
    }
  }
  return pixels;
}

Samples read_masked(std::string_view data, const Layout& layout, std::size_t count) {
  const bool is_alpha_alone = (layout.masks[0] | layout.masks[1] | layout.masks[2]) == 0;
  std::vector<std::uint8_t> pixels(4 * count);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const std::uint64_t mask = layout.masks[i % 4];
    const std::uint64_t value = number_at(data, i / 4 * layout.bytes, layout.bytes) & mask;
    const unsigned absent = i % 4 == 3 || is_alpha_alone ? 255 : 0;
    pixels[i] = static_cast<std::uint8_t>(mask == 0 ? absent : (value * 255 + mask / 2) / mask);
  }
  return pixels;
}

Samples read_floats(std::string_view data, const Layout& layout, std::size_t count) {
  const std::size_t size = layout.bytes / 4;
  std::vector<float> samples(4 * count);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const std::uint32_t bits = number_at(data, i * size, size);
    samples[i] = within_half(size == 2 ? from_half(static_cast<std::uint16_t>(bits))
                                       : std::bit_cast<float>(bits));
  }
  return samples;
}

}  // namespace

Result<Image> decode_dds(std::string_view bytes, const SizeCheck& check) {
  const bool has_code = (number_at(bytes, kFlags) & kHasCode) != 0;
  const std::string_view code = bytes.substr(std::min(kCode, bytes.size()), 4);
  const bool is_long = has_code && code == "DX10";
  const std::size_t start = is_long ? kLongHeaderEnd : kHeaderEnd;
  if (bytes.size() < start) {
    return damaged_image("DDS", kCutShort);
  }
  if ((number_at(bytes, kShape) & kCubeOrVolume) != 0 ||
      (is_long &&
       (number_at(bytes, kDimension) == kVolumeDimension || number_at(bytes, kArraySize) > 1))) {
    return Error{"it is a cube map, a volume or an array; save one flat image"};
  }
  const Result<Layout> layout =
      has_code ? coded_layout(code, is_long ? number_at(bytes, kDxgiFormat) : 0)
               : masked_layout(bytes);
  if (!layout) {
    return layout.error();
  }
  Image image{number_at(bytes, kWidth), number_at(bytes, kHeight)};
  if (const Result<> fits = check(image.width, image.height); !fits) {
    return fits.error();
  }
  const std::size_t side = layout->decode != nullptr ? 4 : 1;
  const std::size_t count = ((image.width + side - 1) / side) * ((image.height + side - 1) / side);
  const std::string_view data = bytes.substr(start);
  if (data.size() < count * layout->bytes) {
    return damaged_image("DDS", kCutShort);
  }
  if (layout->decode != nullptr) {
    image.samples = read_blocks(data, *layout, image);
  } else {
    image.samples = (layout->masks == Masks{} ? read_floats : read_masked)(data, *layout, count);
  }
  return image;
}

}  // namespace mote::assets
