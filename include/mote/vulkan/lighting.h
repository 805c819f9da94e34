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

  // What a view's particles do to each other, each from 0 (off) to 1. Both come from the records of
  // the view alone, so a particle that was culled has no part in them.
  float shadows = 1;  // lit puffs hide the sun
  float glow = 1;     // hot and additive particles shine, as one soft lamp
};

}  // namespace mote::vulkan
