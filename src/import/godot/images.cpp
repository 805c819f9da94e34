#include "import/godot/images.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <variant>

#include "assets/file_bytes.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "import/godot/bytes.h"
#include "import/godot/ramps.h"
#include "import/godot/space.h"

namespace mote::importer::godot {
namespace {

using assets::Image;

constexpr int kMaxGeneratedSide = 512;
constexpr int kMaxWrappers = 4;
constexpr std::uint32_t kBlockySide = 256;

// `source` gives the place in `image` of each pixel.
template <class Source>
Image resampled(const Image& image, std::uint32_t width, std::uint32_t height, Source source) {
  foreign::spend_pixels(std::size_t{width} * height / 4);
  Image result{width, height};
  std::visit(
      [&](const auto& samples) {
        std::decay_t<decltype(samples)> taken;
        for (std::uint32_t y = 0; y < height; ++y) {
          for (std::uint32_t x = 0; x < width; ++x) {
            const auto [column, row] = source(x, y);
            const auto* texel = &samples[(std::size_t{row} * image.width + column) * 4];
            taken.insert(taken.end(), texel, texel + 4);
          }
        }
        result.samples = std::move(taken);
      },
      image.samples);
  return result;
}

Image cropped(const Image& image, std::vector<double> region) {
  region.resize(4);
  const auto within = [](double number, std::uint32_t most) {
    return static_cast<std::uint32_t>(std::clamp<double>(number, 0, most));
  };
  const std::uint32_t left = within(region[0], image.width - 1);
  const std::uint32_t top = within(region[1], image.height - 1);
  return resampled(image, within(region[2] >= 1 ? region[2] : 1e9, image.width - left),
                   within(region[3] >= 1 ? region[3] : 1e9, image.height - top),
                   [&](std::uint32_t x, std::uint32_t y) {
                     return std::pair{left + x, top + y};
                   });
}

// The share of the gradient at a place, by the texture's `fill` and `repeat`.
double fill_at(int fill, int repeat, Vec3 way, Vec3 offset) {
  const auto side = [](Vec3 v) { return std::max(std::abs(v.x), std::abs(v.y)); };
  if (way == Vec3{}) {
    return 0;
  }
  const double share = fill == 1   ? length(offset) / length(way)
                       : fill == 2 ? side(offset) / side(way)
                                   : dot(offset, way) / dot(way, way);
  return repeat == 1   ? share - std::floor(share)
         : repeat == 2 ? std::abs(share - 2 * std::round(share / 2))
                       : std::clamp(share, 0.0, 1.0);
}

Vec2 stated_size(const Object& texture) {
  const bool is_noise = texture.type.starts_with("Noise");
  const bool is_line = !is_noise && texture.type != "GradientTexture2D";
  const auto side = [&](std::string_view key, double usual) {
    return static_cast<float>(std::clamp(texture.peek(key).number_or(usual), 1.0, 16384.0));
  };
  const double usual = is_noise ? 512 : 64;
  const double line = texture.type == "GradientTexture" ? 2048 : 256;
  return {side("width", is_line ? line : usual), side("height", is_line ? 1 : usual)};
}

Result<Image> paint_gradient(Object& texture) {
  const std::optional<Gradient> gradient = Gradient::read(texture, "gradient");
  if (!gradient) {
    return Error{"it holds no gradient"};
  }
  const Vec2 size = stated_size(texture);
  const int width = std::min(static_cast<int>(size.x), kMaxGeneratedSide);
  const int height = std::min(static_cast<int>(size.y), kMaxGeneratedSide);
  const Vec3 from = vector_of(texture.peek("fill_from"));
  const Vec3 way = vector_of(texture.peek("fill_to"), kX) - from;
  const int fill = texture.whole("fill");
  const int repeat = texture.whole("repeat");
  const auto share = [](int index, int count) {
    return static_cast<float>(index) / static_cast<float>(std::max(count - 1, 1));
  };
  foreign::spend_pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  Bytes texels;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Vec3 place{share(x, width), share(y, height), 0};
      for (const double channel : (*gradient)(fill_at(fill, repeat, way, place - from))) {
        texels.push_back(static_cast<std::uint8_t>(std::lround(std::min(channel, 1.0) * 255)));
      }
    }
  }
  return Image{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height),
               std::move(texels)};
}

