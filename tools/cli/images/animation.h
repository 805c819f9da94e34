#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "files/atomic_file.h"
#include "images/output.h"
#include "mote/result.h"
#include "mote/vulkan/headless.h"

namespace mote::cli {

using vulkan::Image;

// What a writer must know before the first frame.
struct AnimationInfo {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t frame_count = 0;
  double fps = 60;  // for MP4, whose frames are all of one length
  bool transparent = false;
};

// Writes one looping animation. Its file appears only when `finish` succeeds.
class AnimationWriter {
 public:
  virtual ~AnimationWriter() = default;

  // The frame shows until `end` seconds from the start, as `frame_ends` gives them.
  virtual Result<> add(Image frame, double end) = 0;
  virtual Result<> finish() = 0;
};

using OpenedAnimation = Result<std::unique_ptr<AnimationWriter>>;

// For WebP, GIF, APNG or MP4.
OpenedAnimation open_animation(const Output& output, const AnimationInfo& info);

OpenedAnimation open_apng(AtomicFile file, const AnimationInfo& info);
OpenedAnimation open_gif(AtomicFile file, const AnimationInfo& info);
OpenedAnimation open_mp4(AtomicFile file, const AnimationInfo& info);
OpenedAnimation open_webp(AtomicFile file, const AnimationInfo& info);

}  // namespace mote::cli
