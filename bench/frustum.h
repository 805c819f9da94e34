#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "mote/camera.h"

namespace mote::bench {

// What a perspective camera sees, for the contenders that are written by hand.
class Frustum {
 public:
  explicit Frustum(const Camera& camera) {
    const CameraAxes axes = axes_of(camera);
    const float half_height = std::tan(camera.fov * std::numbers::pi_v<float> / 360);
    const float half_width = half_height * camera.aspect;
    planes_ = {
        Plane{axes.forward, -camera.near_plane},      Plane{axes.forward * -1, camera.far_plane},
        side(axes.forward * half_width + axes.right), side(axes.forward * half_width - axes.right),
        side(axes.forward * half_height + axes.up),   side(axes.forward * half_height - axes.up)};
  }

  // `center` is measured from the camera.
  bool may_see_sphere(Vec3 center, float radius) const {
    return std::all_of(planes_.begin(), planes_.end(), [&](const Plane& plane) {
      return dot(plane.inward, center) + plane.offset >= -radius;
    });
  }

 private:
  struct Plane {
    Vec3 inward;
    float offset = 0;
  };

  static Plane side(Vec3 inward) { return {inward * (1 / length(inward))}; }

  std::array<Plane, 6> planes_;
};

}  // namespace mote::bench
