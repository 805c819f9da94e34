#pragma once

#include <cstdint>

#include "mote/quality.h"

namespace mote::vulkan {

// What a depth image holds at the camera's near plane and at its far plane.
enum class DepthRange : std::uint8_t {
  ZeroToOne,
  OneToZero,
  // For a projection whose far plane is infinitely far. It needs a perspective camera.
  ZeroToOneAtInfinity,
  OneToZeroAtInfinity,
};

// How one view is drawn.
struct DrawOptions {
  float opacity = 1;  // multiplies the alpha of every particle; 0 to 1

  // Below Medium there are no soft edges and no distortion. Below Low, smoke casts no shadow and
  // fire no glow. At Off nothing is drawn.
  Quality quality = Quality::High;

  // Blends translucent particles by their depth and not by their order, so that those which cross
  // do not pop. It is an estimate, and shades them twice.
  bool order_independent = false;

  // These two save fragments. Turn one off to see how many, and at what cost to the picture.
  bool cutouts = true;
  bool half_resolution = true;

  // In place of the picture, a heat map of the fragments shaded in each pixel.
  bool show_overdraw = false;
};

}  // namespace mote::vulkan
