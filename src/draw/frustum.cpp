#include "draw/frustum.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/geometry.h"

namespace mote::draw {

bool is_valid(const Camera& camera) {
  // Metres. What is seen from further out, or in a taller view, would overflow a float.
  constexpr float kFarthest = 1e18f;
  const bool has_lens = camera.ortho_height == 0
                            ? camera.fov > 0 && camera.fov < 180
                            : camera.ortho_height > 0 && camera.ortho_height <= kFarthest;
  return has_lens && is_finite(camera.position) &&
         largest_magnitude(camera.position - Position{}) <= kFarthest &&
         is_finite(camera.forward) && is_finite(camera.up) && camera.aspect > 0 &&
         std::isfinite(camera.aspect) && std::isfinite(camera.near_plane) &&
         camera.near_plane < camera.far_plane;
}

float slope_of(const Camera& camera) {
  return camera.ortho_height > 0 ? 0 : std::tan(camera.fov * (std::numbers::pi_v<float> / 360));
}

cpu::Frustum frustum_of(const Camera& camera) {
  const CameraAxes axes = axes_of(camera);
  const float slope = slope_of(camera);
  const auto side = [&](Vec3 outward, float widening) {
    return cpu::Plane{direction_or(axes.forward * (slope * widening) - outward, {}),
                      camera.ortho_height / 2 * widening};
  };
  return {{{axes.forward, -camera.near_plane},
           {axes.forward * -1, camera.far_plane},
           side(axes.up, 1),
           side(axes.up * -1, 1),
           side(axes.right, camera.aspect),
           side(axes.right * -1, camera.aspect)}};
}

// With its corners swapped, the corner least inside each plane is the one most inside.
bool overlaps(const cpu::Frustum& frustum, const cpu::Box& box) {
  return contains(frustum, {box.max, box.min});
}

bool overlaps(const cpu::Frustum& frustum, Vec3 centre, float radius) {
  return std::ranges::all_of(frustum, [&](const cpu::Plane& plane) {
    return dot(plane.normal, centre) + plane.offset + radius >= 0;
  });
}

bool contains(const cpu::Frustum& frustum, const cpu::Box& box) {
  return std::ranges::all_of(frustum, [&](const cpu::Plane& plane) {
    const Vec3 least_inside{plane.normal.x < 0 ? box.max.x : box.min.x,
                            plane.normal.y < 0 ? box.max.y : box.min.y,
                            plane.normal.z < 0 ? box.max.z : box.min.z};
    return dot(plane.normal, least_inside) + plane.offset >= 0;
  });
}

}  // namespace mote::draw
