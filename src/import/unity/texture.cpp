#include "import/unity/texture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <type_traits>
#include <utility>

#include "assets/file_bytes.h"
#include "foreign/allowance.h"
#include "import/color.h"
#include "import/unity/prefab.h"
#include "ir/limits.h"

namespace mote::importer::unity {
namespace {

constexpr std::uint32_t kLargestSheet = 8192;

std::uint8_t srgb_byte(double light) {
  return static_cast<std::uint8_t>(
      std::lround(255 * srgb_from_linear(std::clamp(light, 0.0, 1.0))));
}

Picture picture_of(const assets::Image& image) {
  Picture picture{image.width, image.height, {}};
  std::visit(
      [&](const auto& samples) {
        using Sample = typename std::decay_t<decltype(samples)>::value_type;
        if constexpr (std::is_same_v<Sample, std::uint8_t>) {
          picture.bytes = samples;
        } else {
          for (const Sample sample : samples) {
            const bool is_color = std::is_same_v<Sample, float> && picture.bytes.size() % 4 != 3;
            const double share = std::is_same_v<Sample, float> ? sample : sample / 65535.0;
            picture.bytes.push_back(is_color ? srgb_byte(share)
                                             : static_cast<std::uint8_t>(
                                                   std::lround(std::clamp(share, 0.0, 1.0) * 255)));
          }
        }
      },
      image.samples);
  return picture;
}

// It returns whether that changes it.
bool apply_importer(Picture& picture, const Field& meta, bool is_linear_project) {
  enum AlphaSource { None, FromFile, FromGrey };
  const int source =
      meta["alphaUsage"].whole(meta["grayScaleToAlpha"].flag() ? FromGrey : FromFile);
  const bool is_light = is_linear_project && meta["mipmaps"]["sRGBTexture"].number(1) == 0;
  if (source == FromFile && !is_light) {
    return false;
  }
  std::array<std::uint8_t, 256> encoded{};
  for (std::size_t value = 0; value < encoded.size(); ++value) {
    encoded[value] =
        is_light ? srgb_byte(static_cast<double>(value) / 255) : static_cast<std::uint8_t>(value);
  }
  for (std::size_t first = 0; first < picture.bytes.size(); first += 4) {
    std::uint8_t* pixel = &picture.bytes[first];
    const auto grey = static_cast<std::uint8_t>((pixel[0] + pixel[1] + pixel[2]) / 3);
    pixel[3] = source == FromFile ? pixel[3] : source == FromGrey ? grey : 255;
    std::transform(pixel, pixel + 3, pixel, [&](std::uint8_t value) { return encoded[value]; });
  }
  return true;
}

struct Cutting {
  const Picture* from;
  std::uint32_t left = 0;
  std::uint32_t top = 0;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

// A sprite's rectangle is measured from the bottom left.
Cutting cutting_of(const Picture& picture, const Field& meta, FileId id) {
  constexpr int kMany = 2;
  const std::string& name = sub_asset_name(meta, id);
  for (const Field& sprite : meta["spriteSheet"]["sprites"].members) {
    if (meta["spriteMode"].whole() == kMany &&
        (sprite["internalID"].text == std::to_string(id) || sprite["name"].text == name)) {
      const auto within = [&](std::string_view key, std::uint32_t least, std::uint32_t most) {
        return static_cast<std::uint32_t>(
            std::clamp<double>(sprite["rect"][key].number(), least, most));
      };
      const std::uint32_t left = within("x", 0, picture.width - 1);
      const std::uint32_t bottom = within("y", 0, picture.height - 1);
      const std::uint32_t height = within("height", 1, picture.height - bottom);
      return {&picture, left, picture.height - bottom - height,
              within("width", 1, picture.width - left), height};
    }
  }
  return {&picture, 0, 0, picture.width, picture.height};
}

}  // namespace

bool Picture::is_opaque() const {
  for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
    if (bytes[alpha] != 255) {
      return false;
    }
  }
  return true;
}

bool Picture::is_grey() const {
  const std::uint8_t* const end = bytes.data() + bytes.size();
  for (const std::uint8_t* pixel = bytes.data(); pixel != end; pixel += 4) {
    if (pixel[3] > 16 && std::abs(pixel[0] - pixel[1]) + std::abs(pixel[1] - pixel[2]) > 24) {
      return false;
    }
  }
  return true;
}

std::string Picture::keep(Assets& assets, std::string_view name) const {
  return assets.add_image(name,
                          {.width = width, .height = height, .samples = bytes, .textures = {}});
}

Result<std::string> Texture::keep(Assets& assets) const {
  return is_changed ? picture.keep(assets, assets::path_text(file.stem())) : assets.texture(file);
}

Result<Texture> read_texture(Project& project, const Field& reference) {
  const Result<std::filesystem::path> file = project.find("texture", reference);
  if (!file) {
    return file.error();
  }
  const Result<assets::Image> image = project.assets.read_image(*file);
  if (!image) {
    return image.error();
  }
  const Field& meta = project.meta_of(*file);
  Texture texture{*file, picture_of(*image)};
  texture.is_changed = apply_importer(texture.picture, meta, project.is_linear.value_or(false));
  const Field& sampling = meta["textureSettings"];
  texture.clamps = sampling["wrapU"].otherwise(sampling["wrapMode"]).whole() == 1;
  texture.columns = std::clamp(meta["flipbookColumns"].whole(1), 1, 32);
  texture.rows = std::clamp(meta["flipbookRows"].whole(1), 1, 32);
  return texture;
}

Result<SpriteSheet> pack_sprites(Project& project, const Field& sprites) {
  std::map<std::string, Texture> textures;
  std::vector<Cutting> cuttings;
  std::uint32_t side = 1;
  for (const Field& entry : sprites.members) {
    const Field& sprite = entry["sprite"];
    if (!sprite.is_link()) {
      continue;
    }
    if (!textures.contains(sprite["guid"].text)) {
      Result<Texture> read = read_texture(project, sprite);
      if (!read) {
        return read.error();
      }
      textures.emplace(sprite["guid"].text, std::move(*read));
    }
    const Texture& texture = textures.at(sprite["guid"].text);
    cuttings.push_back(cutting_of(texture.picture, project.meta_of(texture.file), id_of(sprite)));
    side = std::max({side, cuttings.back().width, cuttings.back().height});
  }
  const auto frames = static_cast<std::uint32_t>(cuttings.size());
  const auto columns = static_cast<std::uint32_t>(std::ceil(std::sqrt(frames)));
  if (frames == 0 || frames > ir::kMaxFrames || columns * side > kLargestSheet) {
    return Error{"it has no sprites, or more than fit in 1,024 frames and 8,192 pixels a side"};
  }
  const std::uint32_t rows = (frames + columns - 1) / columns;
  Picture sheet{columns * side, rows * side, {}};
  foreign::spend_pixels(std::size_t{sheet.width} * sheet.height / 4);
  sheet.bytes.resize(std::size_t{4} * sheet.width * sheet.height);
  for (std::uint32_t frame = 0; frame < frames; ++frame) {
    const Cutting& cutting = cuttings[frame];
    for (std::uint32_t y = 0; y < cutting.height; ++y) {
      std::copy_n(cutting.from->at(cutting.left, cutting.top + y), 4 * cutting.width,
                  sheet.at(frame % columns * side + (side - cutting.width) / 2,
                           frame / columns * side + (side - cutting.height) / 2 + y));
    }
  }
  return SpriteSheet{
      sheet.keep(project.assets,
                 assets::path_text(textures.begin()->second.file.stem()) + "_sprites"),
      static_cast<int>(columns), static_cast<int>(rows), static_cast<int>(frames)};
}

}  // namespace mote::importer::unity
