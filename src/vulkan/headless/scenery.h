// The background and the ground.
#pragma once

#include "mote/vulkan/headless.h"

namespace mote::vulkan {

// As in scenery.glsl. Colours are linear light.
struct Scenery {
  Rgb zenith;
  float cloudiness = 0;
  Rgb horizon;
  float contrast = 0;  // of the ground's pattern
  Rgb ground;          // its albedo
  float sun_disc = 0;  // 1 where the sky shows the sun
  Rgb afterglow;       // added along the horizon
  float side = 0;      // of the border, that a draw covers: 1 for the ground and -1 for the sky
  Vec3 camera;         // from a point of the ground where its pattern starts
  float unseen = 0;    // 1 for a ground that has depth and no colour
  // The ground covers the points p of the picture, from -1 to 1, where dot(p, xy) is above z.
  Vec3 border;
  float padding = 0;
  Rgb haze;  // where ground and sky meet

  bool shows_ground() const;
};

Result<> check_scenery(const ImageOptions& options);

Scenery scenery_of(const Camera& camera, const ImageOptions& options);

// Linear light; black for any other background than a colour.
Rgb plain_background(const ImageOptions& options);

}  // namespace mote::vulkan
