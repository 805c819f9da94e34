// The two things that `mote diff` compares, as pictures of the same moments from the same camera.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "mote/internal/data_file.h"
#include "playback/playback_options.h"
#include "shot/picture_options.h"

namespace mote::cli {

struct PicturePair {
  std::optional<double> time;  // none for two images
  std::array<const LoadedImage*, 2> pictures{};
};

// Each argument is an image or an effect. Effects take the size of an image, and with none and no
// time, are seen at several moments. Two images need no Vulkan. `output` is only checked.
Result<> visit_pairs(const std::array<std::string, 2>& arguments,
                     const std::optional<std::string>& output, PlaybackOptions playback,
                     PictureOptions picture, const std::function<void(const PicturePair&)>& visit);

}  // namespace mote::cli
