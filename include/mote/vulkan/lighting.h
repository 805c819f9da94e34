#pragma once

#include "mote/vectors.h"

namespace mote::vulkan {

// What shines on lit particles. Each colour is linear light: what a white matt surface shows when
// it faces that source and no other.
struct Lighting {
  Vec3 to_sun{-0.55f, 0.7f, 0.45f};  // any length but zero
  Rgb sun{1.0f, 0.9f, 0.76f};
  Rgb sky{0.3f, 0.36f, 0.46f};      // from above
  Rgb bounce{0.13f, 0.12f, 0.11f};  // from below
};

}  // namespace mote::vulkan
