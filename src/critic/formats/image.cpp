#include <algorithm>
#include <charconv>
#include <utility>

#include "critic/formats/survey.h"
#include "critic/topics.h"
#include "description/wording.h"
#include "foreign/files.h"
#include "foreign/unity_yaml.h"

namespace mote::critic {
namespace {

// As in "fire_8x8". Larger numbers are a size in pixels.
std::optional<Flipbook> grid_in(const std::string& name) {
  constexpr int kMostFrames = 16;
  for (std::size_t x = name.find('x'); x != std::string::npos; x = name.find('x', x + 1)) {
    const std::size_t start = x == 0 ? 0 : name.find_last_not_of("0123456789", x - 1) + 1;
    int columns = 0;
    int rows = 0;
    std::from_chars(&name[start], &name[x], columns);
    std::from_chars(&name[x] + 1, name.data() + name.size(), rows);
    if (std::min(columns, rows) >= 1 && std::max(columns, rows) <= kMostFrames) {
      return Flipbook{static_cast<double>(columns), static_cast<double>(rows)};
    }
  }
  return std::nullopt;
}

// Unity can shrink a texture as it imports it. Its default, 2048, shows no such intent.
foreign::ImageSize as_imported(foreign::ImageSize size, std::filesystem::path file,
                               const assets::FileAccess& access) {
  foreign::Read<std::string> bytes = foreign::read_file(file += ".meta", access);
  const auto meta = foreign::parse_unity_yaml(bytes ? foreign::clean_text(std::move(*bytes)) : "");
  const foreign::Value importer = meta ? meta->root().first()["TextureImporter"] : foreign::Value();
  const double cap = importer["platformSettings"]
                         .first()["maxTextureSize"]
                         .otherwise(importer["maxTextureSize"])
                         .number_or(2048);
  while (cap >= 1 && cap < 2048 && std::max(size.width, size.height) > cap) {
    size = {std::max(size.width / 2, 1U), std::max(size.height / 2, 1U)};
  }
  return size;
}

}  // namespace

Outlines outline_image(const Candidate& file, const assets::FileAccess& access) {
  const foreign::Read<foreign::ImageSize> size = foreign::read_image_size(file.path, access);
  if (!size) {
    return size.error();
  }
  const std::string place = place_of(file);
  if (!names_an_effect(place) || mentions(place, "screenshot preview thumbnail banner logo")) {
    return std::vector<Outline>();
  }
  const std::string name = stem_of(file);
  Look look{.flipbook = grid_in(description::lower_case(name)),
            .texture = Texture{as_imported(*size, file.path, access), {}, true}};
  if (!look.flipbook && mentions(name, "flipbook")) {
    look.flipbook = Flipbook{2, 2};  // the coarsest that a square sheet can be
  }
  return std::vector{outline_of_look("texture", name, 1, look)};
}

}  // namespace mote::critic
