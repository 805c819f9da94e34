#include <fmt/core.h>

#include <limits>

#include "assets/file_bytes.h"
#include "assets/image_file.h"
#include "assets/texels.h"
#include "mote/internal/data_file.h"

namespace mote {
namespace {

std::vector<float> premultiplied_light(const std::vector<float>& samples) {
  return samples;
}

template <class Integer>
std::vector<float> premultiplied_light(const std::vector<Integer>& samples) {
  constexpr std::size_t kWhite = std::numeric_limits<Integer>::max();
  std::vector<float> light_of(kWhite + 1);
  for (std::size_t code = 0; code <= kWhite; ++code) {
    light_of[code] = assets::from_srgb(static_cast<double>(code) / kWhite);
  }
  std::vector<float> pixels(samples.size());
  for (std::size_t at = 0; at < samples.size(); ++at) {
    const float alpha = static_cast<float>(samples[at | 3U]) / kWhite;
    pixels[at] = at % 4 == 3 ? alpha : light_of[samples[at]] * alpha;
  }
  return pixels;
}

}  // namespace

Result<LoadedImage> load_image(const std::filesystem::path& file) {
  const Result<assets::Image> image = assets::read_image(file);
  if (!image) {
    return Error{
        fmt::format("cannot use '{}': {}", assets::path_text(file), image.error().message)};
  }
  const auto convert = [](const auto& samples) { return premultiplied_light(samples); };
  return LoadedImage{image->width, image->height, std::visit(convert, image->samples)};
}

}  // namespace mote
