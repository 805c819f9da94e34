#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfRgbaFile.h>

#include <algorithm>
#include <stdexcept>

#include "assets/decoders/decoders.h"
#include "assets/texels.h"

namespace mote::assets {
namespace {

class MemoryStream final : public Imf::IStream {
 public:
  explicit MemoryStream(std::string_view bytes) : IStream(""), bytes_(bytes) {}

  bool read(char* out, int count) override {
    const auto size = static_cast<std::size_t>(count);
    if (at_ > bytes_.size() || size > bytes_.size() - at_) {
      throw std::runtime_error(kCutShort.data());
    }
    at_ += bytes_.copy(out, size, at_);
    return at_ < bytes_.size();
  }
  std::uint64_t tellg() override { return at_; }
  void seekg(std::uint64_t at) override { at_ = at; }

 private:
  std::string_view bytes_;
  std::uint64_t at_ = 0;
};

// OpenEXR takes memory for an attribute by the size that it claims.
bool header_fits(std::string_view bytes) {
  std::size_t at = 8;
  while (at < bytes.size() && bytes[at] != '\0') {
    const std::size_t name_end = std::min(bytes.find('\0', at), bytes.size());
    const std::size_t type_end = std::min(bytes.find('\0', name_end + 1), bytes.size());
    at = type_end + 5 + number_at(bytes, type_end + 1);
  }
  return at < bytes.size();
}

Result<> check_header(std::string_view bytes) {
  if (!header_fits(bytes)) {
    return damaged_image("EXR", kCutShort);
  }
  MemoryStream stream(bytes);
  stream.seekg(8);
  auto version = static_cast<int>(number_at(bytes, 4));
  Imf::Header header;
  header.readFrom(stream, version);
  for (const Imath::Box2i& window : {header.dataWindow(), header.displayWindow()}) {
    Result<> fits = check_image_size(std::int64_t{window.max.x} - window.min.x + 1,
                                     std::int64_t{window.max.y} - window.min.y + 1);
    if (!fits) {
      return fits;
    }
  }
  if (header.hasTileDescription()) {
    return check_image_size(header.tileDescription().xSize, header.tileDescription().ySize);
  }
  return {};
}

// The picture is the display window, and is clear outside the data window.
Result<Image> read_pixels(Imf::RgbaInputFile& file, const SizeCheck& check) {
  if (file.channels() == 0) {
    return Error{"it has no channel named R, G, B, A or Y; export one layer, as RGBA"};
  }
  const Imath::Box2i data = file.dataWindow();
  const Imath::Box2i shown = file.displayWindow();
  const Imath::V2i size = shown.size() + Imath::V2i(1);
  if (const Result<> fits = check(size.x, size.y); !fits) {
    return fits.error();
  }
  std::vector<float> samples(std::size_t{4} * size.x * size.y);
  std::vector<Imf::Rgba> row(data.size().x + 1);
  file.setFrameBuffer(row.data() - data.min.x, 1, 0);
  for (int y = std::max(data.min.y, shown.min.y); y <= std::min(data.max.y, shown.max.y); ++y) {
    file.readPixels(y);
    for (int x = std::max(data.min.x, shown.min.x); x <= std::min(data.max.x, shown.max.x); ++x) {
      const Imf::Rgba& pixel = row[x - data.min.x];
      const std::size_t at = std::size_t{4} * ((y - shown.min.y) * size.x + x - shown.min.x);
      std::ranges::transform(std::initializer_list<float>{pixel.r, pixel.g, pixel.b, pixel.a},
                             &samples[at], within_half);
    }
  }
  return Image{static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y),
               std::move(samples)};
}

}  // namespace

Result<Image> decode_exr(std::string_view bytes, const SizeCheck& check) {
  try {
    if (const Result<> sound = check_header(bytes); !sound) {
      return sound.error();
    }
    MemoryStream stream(bytes);
    Imf::RgbaInputFile file(stream, 0);
    return read_pixels(file, check);
  } catch (const std::exception& thrown) {
    // Its messages start with the stream's name, in quotes.
    const std::string_view reason = thrown.what();
    const std::size_t name = reason.rfind("\"\". ");
    return damaged_image("EXR", name == std::string_view::npos ? reason : reason.substr(name + 4));
  }
}

}  // namespace mote::assets
