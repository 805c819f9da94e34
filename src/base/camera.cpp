#include "mote/camera.h"

#include "base/geometry.h"

namespace mote {

CameraAxes axes_of(const Camera& camera) {
  const Vec3 forward = direction_or(camera.forward, {0, 0, -1});
  Vec3 right = cross(forward, direction_or(camera.up, {0, 1, 0}));
  if (length(right) < 1e-5f) {
    // Looking straight down keeps +X on the right, as on a map.
    right = cross(forward, std::abs(forward.y) > 0.5f ? Vec3{0, 0, forward.y} : Vec3{0, 1, 0});
  }
  right = direction_or(right, {1, 0, 0});
  return {right, cross(right, forward), forward};
}

}  // namespace mote
