#pragma once

#include "playback/playback_options.h"
#include "shot/picture_options.h"
#include "staging/scene.h"

namespace mote::cli {

// The scene's settings, with what the options give in their place. It points into both.
vulkan::ImageOptions image_options(const Scene& scene, const PictureOptions& picture,
                                   const PlaybackOptions& playback);

// Reads the files that the options name, and puts what they hold into them.
Result<> load_files(PlaybackOptions& playback, PictureOptions& picture);

}  // namespace mote::cli
