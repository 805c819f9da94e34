#pragma once

#include "playback/playback_options.h"
#include "shot/picture_options.h"
#include "staging/scene.h"

#include <filesystem>
#include <vector>

namespace mote::cli {

// The scene's settings, with what the options give in their place. It points into both.
vulkan::ImageOptions image_options(const Scene& scene, const PictureOptions& picture,
                                   const PlaybackOptions& playback);

// `sources`, and the files that `load_files` has read for the options.
std::vector<std::filesystem::path> with_option_files(std::vector<std::filesystem::path> sources,
                                                     const PlaybackOptions& playback,
                                                     const PictureOptions& picture);

// Reads the files that the options name, and puts what they hold into them.
Result<> load_files(PlaybackOptions& playback, PictureOptions& picture);

}  // namespace mote::cli