Result<Image> unpack_image(Value data) {
  constexpr std::string_view kFormats[] = {"Lum8", "LumAlpha8", "RGB8", "RGBA8"};
  const auto* format = std::ranges::find(kFormats, data["format"].text());
  const auto stride = static_cast<std::size_t>(format - kFormats) + 1;
  const auto side = [&](std::string_view key) {
    return static_cast<std::uint32_t>(std::clamp(data[key].number_or(1), 1.0, 8192.0));
  };
  const Bytes packed = bytes_of(data["data"]);
  const std::size_t count = std::size_t{side("width")} * side("height");
  if (format == std::end(kFormats) || packed.size() < count * stride) {
    return Error{"its embedded image is not in plain bytes; save it as a PNG file"};
  }
  Bytes texels;
  for (std::size_t i = 0; i < count * stride; i += stride) {
    const std::size_t step = stride > 2 ? 1 : 0;
    texels.insert(texels.end(), {packed[i], packed[i + step], packed[i + 2 * step],
                                 stride % 2 == 0 ? packed[i + stride - 1] : std::uint8_t{255}});
  }
  return Image{side("width"), side("height"), std::move(texels)};
}

Result<Image> pixels_of(Project& project, Object& texture, int wrappers) {
  if (!texture.error.empty()) {
    return Error{texture.error};
  }
  if (texture.type.starts_with("GradientTexture")) {
    return paint_gradient(texture);
  }
  if (texture.has("image")) {
    return unpack_image(texture.follow("image").peek("data"));
  }
  if (texture.has("diffuse_texture") && wrappers < kMaxWrappers) {
    return pixels_of(project, texture.follow("diffuse_texture"), wrappers + 1);
  }
  if (texture.has("atlas") && wrappers < kMaxWrappers) {
    const Result<Image> whole = pixels_of(project, texture.follow("atlas"), wrappers + 1);
    return whole ? cropped(*whole, texture.peek("region").numbers()) : whole;
  }
  const std::string extension = foreign::extension_of(texture.file);
  if (extension == ".svg") {
    return project.job.assets.warn("texture", assets::path_text(texture.file.filename()),
                                   "SVG is not read; export it as a PNG");
  }
  if (texture.file.empty() || extension == ".tres") {
    return Error{fmt::format("a {} is not read; save it as a PNG file", texture.type)};
  }
  return project.job.assets.read_image(texture.file);
}

// So that what stands in for it is as large.
Vec2 svg_size(Project& project, const Object& texture) {
  const Read<std::string> text = project.job.assets.read(texture.file);
  const auto side = [&](std::string_view name) {
    const std::size_t at = text ? text->find(name, text->find("<svg")) : std::string::npos;
    const long found =
        at == std::string::npos ? 0 : std::strtol(text->c_str() + at + name.size(), nullptr, 10);
    return found > 0 && found <= 16384 ? static_cast<float>(found) : Picture().pixels.x;
  };
  return {side("width=\""), side("height=\"")};
}

}  // namespace

Picture read_picture(Project& project, Object& owner, std::string_view key, bool is_blocky) {
  Object& texture = owner.follow(key);
  const std::string extension = foreign::extension_of(texture.file);
  if (texture.type.starts_with("NoiseTexture")) {
    owner.approximate(key, "Mote's own clouds stand for the noise");
    return {"clouds", stated_size(texture)};
  }
  Result<Image> image = pixels_of(project, texture, 0);
  if (!image) {
    owner.unsupported(key, image.error().message);
    return extension == ".svg" ? Picture{"", svg_size(project, texture)} : Picture();
  }
  owner.carry(key, texture.has("margin") || texture.has("normal_texture")
                       ? "its margin and its normal map are left out"
                       : "");
  const Vec2 pixels =
      texture.type.starts_with("GradientTexture")
          ? stated_size(texture)
          : Vec2{static_cast<float>(image->width), static_cast<float>(image->height)};
  const std::uint32_t times = is_blocky ? kBlockySide / std::max(image->width, image->height) : 1;
  if (times > 1) {
    *image = resampled(*image, image->width * times, image->height * times,
                       [&](std::uint32_t x, std::uint32_t y) {
                         return std::pair{x / times, y / times};
                       });
  } else if (!extension.empty() && extension != ".tres") {
    if (const Result<std::string> copied = project.job.assets.texture(texture.file)) {
      return {*copied, pixels};
    }
  }
  const std::string name =
      texture.file.empty() ? std::string(texture.type) : assets::path_text(texture.file.stem());
  return {project.job.assets.add_image(name, *image), pixels};
}

std::vector<Vec3> vectors_in(const Object& texture) {
  const Value data = texture.follow("image").peek("data");
  const std::string_view format = data["format"].text();
  const std::size_t width = format == "RGFloat" ? 2 : format == "RGBFloat" ? 3 : 4;
  const Bytes bytes = width < 4 || format == "RGBAFloat" ? bytes_of(data["data"]) : Bytes();
  std::vector<Vec3> vectors;
  for (std::size_t at = 0; at + width * 4 <= bytes.size(); at += width * 4) {
    vectors.push_back({number_at<float>(bytes, at), number_at<float>(bytes, at + 4),
                       width > 2 ? number_at<float>(bytes, at + 8) : 0});
  }
  return vectors;
}

}  // namespace mote::importer::godot
