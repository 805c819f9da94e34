#include "assets/image_file.h"

#include <fmt/core.h>

#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "assets/decoders/decoders.h"
#include "assets/file_bytes.h"
#include "assets/limits.h"

namespace mote::assets {
namespace {

using namespace std::string_view_literals;

constexpr std::pair<std::string_view, std::string_view> kOtherFormats[] = {
    {"II*\0"sv, "TIFF"}, {"MM\0*"sv, "TIFF"},     {"GIF8", "GIF"},        {"\xABKTX", "KTX"},
    {"<svg", "SVG"},     {"<?xml", "SVG or XML"}, {"#?R", "Radiance HDR"}};

// TGA has no signature, but few values are valid in its header.
bool looks_like_tga(std::string_view bytes) {
  const std::uint32_t has_palette = number_at(bytes, 1, 1);
  const std::uint32_t kind = number_at(bytes, 2, 1) & ~8U;
  const std::uint32_t bits = number_at(bytes, 16, 1);
  return has_palette <= 1 && kind >= 1 && kind <= 3 &&
         (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

Error unknown_format(std::string_view bytes) {
  constexpr std::string_view kFix = "save it as PNG, JPEG, TGA, BMP, PSD, DDS, EXR or WebP";
  for (const auto& [signature, name] : kOtherFormats) {
    if (bytes.starts_with(signature)) {
      return {fmt::format("it is {}, which Mote does not read; {}", name, kFix)};
    }
  }
  return {fmt::format("it is not an image that Mote knows; {}", kFix)};
}

Result<Image> decode_any(std::string_view bytes, const SizeCheck& check) {
  if (bytes.starts_with("\x89PNG")) {
    return decode_png(bytes, check);
  }
  if (bytes.starts_with("\xFF\xD8\xFF")) {
    return decode_jpeg(bytes, check);
  }
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") {
    return decode_webp(bytes, check);
  }
  if (bytes.starts_with("v/1\x01")) {
    return decode_exr(bytes, check);
  }
  if (bytes.starts_with("DDS ")) {
    return decode_dds(bytes, check);
  }
  if (bytes.starts_with("BM")) {
    return decode_bitmap(bytes, "BMP", check);
  }
  if (bytes.starts_with("8BPS")) {
    return decode_bitmap(bytes, "PSD", check);
  }
  return looks_like_tga(bytes) ? decode_bitmap(bytes, "TGA", check) : unknown_format(bytes);
}

}  // namespace

Result<> check_image_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) {
    return Error{"it has no pixels; export it again"};
  }
  if (std::cmp_greater(std::max(width, height), kMaxImageSide)) {
    return Error{fmt::format("it is {} by {} pixels, and the limit is {} a side; scale it down",
                             width, height, kMaxImageSide)};
  }
  return {};
}

Error damaged_image(std::string_view format, std::string_view reason) {
  return {
      fmt::format("it is not a sound {} file ({}); export it again", format, printable(reason))};
}

Result<Image> decode_image(std::string_view bytes) {
  return decode_any(bytes, check_image_size);
}

Result<Image> measure_image(std::string_view bytes) {
  std::optional<Image> blank;
  const Result<Image> stopped =
      decode_any(bytes, [&blank](std::int64_t width, std::int64_t height) -> Result<> {
        if (Result<> fits = check_image_size(width, height); !fits) {
          return fits;
        }
        blank = Image{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
        return Error{};
      });
  return blank ? Result<Image>(*blank) : stopped;
}

Result<Image> read_image(const std::filesystem::path& file, const FileAccess& access) {
  const Result<std::string> bytes = read_asset_bytes(file, access);
  return bytes ? decode_image(*bytes) : bytes.error();
}

Result<std::shared_ptr<const Image>> decode_shared_image(const std::filesystem::path& file,
                                                         std::string_view bytes) {
  using Version = std::pair<std::string, std::size_t>;  // a path, and the hash of its bytes
  static std::mutex mutex;
  static std::map<Version, std::weak_ptr<const Image>> in_use;

  const Version version{path_text(file), std::hash<std::string_view>()(bytes)};
  std::unique_lock lock(mutex);
  std::erase_if(in_use, [](const auto& entry) { return entry.second.expired(); });
  if (std::shared_ptr<const Image> known = in_use[version].lock()) {
    return known;
  }
  lock.unlock();
  Result<Image> decoded = decode_image(bytes);
  if (!decoded) {
    return decoded.error();
  }
  auto image = std::make_shared<const Image>(std::move(*decoded));
  lock.lock();
  in_use[version] = image;
  return image;
}

}  // namespace mote::assets
