#include <png.h>

#include <bit>
#include <csetjmp>
#include <cstring>
#include <string>

#include "assets/decoders/decoders.h"

namespace mote::assets {
namespace {

// libpng reports a fault by a long jump, so the functions that call it hold nothing that needs to
// be destroyed.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](auto...) {})),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, this, take);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  bool read_header() {
    if (info_ == nullptr) {
      return false;
    }
    if (setjmp(png_jmpbuf(png_)) != 0) {
      return false;
    }
    // Gamma and profiles are skipped, as game engines skip them: the numbers are what was painted.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
    return true;
  }

  template <class Sample>
  bool read_pixels(Samples& samples) {
    const std::size_t row = std::size_t{4} * width();
    Sample* first = samples.emplace<std::vector<Sample>>(row * height()).data();
    return read_rows(reinterpret_cast<png_bytep>(first), row * sizeof(Sample));
  }

  std::uint32_t width() const { return png_get_image_width(png_, info_); }
  std::uint32_t height() const { return png_get_image_height(png_, info_); }
  bool is_deep() const { return png_get_bit_depth(png_, info_) == 16; }
  Error error() const { return damaged_image("PNG", reason_); }

 private:
  bool read_rows(png_bytep first, std::size_t row_bytes) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      return false;
    }
    png_set_expand(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
    if (std::endian::native == std::endian::little) {
      png_set_swap(png_);
    }
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    for (std::size_t row = 0; row < std::size_t{height()} * passes; ++row) {
      // After the last row, libpng inflates all that is left, which may be gigabytes.
      allowance_ = 2 * row_bytes + 65536;
      png_read_row(png_, first + row % height() * row_bytes, nullptr);
    }
    allowance_ = rest_.size();
    png_read_end(png_, nullptr);
    return true;
  }

  static void fail(png_structp png, png_const_charp reason) {
    static_cast<PngReader*>(png_get_error_ptr(png))->reason_ = reason;
    png_longjmp(png, 1);
  }

  static void take(png_structp png, png_bytep out, std::size_t size) {
    PngReader& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
    if (size > reader.rest_.size()) {
      png_error(png, kCutShort.data());
    }
    if (size > reader.allowance_) {
      png_error(png, "it holds far more data than its pixels need");
    }
    std::memcpy(out, reader.rest_.data(), size);
    reader.rest_.remove_prefix(size);
    reader.allowance_ -= size;
  }

  std::string_view rest_;
  std::size_t allowance_ = rest_.size();  // bytes that libpng may take
  std::string reason_ = "out of memory";
  png_structp png_;
  png_infop info_;
};

}  // namespace

Result<Image> decode_png(std::string_view bytes, const SizeCheck& check) {
  PngReader reader(bytes);
  if (!reader.read_header()) {
    return reader.error();
  }
  Image image{reader.width(), reader.height()};
  if (const Result<> fits = check(image.width, image.height); !fits) {
    return fits.error();
  }
  const bool is_read = reader.is_deep() ? reader.read_pixels<std::uint16_t>(image.samples)
                                        : reader.read_pixels<std::uint8_t>(image.samples);
  if (!is_read) {
    return reader.error();
  }
  return image;
}

}  // namespace mote::assets
