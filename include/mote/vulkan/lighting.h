// The light and the air of a scene. This header needs none of Vulkan's.
#pragma once

#include <array>

#include "mote/vectors.h"

namespace mote::vulkan {

// It lets through exp(-density * metres) of the light, and puts its colour in place of the rest.
struct Fog {
  Rgb color{0.5f, 0.56f, 0.64f};  // linear light
  float density = 0;              // a metre, at `height`; from 0 (none) to 1000
  double height = 0;              // metres, in the world
  float falloff = 0;  // the density is divided by exp(falloff) for each metre higher; 0 to 1000
  float start = 0;    // metres of clear air around the camera
};

// Where `Target::sun_shadow` lies. What is outside it is in the sun.
struct SunShadow {
  // Column after column. It takes a place in the world, less `origin`, to the map: x and y from -1
  // at its top left to 1 at its bottom right, and z from 0 to 1, as stored, either way round.
  std::array<float, 16> matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
  Position origin{};
  float bias = 0.02f;  // metres by which something must be nearer the sun to cast a shadow
};

// What shines on lit particles, with the lights of their DrawData. Each colour is linear light:
// what a white matt surface shows when it faces that source and no other.
struct Lighting {
  Vec3 to_sun{-0.55f, 0.7f, 0.45f};  // any length but zero
  Rgb sun{1.0f, 0.9f, 0.76f};
  Rgb sky{0.3f, 0.36f, 0.46f};      // from above
  Rgb bounce{0.13f, 0.12f, 0.11f};  // from below

  // What a view's particles do to each other, each from 0 (off) to 1. A particle's part in both
  // fades as it leaves the view.
  float shadows = 1;  // lit clouds hide the sun
  float glow = 1;     // hot and additive particles that stand in no light shine, as one soft lamp

  SunShadow sun_shadow{};
  Fog fog{};  // for all particles, lit or not
};

}  // namespace mote::vulkan
