// The stages of post-processing, in their order. This header needs none of Vulkan's.
#pragma once

#include <optional>

#include "mote/camera.h"
#include "mote/color_table.h"

namespace mote::vulkan {

struct MotionBlur {
  // Seconds for which the shutter is open, from 0 (off) to 1. Film has half of a frame's time.
  // Collect with `CollectOptions::velocities`, or particles blur only as the camera moves.
  float shutter = 0;
  // A camera that moves: as it was `interval` seconds ago.
  std::optional<Camera> earlier_camera{};
  float interval = 1.0f / 60;
};

struct DepthOfField {
  float focus = 10;  // metres along the line of sight at which things are sharp; above 0
  // From 0 (off) to 1, at which a point at infinity, or at half of `focus`, becomes a disc a 25th
  // of the picture's height across. No disc is larger than that.
  float strength = 0;
};

struct PostOptions {
  bool distortion = true;
  float bloom = 0.55f;  // the share of light above white that goes into a halo, from 0 (off) to 1
  MotionBlur motion_blur{};
  DepthOfField depth_of_field{};
  const ColorTable* grading = nullptr;  // it leaves alone materials that are not `graded`
  float exposure = 1;                   // multiplies light; 0.001 to 1000
  bool tone_map = true;                 // off, light is clamped to white
  bool dither = true;
};

}  // namespace mote::vulkan
