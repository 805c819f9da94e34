#pragma once

#include "mote/camera.h"
#include "mote/effect.h"
#include "mote/result.h"
#include "mote/vulkan/headless.h"
#include "playback/playback_options.h"
#include "shot/picture_options.h"
#include "shot/timing.h"

namespace mote::cli {

// Everything about filming an effect, with no choice left open.
struct Shot {
  PlaybackOptions playback;
  Interval interval;  // a still begins where it ends
  Camera camera;
  vulkan::ImageOptions image;
};

// Fills in what the options leave open, from a dry run.
Result<Shot> plan_shot(const Effect& effect, const PlaybackOptions& playback,
                       const PictureOptions& picture, bool animated);

}  // namespace mote::cli
