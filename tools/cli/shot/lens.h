#pragma once

#include <cmath>
#include <numbers>

#include "mote/camera.h"

namespace mote::cli {

// Half the height that is seen at one metre. `fov` is in degrees, from bottom to top.
inline float slope_of(float fov) {
  return std::tan(fov * std::numbers::pi_v<float> / 360);
}

// Half the height that is seen so many metres before the camera.
inline float half_height_at(const Camera& camera, float depth) {
  return camera.ortho_height > 0 ? camera.ortho_height / 2 : depth * slope_of(camera.fov);
}

}  // namespace mote::cli
